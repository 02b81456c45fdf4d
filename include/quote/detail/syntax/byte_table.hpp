#pragma once

#include <array>

namespace quote::detail {

/// A test of one byte, as a table. No byte from `limit` up passes.
template <auto test, char32_t limit = 0x100>
inline constexpr auto bytes_that_pass = [] {
    std::array<bool, 256> table{};
    for (char32_t c = 0; c < limit; ++c) table[c] = test(static_cast<unsigned char>(c));
    return table;
}();

} // namespace quote::detail
