// Names, paths, literals and attributes.
#pragma once

#include <algorithm>
#include <string>

#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/ocaml/print/lines.hpp"
#include "quote/detail/ocaml/print/printer.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::ocaml::detail {

/// Each node that may nest passes here.
inline void Printer::enter(const Ref& node) {
    if (stack_is_low()) throw Error(node.location(), too_deep);
    if (options_.line_directives) out_.direct(node.span(), line_directive);
    current_ = &node;
}

inline void Printer::require(const Ref& node, Version needed, std::string_view what) const {
    if (options_.version >= needed) return;
    throw Error(node.location(),
                formatted("{} needs OCaml {}.{}", what, needed.major, needed.minor));
}

inline void Printer::keyword(std::string_view word) {
    text(word);
    const Decoration pending = std::exchange(decoration_, {});
    if (pending.extension != nullptr) {
        symbol("%");
        out_.verbatim(pending.extension->chars());
    }
    if (pending.attributes == nullptr) return;
    for (const Ref& each : pending.attributes->elements()) attribute("[@", each);
}

/// Symbols with no space before them, unless they would join those before.
inline void Printer::symbol(std::string_view spelling) {
    const char before = out_.last();
    if ((lexical::is_operator_char(before) && before != ':') || before == '#') text(" ");
    text(spelling);
    if (spelling.back() == ':') text(" ");
}

inline void Printer::name(const Ref& word) {
    const std::string_view spelling = word.chars();
    // Before raw names, only a label could be `_`.
    if (!is_upper(spelling[0]) && lexical::keyword_kind(spelling, options_.version) != 0 &&
        (spelling != "_" || options_.version >= Version{5, 2})) {
        require(*current_, {5, 2}, formatted("the keyword {} as a name", quote::quoted(spelling)));
        text("\\#");
    }
    if (std::none_of(spelling.begin(), spelling.end(), lexical::is_high)) return text(spelling);
    if (lexical::name_end(spelling, 0, options_.version) != spelling.size()) {
        throw Error(current_->location(), formatted("this release of OCaml cannot read the name {}",
                                                    quote::quoted(spelling)));
    }
    out_.verbatim(spelling);
}

inline bool is_written_as_operator(std::string_view name) {
    if (!is_word(name[0])) return !lexical::is_high(name[0]);
    return (name[0] == 'l' || name[0] == 'a' || name[0] == 'm' || name[0] == 'o') &&
           is_operator(name);
}

inline void Printer::value_name(const Ref& word) {
    if (!is_written_as_operator(word.chars())) return name(word);
    text("( ");
    text(word.chars());
    text(" )");
}

inline void Printer::constructor_name(const Ref& word) {
    const std::string_view spelling = word.chars();
    if (spelling == "::") return text("( :: )");
    lexical::is_high(spelling[0]) ? name(word) : text(spelling);
}

inline void Printer::module_name(const Ref& word) { word ? name(word) : text("_"); }

inline void Printer::path(const Ref& node, void (Printer::*last)(const Ref&)) {
    if (node.is_text()) return (this->*last)(node);
    if (stack_is_low()) throw Error(node.location(), too_deep);
    path(node.fields()[0]);
    if (is_any<Dot>(node)) {
        text(".");
        return (this->*last)(node.fields()[1]);
    }
    text("(");
    path(node.fields()[1]);
    text(")");
}

// Literals

inline void append_escape(std::string& into, unsigned char c) {
    constexpr std::string_view named = "\n\t\r\b\\\"'";
    constexpr std::string_view letters = "ntrb\\\"'";
    const std::size_t index = named.find(static_cast<char>(c));
    into += '\\';
    if (index != lexical::npos) {
        into += letters[index];
    } else {
        for (const int unit : {100, 10, 1}) into += static_cast<char>('0' + c / unit % 10);
    }
}

