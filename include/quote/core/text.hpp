// Characters, UTF-8 and formatting.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "quote/core/config.hpp"

// A program that has included fmt already has chosen its form.
#if defined(QUOTE_DEFINES_ALL) && !defined(FMT_VERSION) && !defined(FMT_HEADER_ONLY)
#define FMT_HEADER_ONLY 1
#endif
#include <fmt/core.h>

namespace quote {

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char32_t c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char32_t c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char32_t c) { return is_lower(c) || is_upper(c); }
constexpr bool is_word(char32_t c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_blank(char32_t c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_continuation(char c) { return (c & 0xC0) == 0x80; }

/// The value of a digit in any base up to 36, or 36 when it is none.
constexpr unsigned digit_value(char32_t c) {
    if (is_digit(c)) return c - '0';
    return is_letter(c) ? (c | 0x20) - 'a' + 10 : 36;
}

/// The byte at `at`, or NUL past the end.
constexpr char byte_at(std::string_view text, std::size_t at) {
    return at < text.size() ? text[at] : '\0';
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

constexpr bool is_scalar_value(char32_t c) { return c < 0xD800 || (c > 0xDFFF && c <= 0x10FFFF); }

struct CodePoint {
    char32_t value = 0;
    /// In bytes; 0 when the bytes are not UTF-8.
    unsigned size = 0;
};

constexpr CodePoint decode_utf8(std::string_view text, std::size_t at = 0) {
    const auto lead = static_cast<unsigned char>(byte_at(text, at));
    if (lead < 0x80) return {lead, 1};
    if (lead < 0xC2 || lead > 0xF4) return {};
    const unsigned size = 2U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    char32_t value = lead & (0x7FU >> size);
    for (unsigned i = 1; i < size; ++i) {
        if (!is_continuation(byte_at(text, at + i))) return {};
        value = value << 6 | (text[at + i] & 0x3F);
    }
    const bool overlong = (size == 3 && value < 0x800) || (size == 4 && value < 0x10000);
    return overlong || !is_scalar_value(value) ? CodePoint{} : CodePoint{value, size};
}

/// False for controls, and for what is invisible or reorders the text around it.
constexpr bool is_printable(char32_t c) {
    if (c < 0xA0) return c >= ' ' && c < 0x7F;
    return c != 0xAD && c != 0x61C && !(c >= 0x200B && c <= 0x200F) &&
           !(c >= 0x2028 && c <= 0x202E) && !(c >= 0x2060 && c <= 0x206F) && c != 0xFEFF &&
           (c & 0xFFFE) != 0xFFFE;
}

QUOTE_API void append_utf8(std::string& text, char32_t c);
QUOTE_API std::size_t count_code_points(std::string_view text);
/// The offset of the first byte that is not UTF-8, or npos.
QUOTE_API std::size_t find_invalid_utf8(std::string_view text);
/// Users' text as a message shows it: in quotes, escaped, and shortened when long.
QUOTE_API std::string quoted(std::string_view text, std::size_t longest = 80);

/// All of `digits` as a C number, whatever the locale. One that is too large is an infinity.
QUOTE_API std::optional<double> read_double(std::string_view digits);

namespace detail {

/// Up to eight bytes as one number, so that one comparison tests a spelling.
constexpr std::uint64_t packed(std::string_view text) {
    const auto byte = [&](std::size_t at) {
        return std::uint64_t{static_cast<unsigned char>(text[at])} << 8 * at;
    };
    const std::size_t size = text.size();
    if (size < 4) return size == 0 ? 0 : byte(0) | byte(size / 2) | byte(size - 1);
    // Two loads, which may overlap.
    const auto four = [](const char* from) {
        const auto at = [&](int i) { return std::uint32_t{static_cast<unsigned char>(from[i])}; };
        return std::uint64_t{at(0) | at(1) << 8 | at(2) << 16 | at(3) << 24};
    };
    return four(text.data()) | four(text.data() + size - 4) << 8 * (size - 4);
}

QUOTE_API std::string format_packed(fmt::string_view format, fmt::format_args values);

} // namespace detail

/// `fmt::format`, compiled only once and with no library of fmt's to link.
template <class... Values>
std::string formatted(fmt::format_string<const Values&...> format, const Values&... values) {
    return detail::format_packed(format, fmt::make_format_args(values...));
}

} // namespace quote
