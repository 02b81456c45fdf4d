// Which lines differ between two texts.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace quote::rewriting {

using Lines = std::span<const std::string_view>;

/// A place in both texts, by line.
struct LinePair {
    std::size_t before = 0;
    std::size_t after = 0;

    bool operator==(const LinePair&) const = default;
};

struct Change {
    LinePair begin;
    LinePair end;
};

/// In order, and none touching the next. It takes linear time, at the price that a very long
/// stretch of differences may not be given as the fewest.
std::vector<Change> changed_lines(Lines before, Lines after);

} // namespace quote::rewriting
