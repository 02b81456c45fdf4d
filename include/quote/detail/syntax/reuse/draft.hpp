// A text that the writer has made, and what is known of its pieces.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "quote/detail/syntax/reuse/original.hpp"

namespace quote::detail::reuse {

/// The output of one node whose text was edited or moved. They are in order, parents first.
struct Region {
    std::size_t begin;
    std::size_t end;
    const Written* written;
    /// The number of the one around it, counted from 1; or 0.
    std::size_t parent;
};

/// The output of one of a file's items that needs no more proof.
struct Settled {
    const Ref* item;
    std::size_t begin;
    std::size_t end;
    /// Whether it follows the previous one, with the very text between them that they had.
    bool goes_on;
};

struct Draft {
    std::string text;
    std::vector<Region> regions;
    std::vector<Settled> settled;
};

} // namespace quote::detail::reuse
