// Finds the edits that turn the text of one node into that of what it has become. It looks only at
// the node's own children: a child that changed inside is one edit, to be planned in its turn.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "quote/core/stack.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/syntax/reuse/anchors.hpp"
#include "quote/detail/syntax/reuse/changes.hpp"
#include "quote/detail/syntax/reuse/list_editor.hpp"

namespace quote::detail::reuse {

/// What one printing knows about its tree.
struct Knowledge {
    const Spelling& spelling;
    Changes changes{};
    /// Nodes whose text, once edited or moved, was not read back as it was meant.
    std::unordered_set<const Written*> distrusted{};
    /// False once only a file's unchanged items are trusted.
    bool trusts_parts = true;
};

inline bool holds_comment(const Original& file, const Ref& tree, Range comment) {
    bool is_found = false;
    visit(tree, [&](const Ref& node) {
        is_found = is_found || std::ranges::any_of(node.comments(), [&](const Ref& it) {
                       return file.holds(it) && it.span().begin == comment.begin && range_of(it);
                   });
        return !is_found && node.holds_comments();
    });
    return is_found;
}

inline bool has_new_docs(Pair pair) {
    return std::ranges::any_of(pair.node.comments(), [&](const Ref& comment) {
        const auto is_it = [&](const Ref& old) { return is_same_comment(comment, old); };
        return Comment(comment).is_doc() && std::ranges::none_of(pair.old.comments(), is_it);
    });
}

class Planner {
public:
    /// Nothing if the node must be laid out afresh.
    static std::optional<Plan> for_node(Knowledge& known, const Original& file, const Kept& kept) {
        if (!known.trusts_parts || known.distrusted.contains(kept.written)) return std::nullopt;
        const Pair pair{*kept.node, *kept.written->node};
        const bool differs = kept.may_differ && known.changes.differ(file, pair);
        if (!differs && kept.place == kept.old_place) return Plan();
        if (stack_is_low() || !known.spelling.is_spelled_alike(pair)) return std::nullopt;
        Planner planner(known, file, file.reach(*kept.written), &kept, differs);
        const auto infos = info_of(pair.node).fields;
        for (std::size_t i = 0; i < infos.size(); ++i) {
            if (infos[i].shape == FieldInfo::hint) continue;
            if (!planner.field({pair.node.fields()[i], pair.old.fields()[i]}, infos[i])) {
                return std::nullopt;
            }
        }
        return planner.finish();
    }

    static std::optional<Plan> for_file(Knowledge& known, const Original& file, const Ref& items) {
        const Range all{0, static_cast<std::uint32_t>(file.text().size())};
        Planner planner(known, file, all, nullptr, true);
        return planner.field({items, file.items()}, file.tag().root) ? planner.finish()
                                                                     : std::nullopt;
    }

private:
    Planner(Knowledge& known, const Original& file, Range bounds, const Kept* parent, bool differs)
        : known_(known),
          spelling_(known.spelling),
          file_(file),
          bounds_(bounds),
          parent_(parent),
          differs_(differs) {}

    std::optional<Plan> finish() {
        const auto place = [](const Edit& it) { return std::pair(it.range.begin, it.range.end); };
        if (!std::ranges::is_sorted(plan_.edits, {}, place)) {
            std::ranges::stable_sort(plan_.edits, {}, place);
        }
        Range rest = bounds_;
        for (const Edit& edit : plan_.edits) {
            if (!rest.holds(edit.range) || edit.range.end < edit.range.begin) return std::nullopt;
            rest.begin = edit.range.end;
        }
        return std::move(plan_);
    }

    bool field(Pair value, FieldInfo info) {
        const auto now = value.node.elements();
        const auto old = value.old.elements();
        const auto is_in_place = [&](const Ref& a, const Ref& b) {
            return stands_for(file_, a, b);
        };
        const bool is_list = info.shape == FieldInfo::list && !old.empty() && is_code(old[0]) &&
                             (now.empty() || is_code(now[0]));
        if (is_list && !std::ranges::equal(now, old, is_in_place)) {
            const Ref parent = parent_ != nullptr ? *parent_->node : Ref();
            if (const auto marks = spelling_.punctuation(parent, info)) {
                return (!now.empty() || marks->may_vanish) && list(now, old, info, *marks);
            }
        }
        if (old.empty() && info.shape == FieldInfo::list) return start_list(now, info);
        if (now.size() != old.size()) return false;
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (!child({now[i], old[i]}, info)) return false;
        }
        return true;
    }

    bool start_list(std::span<const Ref> now, FieldInfo info) {
        if (now.empty()) return true;
        const auto marks =
            parent_ != nullptr ? spelling_.punctuation(*parent_->node, info) : std::nullopt;
        if (!marks || !marks->ends_parent) return false;
        const Range end{bounds_.end, bounds_.end};
        for (const Ref& each : now) {
            plan_.edits.push_back({end, Break{}});
            plan_.edits.push_back({end, Fresh{&each, place_of(each, info)}});
        }
        return true;
    }

