#pragma once

#include <cstddef>
#include <string_view>

namespace quote {

/// A string literal as a template argument.
template <std::size_t size>
struct FixedString {
    char chars[size] = {};

    constexpr FixedString(const char (&literal)[size])
        : FixedString(std::string_view(literal, size - 1)) {}
    constexpr explicit FixedString(std::string_view text) {
        for (std::size_t i = 0; i + 1 < size; ++i) chars[i] = text[i];
    }
    constexpr std::string_view view() const { return {chars, size - 1}; }
};

} // namespace quote
