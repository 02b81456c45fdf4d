// The constants that expressions and patterns share.
#pragma once

#include <algorithm>
#include <string>

#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/print/common.hpp"

namespace quote::ocaml::detail {

inline void append_escape(std::string& into, char c) {
    constexpr std::string_view named = "\n\t\r\b\\\"'";
    constexpr std::string_view letters = "ntrb\\\"'";
    const std::size_t index = named.find(c);
    into += '\\';
    if (index != std::string_view::npos) {
        into += letters[index];
    } else {
        into += formatted("{:03}", unsigned{static_cast<unsigned char>(c)});
    }
}

constexpr bool is_plain_in_string(char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

inline void Printer::string_contents(std::string_view value) {
    if (count_passing<is_plain_in_string>(value) == value.size()) {
        return text(value);
    }
    std::string spelled;
    for (std::size_t at = 0; at < value.size();) {
        const CodePoint point = decode_utf8(value, at);
        if (point.size > 1 ? is_printable(point.value) : is_plain_in_string(value[at])) {
            spelled += value.substr(at, point.size);
            at += point.size;
        } else {
            append_escape(spelled, value[at++]);
        }
    }
    out_.verbatim(spelled);
}

inline void Printer::string_literal(std::string_view value) {
    text("\"");
    string_contents(value);
    text("\"");
}

/// A string that does not fit goes on after a backslash, at each line end and between words. The
/// compiler skips the blanks that start the next line, so a space that is meant there is escaped.
inline void Printer::wrapped_string(std::string_view value) {
    out_.align(Breaks::together, 1);
    text("\"");
    for (std::size_t start = 0, at = 0; at <= value.size(); ++at) {
        const bool is_last = at + 1 >= value.size();
        const bool ends_word = !is_last && value[at] == ' ' && value[at + 1] != ' ';
        const bool ends_line = !is_last && value[at] == '\n' && value[at + 1] != '\n';
        if (!ends_word && !ends_line && at < value.size()) continue;
        string_contents(value.substr(start, at - start + (ends_line ? 1 : 0)));
        start = at + 1;
        if (ends_word) out_.fill(0, " \\");
        if (!ends_line) continue;
        const bool starts_blank = value[start] == ' ';
        out_.if_broken("\\");
        out_.cut(starts_blank ? -1 : 0);
        if (!starts_blank) continue;
        out_.if_broken("\\");
        ++at; // That space must stay beside its backslash.
    }
    text("\"");
    out_.close();
}

/// `{id|value|id}`, or nothing if the value would end it. Since 5.2 a line end loses one CR.
inline std::string quoted_string(std::string_view value, std::string_view id, Version version) {
    std::string spelled = formatted("{{{}|", id);
    const std::string closer = formatted("|{}}}", id);
    if (!lexical::is_delimiter(id, version) || value.find(closer) != std::string_view::npos)
        return {};
    for (const char c : value) {
        if (c == '\n' && spelled.back() == '\r' && version >= Version{5, 2}) spelled += '\r';
        spelled += c;
    }
    return spelled += closer;
}

template <Among<Integer, Float> Number>
void Printer::print(const Number& it, Position /*at*/) {
    is_negative(it) ? symbol(it.digits.chars()) : text(it.digits.chars());
    text(it.suffix.chars());
}

inline void Printer::print(const Char& it, Position /*at*/) {
    const auto c = static_cast<char>(it.code.number());
    std::string spelled = "'";
    if (c == '"' || (is_plain_in_string(c) && c != '\'')) {
        spelled += c;
    } else {
        append_escape(spelled, c);
    }
    text(spelled);
    text("'");
}

inline void Printer::print(const String& it, Position /*at*/) {
    const std::string_view value = it.value.chars();
    if (!it.delimiter) {
        return value.size() > options_.width / 4 ? wrapped_string(value) : string_literal(value);
    }
    const std::string spelled = quoted_string(value, it.delimiter.chars(), options_.version);
    spelled.empty() ? string_literal(value) : out_.verbatim(spelled);
}

inline void Printer::print(const Bool& it, Position /*at*/) { text(it.value ? "true" : "false"); }

inline void Printer::print(const Unit& /*it*/, Position /*at*/) { text("()"); }

inline void Printer::print(const Quoted& /*it*/, Position /*at*/) {
    out_.verbatim(current_->location().text());
}

} // namespace quote::ocaml::detail
