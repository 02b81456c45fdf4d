// The digest of RFC 1321, which compiled templates and scripts both need.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

namespace quote {
namespace md5_steps {

using State = std::array<std::uint32_t, 4>;
inline constexpr std::size_t block_size = 64;

inline std::array<std::uint32_t, 64> sine_table() {
    std::array<std::uint32_t, 64> table{};
    for (unsigned i = 0; i < table.size(); ++i) {
        table.at(i) = static_cast<std::uint32_t>(std::ldexp(std::abs(std::sin(i + 1)), 32));
    }
    return table;
}

inline std::uint32_t little_endian_word(std::string_view block, std::size_t index) {
    std::uint32_t word = 0;
    for (std::size_t i = 4; i > 0; --i) {
        word = word << 8U | static_cast<std::uint8_t>(block[index * 4 + i - 1]);
    }
    return word;
}

inline void absorb(State& state, std::string_view block) {
    static const auto sines = sine_table();
    constexpr std::array rotations{7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
    auto [a, b, c, d] = state;
    for (unsigned step = 0; step < sines.size(); ++step) {
        const unsigned round = step / 16;
        const State mixes{(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
        const State indices{step, 5 * step + 1, 3 * step + 5, 7 * step};
        const std::uint32_t word = little_endian_word(block, indices.at(round) % 16);
        const std::uint32_t sum = a + mixes.at(round) + sines.at(step) + word;
        a = d;
        d = c;
        c = b;
        b += std::rotl(sum, rotations.at(round * 4 + step % 4));
    }
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d};
}

} // namespace md5_steps

inline std::array<std::uint8_t, 16> md5(std::string_view bytes) {
    using namespace md5_steps;
    std::string padded = std::string(bytes) + '\x80';
    while (padded.size() % block_size != block_size - 8) padded += '\0';
    const std::uint64_t bits = std::uint64_t{bytes.size()} * 8;
    for (unsigned i = 0; i < 8; ++i) padded += static_cast<char>(bits >> (8 * i));

    State state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    for (std::size_t at = 0; at < padded.size(); at += block_size) {
        absorb(state, std::string_view(padded).substr(at, block_size));
    }
    std::array<std::uint8_t, 16> digest{};
    for (unsigned i = 0; i < digest.size(); ++i) {
        digest.at(i) = static_cast<std::uint8_t>(state.at(i / 4) >> (8 * (i % 4)));
    }
    return digest;
}

} // namespace quote
