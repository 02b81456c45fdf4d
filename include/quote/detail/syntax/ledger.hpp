// Sees to it that a printer writes each comment once. A case may merge a child into its own
// syntax, as it does with a pun or a link of a chain; that child's comments then follow the parent.
#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "quote/detail/tree/comments.hpp"

namespace quote::detail {

class CommentLedger {
public:
    /// Which of a node's own comments its parent writes, to put them around a separator.
    enum class Claim : std::uint8_t { none, following, all };

    struct Leaving {
        const Ref& node;
        Claim claim;
        /// The comments inside the node that nothing has written.
        std::vector<const Ref*> missed;
    };

    /// Before `node`, which has comments, is entered.
    void claim(const Ref& node, Claim which) { entries_[node.address()].claim = which; }

    /// For a node that holds comments. It must stay where it is until it is left.
    Claim enter(const Ref& node) {
        Entry& entry = entries_[node.address()];
        entry.entered_at = ++time_;
        open_.push_back({&node, time_, std::exchange(entry.claim, Claim::none)});
        return open_.back().claim;
    }

    /// Says that all inside the node that was entered last is written, as when its text is copied.
    void excuse() { open_.back().is_excused = true; }

    Leaving leave() {
        const Open left = open_.back();
        open_.pop_back();
        Leaving result{*left.node, left.claim, {}};
        search_comments(*left.node, result.missed, [&](const Ref& node) {
            if (&node == left.node) return left.is_excused ? Search::skip : Search::inside;
            Entry& entry = entries_[node.address()];
            if (entry.entered_at > left.entered_at) return Search::skip;
            entry.entered_at = ++time_;
            const bool is_written = std::exchange(entry.claim, Claim::none) == Claim::all;
            return is_written ? Search::inside : Search::all;
        });
        std::erase_if(result.missed, [&](const Ref* comment) { return lone_.erase(comment) > 0; });
        if (open_.empty()) entries_ = decltype(entries_)();
        return result;
    }

    /// For a comment that stands alone in a list, once it is written.
    void note_lone(const Ref& comment) { lone_.insert(&comment); }

private:
    struct Entry {
        std::size_t entered_at = 0;
        Claim claim = Claim::none;
    };
    struct Open {
        const Ref* node;
        std::size_t entered_at;
        Claim claim;
        bool is_excused = false;
    };

    std::unordered_map<const void*, Entry> entries_;
    std::unordered_set<const Ref*> lone_;
    std::vector<Open> open_;
    std::size_t time_ = 0;
};

} // namespace quote::detail
