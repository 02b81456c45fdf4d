// Adds and removes the elements of a list, with their separators, and leaves the others alone.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "quote/detail/syntax/reuse/edits.hpp"

namespace quote::detail::reuse {

/// A new element, and where it stands.
struct Addition {
    const Ref* node;
    Place place;
};

class ListEditor {
public:
    /// `bounds` is the parent's text, and `old` has one element or more.
    ListEditor(const Spelling& spelling, const Original& file, Range bounds,
               std::span<const Ref> old, Punctuation punctuation, bool holds_items,
               std::vector<Edit>& edits)
        : spelling_(spelling),
          file_(file),
          bounds_(bounds),
          old_(old),
          punctuation_(punctuation),
          holds_items_(holds_items),
          edits_(edits) {}

    /// False if the text was not as expected, as in `[a | [b]]`.
    bool succeeded() const { return succeeded_; }

    /// Removes the elements from `from` up to `to`.
    void remove(std::size_t from, std::size_t to) {
        const Slot first = slot(from);
        const Slot last = slot(to - 1);
        if (to < old_.size() && from == 0) return remove_at_start(first, slot(to));
        if (to == old_.size() && from == 0) {
            return erase({file_.skip_blanks_back(first.all.begin), last.all.end});
        }
        const Slot previous = slot(from - 1);
        if (to == old_.size()) {
            if (previous.after && !last.after && !holds_items_) {
                if (previous.after.end == previous.all.end) {
                    return erase({file_.skip_blanks_back(previous.after.begin), last.all.end});
                }
                erase(previous.after);
            }
            const bool ends_line =
                file_.text({last.all.end, file_.skip_blanks(last.all.end)}).find('\n') !=
                std::string_view::npos;
            const bool keeps_break = previous.has_comment_after && !ends_line;
            return erase({keeps_break ? first.all.begin : previous.all.end, last.all.end});
        }
        // The wider gap stays, which keeps a doc comment apart from the item above it.
        const Slot next = slot(to);
        const bool keeps_second_gap = line_ends(last, next) > line_ends(previous, first);
        erase(keeps_second_gap ? Range{previous.all.end, last.all.end}
                               : Range{first.all.begin, next.all.begin});
    }

    /// Adds elements before `next`, which is at `index`, or is null at the end.
    void insert(std::size_t index, std::span<const Addition> added, const Ref* next) {
        if (index == 0) return insert_at_start(added, *next);
        const Slot previous = slot(index - 1);
        const bool is_last = next == nullptr;
        const bool trails = !punctuation_.leads && !holds_items_;
        const std::uint32_t at = previous.all.end;
        if (trails && !previous.after) add(previous.code.end, Literal{trailing_separator()});
        for (const Addition& each : added) {
            const bool is_first = &each == added.data();
            if (holds_items_ && spelling_.needs_separator(*each.node) &&
                !(is_first && previous.after)) {
                add(is_first ? previous.code.end : at, Literal{punctuation_.separator});
            }
            add(at, break_near(index, *each.node));
            add(at, Fresh{each.node, each.place, punctuation_.leads ? punctuation_.separator : ""});
            if (trails && (&each != &added.back() || !is_last || previous.after)) {
                add(at, Literal{trailing_separator()});
            }
        }
        if (!holds_items_ || is_last) return;
        if (spelling_.needs_separator(*next)) add(at, Literal{punctuation_.separator});
        // The gap that was there now follows the last new item, and may be too narrow for it.
        widen_gap(previous, slot(index), break_near(index, *added.back().node).line_ends);
    }

    /// Among items, ends the one at `index` with the separator, unless it has one.
    void separate(std::size_t index) {
        const Slot item = slot(index);
        if (!item.after) add(item.code.end, Literal{punctuation_.separator});
    }

    /// Among items, puts blank lines around the one at `index`, lest a neighbour share its docs.
    void set_apart(std::size_t index, bool from_previous, bool from_next) {
        if (from_previous) widen_gap(slot(index - 1), slot(index), 2);
        if (from_next) widen_gap(slot(index), slot(index + 1), 2);
    }

private:
    /// The text that goes with one element.
    struct Slot {
        /// With its parentheses.
        Range code{};
        /// Its separator, on the one side that the list has them.
        Range before{};
        Range after{};
        /// With those and its comments.
        Range all{};
        bool has_comments = false;
        bool has_comment_after = false;
    };

