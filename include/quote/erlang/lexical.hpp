// Where Erlang's strings, characters and comments end. The lexer and the search for holes both ask
// here. Each function returns npos for what never ends.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "quote/core/holes.hpp"

namespace quote::erlang::lexical {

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

inline constexpr auto ascii_name_chars = [] {
    std::array<bool, 256> table{};
    for (char32_t c = 0; c < 0x80; ++c) table[c] = is_name_char(c);
    return table;
}();

constexpr std::size_t name_end(std::string_view text, std::size_t at) {
    while (at < text.size() && ascii_name_chars[static_cast<unsigned char>(text[at])]) ++at;
    return (byte_at(text, at) & 0x80) != 0 ? skip_while(text, at, is_name_char) : at;
}

constexpr std::size_t line_end(std::string_view text, std::size_t at) {
    while (at < text.size() && text[at] != '\n') ++at;
    return at;
}

/// `at` is just past the opening delimiter.
constexpr std::size_t delimited_end(std::string_view text, std::size_t at, char close,
                                    bool escapes) {
    for (; at < text.size(); ++at) {
        if (text[at] == close) return at + 1;
        if (text[at] == '\\' && escapes) at += byte_at(text, at + 1) == '^' ? 2 : 1;
    }
    return npos;
}

/// A string in any of its spellings: `"a"`, `~b(a)`, or between lines of three or more quotes.
struct StringShape {
    bool has_sigil = false;
    std::string_view sigil;
    /// Where the opening delimiter begins, and its size; that is 0 when there is no delimiter.
    std::size_t opening = 0;
    std::size_t fence = 0;
    bool escapes = true;
    std::size_t end = npos;
};

constexpr char closing_delimiter(char opening) {
    constexpr std::string_view openings = "([{<\"'/|#`";
    constexpr std::string_view closings = ")]}>\"'/|#`";
    for (std::size_t i = 0; i < openings.size(); ++i) {
        if (openings[i] == opening) return closings[i];
    }
    return '\0';
}

constexpr std::size_t count_quotes(std::string_view text, std::size_t at) {
    return skip_while(text, at, [](char32_t c) { return c == '"'; }) - at;
}

constexpr std::size_t indentation_end(std::string_view text, std::size_t at) {
    return skip_while(text, at, [](char32_t c) { return c != '\n' && is_space(c); });
}

constexpr std::size_t fenced_end(std::string_view text, std::size_t at, std::size_t fence) {
    while ((at = line_end(text, at)) < text.size()) {
        at = indentation_end(text, at + 1);
        if (count_quotes(text, at) >= fence) return at + fence;
    }
    return npos;
}

/// `at` is at a double quote or a tilde.
constexpr StringShape string_shape(std::string_view text, std::size_t at, bool has_fences = true) {
    StringShape shape;
    shape.has_sigil = text[at] == '~';
    shape.opening = shape.has_sigil ? name_end(text, at + 1) : at;
    if (shape.has_sigil) shape.sigil = text.substr(at + 1, shape.opening - at - 1);
    shape.escapes = shape.sigil == "b" || shape.sigil == "s";
    const std::size_t quotes = count_quotes(text, shape.opening);
    if (has_fences && quotes >= 3) {
        shape.fence = quotes;
        shape.end = fenced_end(text, shape.opening, quotes);
    } else if (const char close = closing_delimiter(byte_at(text, shape.opening)); close != '\0') {
        shape.fence = 1;
        shape.escapes = shape.escapes || shape.sigil.empty();
        shape.end = delimited_end(text, shape.opening + 1, close, shape.escapes);
    }
    return shape;
}

/// `at` is just past the `$$` that opens a character in a template, where a dollar is doubled.
constexpr std::size_t template_character_end(std::string_view text, std::size_t at) {
    if (byte_at(text, at) == '\\') at += byte_at(text, at + 1) == '^' ? 2 : 1;
    return at + (byte_at(text, at) == '$' && byte_at(text, at + 1) == '$' ? 2 : 1);
}

constexpr Step step(std::string_view text, std::size_t at) {
    const std::string_view pair = text.substr(at, 2);
    if (pair == "<<") return {at + 2, Step::opens};
    if (pair == ">>") return {at + 2, Step::closes};
    if (pair == "->" || pair == "=>" || pair == "=<") return {at + 2};
    std::size_t end = at + 1;
    switch (text[at]) {
        case '%': end = line_end(text, at); break;
        case '$': end = template_character_end(text, at + 2); break;
        case '\'': end = delimited_end(text, at + 1, '\'', true); break;
        case '"':
        case '~':
            if (const StringShape shape = string_shape(text, at); shape.fence > 0) end = shape.end;
            break;
        default: break;
    }
    return {end < text.size() ? end : text.size()};
}

} // namespace quote::erlang::lexical