constexpr bool is_plain_in_string(char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

inline void Printer::string_literal(std::string_view value) {
    if (std::all_of(value.begin(), value.end(), [](char c) { return is_plain_in_string(c); })) {
        text("\"");
        text(value);
        return text("\"");
    }
    std::string spelled = "\"";
    for (std::size_t at = 0; at < value.size();) {
        const CodePoint point = decode_utf8(value, at);
        const bool is_readable =
            point.size > 1 ? is_printable(point.value) : is_plain_in_string(value[at]);
        is_readable ? void(spelled += value.substr(at, point.size))
                    : append_escape(spelled, static_cast<unsigned char>(value[at]));
        at += is_readable ? point.size : 1;
    }
    out_.verbatim(spelled + "\"");
}

/// `{id|value|id}`, or nothing if the value would end it. Since 5.2 a line end loses one CR.
inline std::string quoted_string(std::string_view value, std::string_view id, Version version) {
    const std::string closer = formatted("|{}}}", id);
    const bool is_delimiter =
        lexical::quoted_opening(formatted("{{{}|", id), 0).contents == id.size() + 2;
    if (!is_delimiter || value.find(closer) != lexical::npos) return {};
    std::string spelled = formatted("{{{}|", id);
    for (const char c : value) {
        if (c == '\n' && spelled.back() == '\r' && version >= Version{5, 2}) spelled += '\r';
        spelled += c;
    }
    return spelled + closer;
}

inline std::string character_literal(std::uint32_t code) {
    std::string spelled = "'";
    const auto c = static_cast<char>(code);
    const bool is_plain = c == '"' || (is_plain_in_string(c) && c != '\'');
    is_plain ? void(spelled += c) : append_escape(spelled, static_cast<unsigned char>(code));
    return spelled + "'";
}

inline bool is_negative(const Ref& node) {
    return is_any<Integer, Float>(node) && node.fields()[0].chars()[0] == '-';
}

/// What is the same in expressions and patterns. False for any other node.
inline bool Printer::literal(const Ref& node) {
    switch (node.kind()) {
        case kind_of<Integer>:
        case kind_of<Float>:
            is_negative(node) ? symbol(node.fields()[0].chars()) : text(node.fields()[0].chars());
            text(node.fields()[1].chars());
            return true;
        case kind_of<String>: {
            const auto& it = fields_of<String>(node);
            const std::string spelled =
                it.delimiter
                    ? quoted_string(it.value.chars(), it.delimiter.chars(), options_.version)
                    : "";
            spelled.empty() ? string_literal(it.value.chars()) : out_.verbatim(spelled);
            return true;
        }
        case kind_of<Char>: text(character_literal(node.fields()[0].number())); return true;
        case kind_of<Bool>: text(node.fields()[0] ? "true" : "false"); return true;
        case kind_of<Unit>: text("()"); return true;
        case kind_of<Extension>: attribute("[%", node); return true;
        case kind_of<Quoted>: out_.verbatim(node.location().text()); return true;
        default: return false;
    }
}

// Attributes

/// Any node whose first fields are a name and a payload.
inline void Printer::attribute(const char* opener, const Ref& node) {
    out_.align(Breaks::as_needed, 2);
    text(opener);
    out_.verbatim(node.fields()[0].chars());
    payload(node.fields()[1]);
    text(out_.last() == '>' || out_.last() == '|' ? " ]" : "]");
    out_.close();
}

inline void Printer::attributes(const Ref& run, const char* opener) {
    for (const Ref& each : run.elements()) {
        out_.space();
        attribute(opener, each);
    }
}

inline void Printer::payload(const Ref& node) {
    enter(node);
    const auto fields = node.fields();
    text(is_any<ItemsPayload>(node) ? "" : is_any<PatternPayload>(node) ? "?" : ":");
    if (!fields[0]) return;
    out_.space();
    if (is_any<TypePayload>(node)) return type(fields[0]);
    if (!is_any<PatternPayload>(node)) {
        return items(fields[0], is_any<ItemsPayload>(node) ? Sort::str_item : Sort::sig_item);
    }
    pattern(fields[0]);
    if (fields[1]) {
        out_.space();
        text("when ");
        expression(fields[1]);
    }
}

} // namespace quote::ocaml::detail
