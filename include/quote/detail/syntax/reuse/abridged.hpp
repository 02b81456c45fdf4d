// Proves an edition of a file in time that depends on its edits. Each run of settled items gives
// way to one short item, and all that is between items stays, so a seam is read as it will be.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "quote/detail/syntax/reuse/draft.hpp"
#include "quote/detail/syntax/reuse/proof.hpp"

namespace quote::detail::reuse {

/// The comments that an item or its descendants have outside its span.
struct Fringe {
    std::size_t before = 0;
    std::size_t after = 0;
    bool has_docs = false;

    explicit Fringe(const Ref& item) {
        if (!item.holds_comments()) return;
        const Range code = range_of(item);
        visit(item, [&](const Ref& node) {
            for (const Ref& comment : node.comments()) {
                const Range own = range_of(comment);
                if (own && comment.span().source == item.span().source && code.holds(own)) continue;
                ++(own.begin < code.begin ? before : after);
                has_docs = has_docs || Comment(comment).is_doc();
            }
            return node.holds_comments();
        });
    }
};

class Abridged {
public:
    Abridged(const Spelling& spelling, const Original& file, const Ref& tree, const Draft& draft)
        : spelling_(spelling), file_(file), draft_(draft), items_(code_of(tree)) {
        std::span<const Settled> rest = draft.settled;
        for (std::size_t at = 0; at < items_.size();) {
            const std::size_t size = size_of_run(at, rest);
            if (size == 0) {
                keep(items_[at++]);
                continue;
            }
            abridge(at, rest.first(size));
            at += size;
            rest = rest.subspan(size);
        }
        text_.append(draft.text, copied_);
    }

    /// False says only that all of the draft must be read.
    bool is_right(Proof& proof) && {
        const std::optional<Ref> read = proof.try_parse(std::move(text_));
        return read && count_comments(*read) == comments_ &&
               std::ranges::equal(meant_, code_of(*read), [&](const Ref* meant, const Ref& found) {
                   return meant == nullptr || proof.is_same(*meant, found);
               });
    }

private:
    std::string_view stand_in(const Settled& it) const {
        const auto text = std::string_view(draft_.text).substr(it.begin, it.end - it.begin);
        return spelling_.is_open_ended(text) ? ""
                                             : spelling_.stand_in(*it.item, file_.tag().root.sort);
    }

    /// How many of `settled` lie in one piece from the item `at` on. An item that has no stand-in
    /// is a run of its own.
    std::size_t size_of_run(std::size_t at, std::span<const Settled> settled) const {
        std::size_t size = 0;
        for (const Settled& next : settled) {
            if (at + size == items_.size() || (size > 0 && !next.goes_on)) break;
            const Ref& item = items_[at + size];
            if (&item != next.item && !file_.is_at(item, *next.item)) break;
            if (stand_in(next).empty()) return std::max<std::size_t>(size, 1);
            ++size;
        }
        return size;
    }

    /// Which node a doc comment goes to depends on the very items beside it.
    bool has_docs_before(std::size_t at) const {
        return at > 0 && at < items_.size() &&
               (Fringe(items_[at - 1]).has_docs || Fringe(items_[at]).has_docs);
    }

    void abridge(std::size_t at, std::span<const Settled> run) {
        const std::size_t end = at + run.size();
        if (spelling_.needs_separator(items_[at]) || stand_in(run.front()).empty() ||
            has_docs_before(at)) {
            keep(items_[at++]);
            run = run.subspan(1);
        }
        if (run.empty()) return;
        const bool keeps_last = has_docs_before(end);
        if (keeps_last) run = run.first(run.size() - 1);
        if (!run.empty()) {
            text_.append(draft_.text, copied_, run.front().begin - copied_);
            text_ += stand_in(run.front());
            copied_ = run.back().end;
            meant_.push_back(nullptr);
            comments_ += Fringe(*run.front().item).before + Fringe(*run.back().item).after;
        }
        if (keeps_last) keep(items_[end - 1]);
    }

    void keep(const Ref& item) {
        meant_.push_back(&item);
        comments_ += count_comments(item);
    }

    const Spelling& spelling_;
    const Original& file_;
    const Draft& draft_;
    std::span<const Ref> items_;

    std::string text_;
    /// How much of the draft `text_` stands for.
    std::size_t copied_ = 0;
    /// Null for a stand-in.
    std::vector<const Ref*> meant_;
    std::size_t comments_ = 0;
};

} // namespace quote::detail::reuse
