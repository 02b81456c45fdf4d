#pragma once

#include <algorithm>
#include <charconv>

#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/erlang/lexical.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

inline constexpr std::string_view escape_letters = "nrtvbfeds";
inline constexpr std::string_view escaped_codes = "\n\r\t\v\b\f\x1B\x7F ";

/// Reads up to `most` digits.
inline Character read_code(std::string_view text, std::size_t at, unsigned base, std::size_t most) {
    Character read{0, at};
    for (; read.end - at < most && digit_value(byte_at(text, read.end)) < base; ++read.end) {
        read.code = std::min<char32_t>(read.code * base + digit_value(text[read.end]), 0x110000);
    }
    read.is_valid = read.end > at && lexical::is_character(read.code);
    return read;
}

/// `at` is just past the backslash.
inline Character read_escape(std::string_view text, std::size_t at, Version version) {
    Character read = read_character(text, at, false, version);
    if (read.code >= '0' && read.code <= '7') return read_code(text, at, 8, 3);
    if (read.code == 'x' && byte_at(text, read.end) == '{') {
        read = read_code(text, at + 2, 16, text.size());
        return {read.code, read.end + 1, read.is_valid && byte_at(text, read.end) == '}'};
    }
    if (read.code == 'x') {
        read = read_code(text, at + 1, 16, 2);
        return {read.code, read.end, read.end == at + 3};
    }
    if (read.code == '^') {
        read = read_character(text, read.end, false, version);
        if (version.otp < 26) return {read.code & 31, read.end, read.is_valid};
        if (read.code == '?') return {0x7F, read.end, true};
        const bool is_control = (read.code >= '@' && read.code <= '_') || is_lower(read.code);
        return {read.code & 31, read.end, is_control};
    }
    const std::size_t letter = escape_letters.find(byte_at(text, at));
    if (letter != std::string_view::npos) read.code = static_cast<char32_t>(escaped_codes[letter]);
    return read;
}

QUOTE_API Character read_character(std::string_view text, std::size_t at, bool escapes,
                                   Version version) {
    if (at >= text.size()) return {0, text.size(), false};
    if (escapes && text[at] == '\\') return read_escape(text, at + 1, version);
    const CodePoint c = decode_utf8(text, at);
    return {c.value, at + std::max(c.size, 1U), c.size != 0 && lexical::is_character(c.value)};
}

QUOTE_API std::string code_escape(char32_t code) {
    char buffer[8];
    std::string digits(buffer, std::to_chars(buffer, buffer + 8, std::uint32_t{code}, 16).ptr);
    for (char& digit : digits) digit = is_lower(digit) ? static_cast<char>(digit & ~0x20) : digit;
    return code < 0x100 ? formatted("{}{}", code < 0x10 ? "\\x0" : "\\x", digits)
                        : formatted("\\x{{{}}}", digits);
}

inline void append_escape(std::string& out, char32_t code) {
    const std::size_t letter =
        code < 0x80 ? escaped_codes.find(static_cast<char>(code)) : std::string_view::npos;
    out += letter != std::string_view::npos ? formatted("\\{}", escape_letters[letter])
                                            : code_escape(code);
}

QUOTE_API void append_escaped(std::string& out, std::string_view text, char delimiter, bool bytes) {
    const auto is_plain = [&](char c) {
        return c >= ' ' && c <= '~' && c != delimiter && c != '\\';
    };
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t first = at;
        while (at < text.size() && is_plain(text[at])) ++at;
        out.append(text, first, at - first);
        if (at == text.size()) break;
        const CodePoint c = decode_utf8(text, at);
        if (!is_printable(c.value) || c.value == 0xA0 || (bytes && c.size > 1)) {
            append_escape(out, c.value);
        } else {
            if (c.size == 1) out += '\\';
            out.append(text, at, c.size);
        }
        at += std::max(c.size, 1U);
    }
}

inline std::string delimited(std::string_view text, char delimiter) {
    std::string literal(1, delimiter);
    append_escaped(literal, text, delimiter);
    return literal += delimiter;
}

QUOTE_API std::string string_literal(std::string_view text) { return delimited(text, '"'); }

QUOTE_API std::string atom_literal(std::string_view name) {
    return is_bare_atom(name) ? std::string(name) : delimited(name, '\'');
}

QUOTE_API std::string character_literal(char32_t code) {
    if (code == ' ') return "$\\s";
    std::string text;
    append_utf8(text, code);
    std::string literal = "$";
    append_escaped(literal, text, '\\');
    return literal;
}

/// `rest` follows the word "coding" and its colon.
inline bool names_latin1(std::string_view rest) {
    constexpr std::string_view latin1 = "latin-1";
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
    for (std::size_t i = 0; i < latin1.size(); ++i) {
        const char c = byte_at(rest, i);
        if ((is_upper(c) ? c | 0x20 : c) != latin1[i]) return false;
    }
    return digit_value(byte_at(rest, latin1.size())) == 36;
}

QUOTE_API bool declares_latin1(std::string_view text) {
    constexpr std::string_view word = "coding";
    text = text.substr(0, encoding_reach);
    for (int number = 0; number < 2; ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        for (auto at = line.find(word, line.find('%')); at < line.size();
             at = line.find(word, at)) {
            at = line.find_first_not_of(' ', at + word.size());
            if (byte_at(line, at) == ':' || byte_at(line, at) == '=') {
                return names_latin1(line.substr(at + 1));
            }
        }
    }
    return false;
}

QUOTE_API std::string latin1_to_utf8(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
    return text;
}

QUOTE_API std::string as_unicode(std::string_view bytes) {
    return lexical::is_text(bytes) ? std::string(bytes) : latin1_to_utf8(bytes);
}

} // namespace quote::erlang::detail
