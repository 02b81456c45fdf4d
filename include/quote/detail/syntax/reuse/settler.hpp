// Follows the writer, and notes which of a file's items need not be read back whole: those that
// are copied, those that are all new, and those whose edits are proved in smaller units.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quote/detail/syntax/reuse/changes.hpp"
#include "quote/detail/syntax/reuse/draft.hpp"
#include "quote/detail/syntax/reuse/edits.hpp"
#include "quote/detail/syntax/reuse/proof.hpp"

namespace quote::detail::reuse {

class Settler {
public:
    explicit Settler(const Spelling& spelling) : spelling_(spelling) {}

    std::vector<Settled> take() { return std::move(settled_); }

    /// Outside any item. The draft is `size` long, and ends with the code of `range`.
    void copied(const Original& file, Range range, std::size_t size) {
        if (range.begin != std::exchange(reached_, range.end)) is_unbroken_ = false;
        const auto items = code_of(file.items());
        const auto begin_of = [](const Ref& it) { return it.span().begin; };
        const auto first = std::ranges::lower_bound(items, range.begin, {}, begin_of);
        for (auto item = first; item != items.end() && item->span().end <= range.end; ++item) {
            const Range code = range_of(*item);
            settle(*item, size - (range.end - code.begin), size - (range.end - code.end),
                   item == first);
        }
    }

    /// Something is written that is not the old text in its old place.
    void edited() {
        if (open_.empty()) {
            is_unbroken_ = false;
        } else {
            open_.back().is_edited = true;
        }
    }

    /// Says whether the node is an item or a unit, which `end_kept` must then end.
    bool begin_kept(const Kept& kept, bool is_item, std::size_t size) {
        const QuotationTag* tag = is_item ? nullptr : spelling_.unit_tag(*kept.node);
        if (!is_item && (tag == nullptr || open_.empty())) return false;
        open_.push_back({kept.node, kept.written, tag, size, size, edited_units_.size()});
        return true;
    }

    void end_kept(const Original& file, std::string_view draft) {
        Unit unit = open_.back();
        open_.pop_back();
        unit.end = draft.size();
        if (unit.is_edited) edited_units_.resize(unit.first_inner);
        if (unit.tag != nullptr) {
            if (unit.is_edited) edited_units_.push_back(unit);
            return;
        }
        const auto reads_back = [&](const Unit& it) {
            const std::string_view text = draft.substr(it.begin, it.end - it.begin);
            return !spelling_.is_open_ended(text) && reads_as(text, *it.node, *it.tag);
        };
        const Range code = file.reach(*unit.written);
        const Ref& old = *unit.written->node;
        if (code.begin != std::exchange(reached_, code.end)) is_unbroken_ = false;
        if (!unit.is_edited && range_of(old).holds(code) &&
            std::ranges::all_of(edited_units_, reads_back)) {
            settle(old, unit.begin, unit.end, true);
        } else {
            is_unbroken_ = false;
        }
        edited_units_.clear();
    }

    /// The language's printer is trusted, but a comment may find another owner.
    void begin_fresh(const Ref& item, std::size_t size) {
        if (spelling_.prints_exactly() && !item.holds_comments())
            fresh_ = {&item, size, size, false};
    }

    /// For old text that goes into a new node.
    void moved(const Original& file, const Kept& kept, const Plan& plan) {
        if (fresh_ && !(plan.edits.empty() && is_right_anywhere(file, kept))) fresh_.reset();
    }

    void end_fresh(std::size_t size) {
        if (!fresh_) return;
        fresh_->end = size;
        settled_.push_back(*fresh_);
        fresh_.reset();
    }

private:
    /// An item, or a part of one that is read the same wherever it stands.
    struct Unit {
        const Ref* node;
        const Written* written;
        /// Null for an item.
        const QuotationTag* tag;
        std::size_t begin;
        std::size_t end;
        /// Where those inside it start in `edited_units_`.
        std::size_t first_inner;
        /// Whether it has an edit that is in no smaller unit.
        bool is_edited = false;
    };

    void settle(const Ref& old, std::size_t begin, std::size_t end, bool may_follow_directive) {
        // A directive can part a doc comment from its item.
        const bool may_be_parted = is_unbroken_ && may_follow_directive &&
                                   spelling_.settings.line_directives &&
                                   (old.holds_comments() || settled_.back().item->holds_comments());
        settled_.push_back({&old, begin, end, is_unbroken_ && !may_be_parted});
        is_unbroken_ = true;
    }

    /// The node's own comments are outside its text.
    bool reads_as(std::string_view text, const Ref& node, const QuotationTag& tag) const {
        const Ref meant = node.comments().empty() ? node : with_comments(node, {});
        Proof proof(spelling_, meant, tag);
        const std::optional<Ref> read = proof.try_parse(std::string(text));
        return read && proof.is_same(meant, *read) &&
               count_comments(*read) == count_comments(meant);
    }

    /// It reads alone as it was meant, and nothing beside it can take a part of it.
    bool is_right_anywhere(const Original& file, const Kept& kept) const {
        const Range code = file.extent(*kept.written);
        const QuotationTag* tag = spelling_.tag_at(kept.place);
        if (tag == nullptr || kept.written->node->holds_comments()) return false;
        const bool is_closed = file.token_from(code.begin).end == code.end ||
                               (kept.place == spelling_.enclosed(kept.place) &&
                                !spelling_.is_open_ended(file.text(code)));
        return is_closed && reads_as(file.text(code), *kept.node, *tag);
    }

    const Spelling& spelling_;
    std::vector<Settled> settled_;
    /// Whether all since the last settled item was copied, and up to where in the file.
    bool is_unbroken_ = false;
    std::uint32_t reached_ = 0;

    std::vector<Unit> open_;
    /// The outermost ones, in the item that is being written.
    std::vector<Unit> edited_units_;
    /// The new item that is being written, while nothing in it needs proof.
    std::optional<Settled> fresh_;
};

} // namespace quote::detail::reuse
