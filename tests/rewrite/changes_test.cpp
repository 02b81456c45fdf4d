#include <random>

#include "rewrite/changes.hpp"
#include "support/catch.hpp"

namespace {

using quote::rewriting::changed_lines;
using Text = std::vector<std::string_view>;

Text random_lines(std::mt19937& random, std::size_t most) {
    Text lines(random() % most);
    for (auto& line : lines) line = std::string_view("abcd").substr(random() % 4, 1);
    return lines;
}

std::size_t longest_common(const Text& a, const Text& b) {
    std::vector<std::size_t> row(b.size() + 1);
    for (const std::string_view line : a) {
        const std::vector<std::size_t> above = row;
        for (std::size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = line == b[j] ? above[j] + 1 : std::max(row[j], above[j + 1]);
        }
    }
    return row.back();
}

} // namespace

TEST_CASE("the changes turn one text into the other, and between short texts are the fewest") {
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        const bool is_short = round >= 4;
        const Text before = random_lines(random, is_short ? 14 : 2000);
        const Text after = random_lines(random, is_short ? 14 : 2000);
        Text patched;
        std::size_t next = 0;
        std::size_t removed = 0;
        for (const auto& [begin, end] : changed_lines(before, after)) {
            for (; next < begin.before; ++next) patched.push_back(before[next]);
            for (std::size_t i = begin.after; i < end.after; ++i) patched.push_back(after[i]);
            next = end.before;
            removed += end.before - begin.before;
        }
        for (; next < before.size(); ++next) patched.push_back(before[next]);
        REQUIRE(patched == after);
        if (is_short) REQUIRE(before.size() - removed == longest_common(before, after));
    }
}