    Slot slot(std::size_t index) {
        const Written* written = file_.find(old_[index]);
        if (written == nullptr) {
            succeeded_ = false;
            return {};
        }
        Slot found{.code = with_parentheses(file_.extent(*written))};
        found.all = found.code;
        const auto take_in = [&](Range more) {
            found.all = {std::min(found.all.begin, more.begin), std::max(found.all.end, more.end)};
        };
        const bool leads = punctuation_.leads;
        const Range token =
            leads ? file_.token_before(found.code.begin) : file_.token_from(found.code.end);
        const bool has_neighbour = leads ? index > 0 : index + 1 < old_.size();
        if (token && file_.text(token) == punctuation_.separator && bounds_.holds(token)) {
            take_in((leads ? found.before : found.after) = token);
        } else if (has_neighbour && !punctuation_.separator.empty() && !holds_items_) {
            succeeded_ = false;
        }
        const auto leading = file_.comments_before(*written);
        const auto trailing = file_.comments_after(*written);
        if (!leading.empty()) take_in(leading.front().range);
        if (!trailing.empty()) take_in(trailing.back().range);
        found.has_comment_after = !trailing.empty();
        found.has_comments = !leading.empty() || !trailing.empty();
        return found;
    }

    Range with_parentheses(Range code) const {
        Range last = code;
        for (;;) {
            const Range opener = file_.token_before(code.begin);
            const Range closer = file_.token_from(code.end);
            const Range wider{opener.begin, closer.end};
            if (!bounds_.holds(wider) ||
                !spelling_.groups(file_.text(opener), file_.text(closer))) {
                // In `f(X)` they are the list's own.
                return old_.size() == 1 && punctuation_.separator == "," ? last : code;
            }
            last = std::exchange(code, wider);
        }
    }

    int line_ends(const Slot& first, const Slot& second) const {
        if (second.all.begin <= first.all.end) return 0;
        const std::string_view gap = file_.text({first.all.end, second.all.begin});
        return static_cast<int>(std::min<std::ptrdiff_t>(std::ranges::count(gap, '\n'), 2));
    }

    void widen_gap(const Slot& first, const Slot& second, int wanted) {
        const Range gap{first.all.end, second.all.begin};
        const bool is_widened = std::exchange(widened_, gap.end) == gap.end;
        if (is_widened || line_ends(first, second) >= wanted ||
            file_.skip_blanks(gap.begin) != gap.end)
            return;
        edits_.push_back({gap, Break{wanted, file_.margin(gap.end)}});
    }

    void remove_at_start(const Slot& first, const Slot& next) {
        erase({first.all.begin, next.all.begin});
        if (next.before && !first.before) {
            erase({next.before.begin, file_.skip_blanks(next.before.end)});
        }
    }

    void insert_at_start(std::span<const Addition> added, const Ref& kept) {
        const Slot first = slot(0);
        const std::uint32_t at = first.all.begin;
        for (const Addition& each : added) {
            const bool is_led = first.before || (punctuation_.leads && &each != added.data());
            add(at, Fresh{each.node, each.place, is_led ? punctuation_.separator : ""});
            const Ref& next = &each != &added.back() ? *(&each)[1].node : kept;
            if (holds_items_ ? spelling_.needs_separator(next) : !punctuation_.leads) {
                add(at, Literal{trailing_separator()});
            }
            add(at, break_near(0, *each.node));
        }
        if (punctuation_.leads && !first.before) {
            add(first.code.begin, Literal{punctuation_.separator});
            add(first.code.begin, Break{});
        }
    }

    /// As the elements around `index` are set apart.
    Break break_near(std::size_t index, const Ref& added) {
        // Where lines follow the source, a new one would move all that comes after it.
        const bool is_flat = spelling_.settings.line_directives && !holds_items_ &&
                             !spelling_.directs_inside_items();
        if (is_flat) return {};
        const std::size_t second = std::min(std::max<std::size_t>(index, 1), old_.size() - 1);
        const Slot below = slot(second);
        const Slot above = slot(second > 0 ? second - 1 : 0);
        const std::string_view margin = file_.margin(below.all.begin);
        const bool has_comments = above.has_comments || below.has_comments;
        if (holds_items_) {
            const bool is_close = line_ends(above, below) == 1 && !has_comments &&
                                  added.kind() == old_[second].kind() && added.comments().empty();
            return {is_close ? 1 : 2, margin};
        }
        const bool has_own_line = punctuation_.stacks || file_.starts_line(below.all.begin);
        return {std::max(line_ends(above, below), has_own_line ? 1 : 0), margin};
    }

    std::string_view trailing_separator() const {
        return punctuation_.separator == "*" ? " *" : punctuation_.separator;
    }

    template <class Piece>
    void add(std::uint32_t at, Piece piece) {
        edits_.push_back({{at, at}, piece});
    }
    void erase(Range range) { edits_.push_back({range}); }

    const Spelling& spelling_;
    const Original& file_;
    Range bounds_;
    std::span<const Ref> old_;
    Punctuation punctuation_;
    bool holds_items_;
    std::vector<Edit>& edits_;
    bool succeeded_ = true;
    /// The end of the gap that was last made wider.
    std::uint32_t widened_ = 0;
};

} // namespace quote::detail::reuse
