// What must be done to a file's text to make it that of a changed node.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "quote/detail/syntax/reuse/spelling.hpp"

namespace quote::detail::reuse {

/// Punctuation, or nothing at all.
struct Literal {
    std::string_view text{};
};

/// What sets a new element apart from its neighbour: a space if there are no line ends.
struct Break {
    int line_ends = 0;
    std::string_view margin{};
};

/// A node that keeps its own text, though its children may not.
struct Kept {
    const Ref* node;
    const Written* written;
    Place place;
    /// A place in which the text is known to be right.
    Place old_place;
    /// False where only the place is new.
    bool may_differ;
};

struct Fresh {
    const Ref* node;
    Place place;
    /// A separator such as `|`, which goes between the node's comments and the node.
    std::string_view lead{};
};

struct Edit {
    Range range;
    std::variant<Literal, Break, Kept, Fresh> replacement{};
};

struct Plan {
    /// In order, and none overlaps another.
    std::vector<Edit> edits;
    /// Where the comments begin that stay in the text, though their nodes are laid out afresh.
    std::vector<std::uint32_t> staying;
};

} // namespace quote::detail::reuse
