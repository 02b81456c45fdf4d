// Quick ways to test bytes.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace quote::detail {

/// A test of one byte, as a table. No byte from `limit` up passes.
template <auto test, char32_t limit = 0x100>
inline constexpr auto bytes_that_pass = [] {
    std::array<bool, 256> table{};
    for (char32_t c = 0; c < limit; ++c) table[c] = test(static_cast<unsigned char>(c));
    return table;
}();

/// Up to eight bytes as one number, so that one comparison tests a spelling.
constexpr std::uint64_t packed(std::string_view text) {
    std::uint64_t bytes = 0;
    for (std::size_t i = text.size(); i > 0; --i) {
        bytes = bytes << 8 | static_cast<unsigned char>(text[i - 1]);
    }
    return bytes;
}

} // namespace quote::detail
