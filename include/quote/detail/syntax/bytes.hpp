// Quick ways to test bytes.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

#include "quote/core/text.hpp"

namespace quote::detail {

/// A test of one byte, as a table. No byte from `limit` up passes.
template <auto test, char32_t limit = 0x100>
inline constexpr auto bytes_that_pass = [] {
    std::array<bool, 256> table{};
    for (char32_t c = 0; c < limit; ++c) table[c] = test(static_cast<unsigned char>(c));
    return table;
}();

struct ByteRanges {
    struct Range {
        std::uint8_t first;
        std::uint8_t last;
    };
    Range all[8]{};
    std::size_t count = 0;

    constexpr explicit ByteRanges(const std::array<bool, 256>& table) {
        for (std::size_t c = 0; c < table.size(); ++c) {
            if (!table[c]) continue;
            if (c == 0 || !table[c - 1]) all[count++].first = static_cast<std::uint8_t>(c);
            all[count - 1].last = static_cast<std::uint8_t>(c);
        }
    }
};

/// How many bytes at the start of `text` pass. It tests sixteen at once, since a loop over the
/// letters of a name ends where no processor can foresee.
template <auto test, char32_t limit = 0x100>
std::size_t count_passing(std::string_view text) {
    using Block [[gnu::vector_size(16)]] = std::uint8_t;
    static constexpr ByteRanges ranges(bytes_that_pass<test, limit>);
    std::size_t count = 0;
    for (Block block; text.size() - count >= sizeof block; count += sizeof block) {
        std::memcpy(&block, text.data() + count, sizeof block);
        const auto is_outside = [&](ByteRanges::Range range) {
            return block - range.first > static_cast<std::uint8_t>(range.last - range.first);
        };
        const auto fails = [&]<std::size_t... index>(std::index_sequence<index...>) {
            return (... & is_outside(ranges.all[index]));
        }
        (std::make_index_sequence<ranges.count>());
        const auto [front, back] = std::bit_cast<std::array<std::uint64_t, 2>>(fails);
        if ((front | back) == 0) continue;
        const std::size_t in_back = front == 0 ? 1 : 0;
        return count + 8 * in_back + std::countr_zero(front | (back & -in_back)) / 8U;
    }
    while (count < text.size() && bytes_that_pass<test, limit>[std::uint8_t(text[count])]) ++count;
    return count;
}

} // namespace quote::detail
