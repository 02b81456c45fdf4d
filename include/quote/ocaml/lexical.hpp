// Skips what may hide a dollar, so that C++ can find a template's holes at compile time, where the
// lexer cannot run. A test holds the two together.
#pragma once

#include <cstddef>
#include <string_view>

#include "quote/core/holes.hpp"
#include "quote/core/text.hpp"
#include "quote/ocaml/version.hpp"

namespace quote::ocaml::lexical {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_high(char c) { return (c & 0x80) != 0; }
constexpr bool is_name_char(char c) { return is_word(c) || c == '\'' || is_high(c); }
constexpr bool is_delimiter_char(char c) { return is_lower(c) || c == '_' || is_high(c); }
constexpr bool is_operator_char(char c) { return is_among(c, "!$%&*+-./:<=>?@^|~"); }

// Beyond ASCII, names hold the letters of Latin-9.
constexpr bool is_wide_capital(char32_t c) {
    return (c >= U'À' && c <= U'Þ' && c != U'×') || std::u32string_view(U"ŒŠŸŽẞ").find(c) != npos;
}
constexpr bool is_wide_small(char32_t c) {
    return (c >= U'ß' && c <= U'ÿ' && c != U'÷') || std::u32string_view(U"œšž").find(c) != npos;
}

/// Whether `accent` joins the letter before it into one of those.
constexpr bool composes(char letter, char32_t accent) {
    constexpr std::u32string_view accents = U"\u0300\u0301\u0302\u0303\u0308\u030A\u030C\u0327";
    constexpr std::string_view letters[] = {"aeiou",  "aeiouy", "aeiou", "ano",
                                            "aeiouy", "a",      "sz",    "c"};
    const std::size_t index = accents.find(accent);
    return index != npos && is_letter(letter) &&
           is_among(static_cast<char>(letter | 0x20), letters[index]);
}

/// The `id` of `{id|...|id}` is lowercase, and before 5.3 is ASCII.
constexpr bool is_delimiter(std::string_view id, Version version) {
    for (std::size_t at = 0; at < id.size();) {
        const CodePoint c = decode_utf8(id, at);
        const bool is_wide = version >= Version{5, 3} && c.size > 1 &&
                             (is_wide_small(c.value) || (at > 0 && composes(id[at - 1], c.value)));
        if (!is_wide && !is_lower(id[at]) && id[at] != '_') return false;
        at += c.size;
    }
    return true;
}

/// The `name` of `{%name|...|}` is names with dots between, and before 5.3 is ASCII.
constexpr bool is_extension_name(std::string_view name, Version version) {
    char previous = '.';
    for (const char c : name) {
        if (is_high(c) && version < Version{5, 3}) return false;
        if (previous == '.' && !is_letter(c) && c != '_' && !is_high(c)) return false;
        previous = c;
    }
    return previous != '.';
}

// Each of these starts at its first byte. What never ends takes the rest of the text.

constexpr std::size_t string_end(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\') ++at;
    }
    return at + 1;
}

/// Of a character, or else of the quote alone.
constexpr std::size_t character_end(std::string_view text, std::size_t at) {
    const char first = byte_at(text, at + 1);
    const char second = byte_at(text, at + 2);
    std::size_t close = at + 2;
    if (first == '\'') return close;
    if (first == '\r') {
        close = skip_bytes(text, close, [](char c) { return c == '\r'; });
        if (byte_at(text, close++) != '\n') return at + 1;
    } else if (first == '\\' && is_among(second, "\\\"'ntbr ")) {
        ++close;
    } else if (first == '\\') {
        const unsigned base = second == 'o' ? 8 : second == 'x' ? 16 : 10;
        const auto is_valid = [&](char c) { return digit_value(c) < base; };
        close = at + (base == 8 ? 6 : 5);
        if (skip_bytes(text, at + (base == 10 ? 2 : 3), is_valid) != close) return at + 1;
    }
    return byte_at(text, close) == '\'' ? close + 1 : at + 1;
}

/// Of `{id|...|id}` or `{%name id|...|id}`, or else of the brace alone.
constexpr std::size_t quoted_end(std::string_view text, std::size_t at) {
    const std::size_t name = skip_bytes(text, at + 1, [](char c) { return c == '%'; });
    std::size_t id = name;
    if (name > at + 1) {
        id = skip_bytes(text, name, [](char c) { return is_name_char(c) || c == '.'; });
        if (name > at + 3 || !is_extension_name(text.substr(name, id - name), {})) return at + 1;
        id = skip_bytes(text, id, [](char c) { return is_among(c, " \t\f"); });
    }
    const std::size_t size = skip_bytes(text, id, is_delimiter_char) - id;
    if (byte_at(text, id + size) != '|' || !is_delimiter(text.substr(id, size), {})) return at + 1;
    for (at = id + size + 1; at < text.size(); ++at) {
        const bool may_close = text[at] == '|' && byte_at(text, at + size + 1) == '}';
        if (may_close && text.substr(at + 1, size) == text.substr(id, size)) break;
    }
    return at + size + 2;
}

/// Of a name, a string or a character, or else of one byte.
constexpr std::size_t unit_end(std::string_view text, std::size_t at) {
    const char c = text[at];
    if (is_letter(c) || c == '_' || is_high(c)) return skip_bytes(text, at, is_name_char);
    if (c == '"') return string_end(text, at);
    if (c == '\'') return character_end(text, at);
    return c == '{' ? quoted_end(text, at) : at + 1;
}

constexpr std::size_t comment_end(std::string_view text, std::size_t at) {
    for (std::size_t depth = 0; at < text.size();) {
        const bool opens = text[at] == '(' && byte_at(text, at + 1) == '*';
        const bool closes = text[at] == '*' && byte_at(text, at + 1) == ')';
        at = opens || closes ? at + 2 : unit_end(text, at);
        if (opens) ++depth;
        if (closes && --depth == 0) break;
    }
    return at;
}

constexpr Step step(std::string_view text, std::size_t at) {
    const char c = text[at];
    std::size_t end = at + 2;
    if (c == '(' && byte_at(text, at + 1) == '*') {
        end = comment_end(text, at);
    } else if (is_digit(c)) {
        end = skip_bytes(text, at, [](char next) { return is_word(next) || next == '.'; });
    } else if (!is_operator_char(c)) {
        end = unit_end(text, at);
    } else if (c != '$') {
        end = skip_bytes(text, at, [](char next) { return is_operator_char(next) && next != '$'; });
    }
    return {end < text.size() ? end : text.size()};
}

} // namespace quote::ocaml::lexical
