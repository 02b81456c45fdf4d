// Skips what may hide a dollar, so that C++ can find a template's holes at compile time, where the
// lexer cannot run. A test holds the two together.
#pragma once

#include <cstddef>
#include <string_view>

#include "quote/core/holes.hpp"

namespace quote::erlang::lexical {

// What never ends takes the rest of the text.

constexpr std::size_t line_end(std::string_view text, std::size_t at) {
    return skip_bytes(text, at, [](char c) { return c != '\n'; });
}

/// Past any `\` or `\^`, which takes the byte after it.
constexpr std::size_t skip_escape(std::string_view text, std::size_t at) {
    if (byte_at(text, at) != '\\') return at;
    return at + (byte_at(text, at + 1) == '^' ? 2 : 1);
}

/// `at` is at the opening delimiter.
constexpr std::size_t delimited_end(std::string_view text, std::size_t at, bool has_escapes) {
    const char open = text[at];
    const char close = open == '(' ? ')' : is_among(open, "[{<") ? char(open + 2) : open;
    for (++at; at < text.size() && text[at] != close; ++at) {
        if (has_escapes) at = skip_escape(text, at);
    }
    return at + 1;
}

/// `fence` is three or more quotes, at `at`, and closes the string when it starts a line.
constexpr std::size_t fenced_end(std::string_view text, std::size_t at, std::string_view fence) {
    while ((at = line_end(text, at)) < text.size()) {
        for (++at; at < text.size() && text[at] != '\n';) {
            const CodePoint c = decode_utf8(text, at);
            if (c.size == 0 || (c.value > ' ' && c.value < 0x80) || c.value > 0xA0) break;
            at += c.size;
        }
        if (text.substr(at).starts_with(fence)) break;
    }
    return at + fence.size();
}

/// `at` is at a double quote, or at a tilde, which may start no string.
constexpr std::size_t string_end(std::string_view text, std::size_t at) {
    const std::size_t name = text[at] == '~' ? at + 1 : at;
    const std::size_t open = skip_bytes(text, name, [](char c) { return is_word(c) || c == '@'; });
    const std::size_t quotes = skip_bytes(text, open, [](char c) { return c == '"'; }) - open;
    if (quotes >= 3) return fenced_end(text, open, text.substr(open, quotes));
    if (!is_among(byte_at(text, open), "([{<\"'/|#`")) return at + 1;
    const std::string_view sigil = text.substr(name, open - name);
    return delimited_end(text, open, sigil.empty() || sigil == "b" || sigil == "s");
}

constexpr Step step(std::string_view text, std::size_t at) {
    const char c = text[at];
    std::size_t end = at + 1;
    if (c == '%') end = line_end(text, at);
    if (c == '\'') end = delimited_end(text, at, true);
    if (c == '"' || c == '~') end = string_end(text, at);
    if (c == '$') {
        // A character, in which each dollar is doubled.
        end = skip_escape(text, at + 2);
        end += byte_at(text, end) == '$' && byte_at(text, end + 1) == '$' ? 2 : 1;
    }
    return {end < text.size() ? end : text.size()};
}

} // namespace quote::erlang::lexical
