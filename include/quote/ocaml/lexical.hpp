// Where OCaml's strings, characters and comments end. The lexer, the search for holes and the
// printing of comments all ask here. Each function returns npos for what never ends.
#pragma once

#include <cstddef>
#include <string_view>

#include "quote/core/holes.hpp"

namespace quote::ocaml::lexical {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_high(char c) { return (c & 0x80) != 0; }
constexpr bool is_name_char(char c) { return is_word(c) || c == '\'' || is_high(c); }

constexpr bool is_operator_char(char c) {
    switch (c) {
        // clang-format off
        case '!': case '$': case '%': case '&': case '*': case '+': case '-': case '.': case '/':
        case ':': case '<': case '=': case '>': case '?': case '@': case '^': case '|': case '~':
            return true;
        // clang-format on
        default: return false;
    }
}

template <class Test>
constexpr std::size_t skip_while(std::string_view text, std::size_t at, Test test) {
    while (at < text.size() && test(text[at])) ++at;
    return at;
}

/// `at` is at the opening quote.
constexpr std::size_t string_end(std::string_view text, std::size_t at) {
    for (++at; at < text.size(); ++at) {
        if (text[at] == '"') return at + 1;
        if (text[at] == '\\') ++at;
    }
    return npos;
}

/// `at` is at a quote, which may not start a character at all; then the result is `at`.
constexpr std::size_t character_end(std::string_view text, std::size_t at) {
    std::size_t close = at + 2;
    const char first = byte_at(text, at + 1);
    if (first == '\\') {
        const char escape = byte_at(text, at + 2);
        close = at + (escape == 'o' ? 6 : escape == 'x' || is_digit(escape) ? 5 : 3);
        if (close > at + 3 && skip_while(text, at + 2, is_word) != close) return at;
    } else if (first == '\r') {
        close = skip_while(text, at + 1, [](char c) { return c == '\r'; });
        if (byte_at(text, close++) != '\n') return at;
    }
    return first != '\'' && byte_at(text, close) == '\'' ? close + 1 : at;
}

/// The opening of `{id|...|id}` or `{%name id|...|id}`.
struct QuotedOpening {
    std::string_view extension;
    std::size_t percents = 0;
    std::string_view delimiter;
    /// Where the contents begin; 0 when this is no quoted string.
    std::size_t contents = 0;
};

/// `at` is at a brace.
constexpr QuotedOpening quoted_opening(std::string_view text, std::size_t at) {
    QuotedOpening opening;
    std::size_t next = skip_while(text, ++at, [](char c) { return c == '%'; });
    opening.percents = next - at;
    if (opening.percents > 0) {
        at = skip_while(text, next, [](char c) { return is_name_char(c) || c == '.'; });
        opening.extension = text.substr(next, at - next);
        if (opening.percents > 2 || at == next || opening.extension.back() == '.') return {};
        at = skip_while(text, at, [](char c) { return c == ' ' || c == '\t' || c == '\f'; });
    }
    next = skip_while(text, at, [](char c) { return is_lower(c) || c == '_' || is_high(c); });
    if (byte_at(text, next) != '|') return {};
    opening.delimiter = text.substr(at, next - at);
    opening.contents = next + 1;
    return opening;
}

constexpr std::size_t quoted_end(std::string_view text, const QuotedOpening& opening) {
    const std::size_t size = opening.delimiter.size();
    for (std::size_t at = opening.contents; at < text.size(); ++at) {
        if (text[at] == '|' && byte_at(text, at + size + 1) == '}' &&
            text.substr(at + 1, size) == opening.delimiter) {
            return at + size + 2;
        }
    }
    return npos;
}

/// Skips a name, a string, a quoted string or a character, or else one byte.
constexpr std::size_t unit_end(std::string_view text, std::size_t at) {
    const char c = text[at];
    if (is_letter(c) || c == '_') return skip_while(text, at, is_name_char);
    if (c == '"') return string_end(text, at);
    if (c == '\'' && byte_at(text, at + 1) == '\'') return at + 2;
    if (c == '\'' && character_end(text, at) > at) return character_end(text, at);
    if (c == '{') {
        const QuotedOpening opening = quoted_opening(text, at);
        if (opening.contents != 0) return quoted_end(text, opening);
    }
    return at + 1;
}

/// `at` is at "(*".
constexpr std::size_t comment_end(std::string_view text, std::size_t at) {
    for (std::size_t depth = 0; at < text.size();) {
        const char c = text[at];
        if (c == '(' && byte_at(text, at + 1) == '*') {
            ++depth;
            at += 2;
        } else if (c == '*' && byte_at(text, at + 1) == ')') {
            at += 2;
            if (--depth == 0) return at;
        } else {
            at = c == ' ' ? at + 1 : unit_end(text, at);
        }
    }
    return npos;
}

constexpr Step step(std::string_view text, std::size_t at) {
    const char c = text[at];
    std::size_t end = at + 2;
    if (c == '(' && byte_at(text, at + 1) == '*') {
        end = comment_end(text, at);
    } else if (is_digit(c)) {
        end = skip_while(text, at, [](char next) { return is_word(next) || next == '.'; });
    } else if (!is_operator_char(c)) {
        end = unit_end(text, at);
    } else if (c != '$') {
        end = skip_while(text, at, [](char next) { return is_operator_char(next) && next != '$'; });
        const std::string_view symbol = text.substr(at, end - at);
        if (symbol == ">>" || symbol.starts_with(">>::")) return {at + 2, Step::closes};
    }
    return {end < text.size() ? end : text.size()};
}

} // namespace quote::ocaml::lexical
