#pragma once

#include <algorithm>

#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

QUOTE_API std::string code_escape(char32_t code) {
    const std::uint32_t number = code;
    return code < 0x100 ? formatted("\\x{:02X}", number) : formatted("\\x{{{:X}}}", number);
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

QUOTE_API std::string latin1_to_utf8(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
    return text;
}

QUOTE_API std::string as_unicode(std::string_view bytes) {
    return lexical::is_text(bytes) ? std::string(bytes) : latin1_to_utf8(bytes);
}

} // namespace quote::erlang::detail