    bool list(std::span<const Ref> now, std::span<const Ref> old, FieldInfo info,
              Punctuation marks) {
        const bool holds_items = spelling_.language.sorts[info.sort].form == SortInfo::items;
        ListEditor editor(spelling_, file_, bounds_, old, marks, holds_items, plan_.edits);
        std::vector<Anchor> anchors = anchors_of(file_, now, old);
        anchors.push_back({now.size(), old.size()});
        Anchor at{0, 0};
        // The last element that still has its text, unless a new one has come since.
        std::optional<std::size_t> previous;
        const auto take_over = [&] {
            if (previous && holds_items && spelling_.needs_separator(now[at.now])) {
                editor.separate(*previous);
            }
            if (holds_items && has_new_docs({now[at.now], old[at.old]})) {
                const bool keeps_next = at.now + 1 < now.size() && at.old + 1 < old.size() &&
                                        file_.is_at(now[at.now + 1], old[at.old + 1]);
                editor.set_apart(at.old, previous && *previous + 1 == at.old, keeps_next);
            }
            previous = at.old;
            return child({now[at.now++], old[at.old++]}, info);
        };
        for (const Anchor& anchor : anchors) {
            // New elements take the places of those that went, as far as there are any.
            while (at.now < anchor.now && at.old < anchor.old) {
                if (!take_over()) return false;
            }
            if (at.old < anchor.old) editor.remove(at.old, anchor.old);
            std::vector<Addition> added;
            for (; at.now < anchor.now; ++at.now) {
                added.push_back({&now[at.now], place_of(now[at.now], info)});
            }
            const bool is_end = &anchor == &anchors.back();
            if (!added.empty()) {
                editor.insert(at.old, added, is_end ? nullptr : &now[anchor.now]);
                previous.reset();
            }
            at = anchor;
            if (!is_end && !take_over()) return false;
        }
        return editor.succeeded();
    }

    Place place_of(const Ref& child, FieldInfo info) const {
        if (parent_ == nullptr) return spelling_.place_of_item(info.sort);
        return spelling_.place_of({*parent_->node, *parent_->written->node}, child, info,
                                  parent_->place);
    }

    Place old_place_of(const Ref& child, FieldInfo info) const {
        if (parent_ == nullptr) return spelling_.place_of_item(info.sort);
        const Ref& old = *parent_->written->node;
        return spelling_.place_of({old, old}, child, info, parent_->old_place);
    }

    bool child(Pair pair, FieldInfo info) {
        const bool is_same = stands_for(file_, pair.node, pair.old);
        if (!is_code(pair.old)) return is_same || name(pair, info);
        const bool differs = !is_same || (differs_ && known_.changes.differ(file_, pair));
        Place place = place_of(pair.node, info);
        Place old_place = old_place_of(pair.old, info);
        if (!differs && place == old_place) return true;

        const Written* written = file_.find(pair.old);
        if (written == nullptr) return false;
        const Range range = file_.extent(*written);
        if (is_enclosed(range)) {
            place = spelling_.enclosed(place);
            old_place = spelling_.enclosed(old_place);
            if (!differs && place == old_place) return true;
        }
        const Kept kept{&pair.node, written, place, old_place, differs};
        if (spelling_.is_merged(*written, file_)) return is_same && merge(kept);
        if (is_same) {
            plan_.edits.push_back({file_.reach(*written), kept});
        } else {
            plan_.edits.push_back({range, Fresh{&pair.node, place}});
            settle_comments(pair.node, *written);
        }
        return true;
    }

    /// The edits of a child that has no text of its own are its parent's.
    bool merge(const Kept& kept) {
        const std::optional<Plan> inner = for_node(known_, file_, kept);
        if (!inner) return false;
        plan_.edits.insert(plan_.edits.end(), inner->edits.begin(), inner->edits.end());
        plan_.staying.insert(plan_.staying.end(), inner->staying.begin(), inner->staying.end());
        return true;
    }

    bool is_enclosed(Range range) const {
        if (parent_ == nullptr || range.begin <= bounds_.begin || range.end >= bounds_.end) {
            return false;
        }
        const Range opener = file_.token_before(range.begin);
        const Range closer = file_.token_from(range.end);
        return bounds_.holds({opener.begin, closer.end}) &&
               spelling_.groups(file_.text(opener), file_.text(closer));
    }

    /// The comments around a replaced node stay where they are, if its replacement has them.
    void settle_comments(const Ref& replacement, const Written& old) {
        const auto settle = [&](Range comment, Range with_blanks) {
            if (holds_comment(file_, replacement, comment) || !bounds_.holds(with_blanks)) {
                plan_.staying.push_back(comment.begin);
            } else {
                plan_.edits.push_back({with_blanks});
            }
        };
        for (const auto& [range, owner, follows] : file_.comments_before(old)) {
            settle(range, {range.begin, file_.skip_blanks(range.end)});
        }
        for (const auto& [range, owner, follows] : file_.comments_after(old)) {
            settle(range, {file_.skip_blanks_back(range.begin), range.end});
        }
    }

    /// A name has no span, but can be found if no other token of its parent is spelled the same.
    bool name(Pair pair, FieldInfo info) {
        if (parent_ == nullptr || !pair.old.is_text() || !spelling_.is_name(info.sort))
            return false;
        std::vector<Range> children{{bounds_.end, bounds_.end}};
        for (const Ref& each : parent_->written->node->fields()) {
            for (const Ref& one : each.elements()) {
                if (is_code(one)) children.push_back(range_of(one));
            }
        }
        std::ranges::sort(children, {}, &Range::begin);
        std::vector<Range> found;
        std::uint32_t at = bounds_.begin;
        for (const Range next : children) {
            for (Range token; (token = file_.token_from(at)).begin < next.begin; at = token.end) {
                if (file_.text(token) == pair.old.chars()) found.push_back(token);
            }
            at = std::max(at, next.end);
        }
        if (found.size() != 1) return false;
        plan_.edits.push_back({found.front(), Fresh{&pair.node, place_of(pair.node, info)}});
        return true;
    }

    Knowledge& known_;
    const Spelling& spelling_;
    const Original& file_;
    Range bounds_;
    /// Null for a file's items.
    const Kept* parent_;
    bool differs_;
    Plan plan_;
};

} // namespace quote::detail::reuse
