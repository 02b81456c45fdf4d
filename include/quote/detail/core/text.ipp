#pragma once

#include <clocale>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "quote/core/text.hpp"

// After text.hpp, which chooses fmt's form.
#include <fmt/format.h>

namespace quote {

QUOTE_API void append_utf8(std::string& text, char32_t c) {
    if (c < 0x80) {
        text += static_cast<char>(c);
        return;
    }
    const int trailing = 1 + (c >= 0x800 ? 1 : 0) + (c >= 0x10000 ? 1 : 0);
    text += static_cast<char>(0xFF80U >> trailing | c >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (c >> (6 * i) & 0x3F));
}

QUOTE_API std::size_t count_code_points(std::string_view text) {
    std::size_t count = 0;
    for (const char c : text) count += is_continuation(c) ? 0 : 1;
    return count;
}

QUOTE_API std::size_t find_invalid_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        std::uint64_t eight = 0x80;
        if (text.size() - at >= sizeof eight) std::memcpy(&eight, text.data() + at, sizeof eight);
        const bool is_ascii = (eight & 0x8080808080808080U) == 0;
        const unsigned size = is_ascii ? sizeof eight : decode_utf8(text, at).size;
        if (size == 0) return at;
        at += size;
    }
    return std::string_view::npos;
}

QUOTE_API std::string quoted(std::string_view text, std::size_t longest) {
    std::string result = "\"";
    std::size_t at = 0;
    while (at < text.size() && at < longest) {
        const CodePoint c = decode_utf8(text, at);
        if (c.size != 0 && is_printable(c.value)) {
            if (c.value == '"' || c.value == '\\') result += '\\';
            result += text.substr(at, c.size);
            at += c.size;
        } else {
            const auto byte = static_cast<unsigned char>(text[at++]);
            result += formatted("\\x{:02X}", byte);
        }
    }
    return result + (at < text.size() ? "\"..." : "\"");
}

QUOTE_API std::optional<double> read_double(std::string_view digits) {
    // Apple's libc++ has no floating-point from_chars.
    static const locale_t classic = newlocale(LC_NUMERIC_MASK, "C", nullptr);
    const std::string ended(digits);
    char* end = nullptr;
    const locale_t own = uselocale(classic);
    const double value = std::strtod(ended.c_str(), &end);
    uselocale(own);
    if (ended.empty() || end != ended.data() + ended.size()) return std::nullopt;
    return value;
}

QUOTE_API std::string detail::format_packed(fmt::string_view format, fmt::format_args values) {
    return fmt::vformat(format, values);
}

} // namespace quote
