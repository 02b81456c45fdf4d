// The characters that names and strings may hold.
#pragma once

#include <cstddef>
#include <string_view>

#include "quote/detail/syntax/bytes.hpp"
#include "quote/erlang/lexical.hpp"

namespace quote::erlang::detail::lexical {

using namespace quote::detail;
using namespace erlang::lexical;

inline constexpr std::size_t npos = std::string_view::npos;

// Names may hold the letters of Latin-1.
constexpr bool starts_atom(char32_t c) {
    return is_lower(c) || (c >= U'ß' && c <= U'ÿ' && c != U'÷');
}
constexpr bool starts_variable(char32_t c) {
    return is_upper(c) || c == '_' || (c >= U'À' && c <= U'Þ' && c != U'×');
}
constexpr bool is_name_char(char32_t c) {
    return starts_atom(c) || starts_variable(c) || is_digit(c) || c == '@';
}
inline constexpr auto ascii_name_chars = bytes_that_pass<is_name_char, 0x80>;

constexpr bool is_space(char32_t c) { return c <= ' ' || (c >= 0x80 && c <= 0xA0); }
/// Erlang has no way to write the others, not even as an escape.
constexpr bool is_character(char32_t c) { return is_scalar_value(c) && c != 0xFFFE && c != 0xFFFF; }

template <class Test>
constexpr std::size_t skip_while(std::string_view text, std::size_t at, Test test) {
    while (at < text.size()) {
        const CodePoint c = decode_utf8(text, at);
        if (c.size == 0 || !test(c.value)) break;
        at += c.size;
    }
    return at;
}

/// Whether a string can hold it.
constexpr bool is_text(std::string_view text) {
    return skip_while(text, 0, is_character) == text.size();
}

} // namespace quote::erlang::detail::lexical
