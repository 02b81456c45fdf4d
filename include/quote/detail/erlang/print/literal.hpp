#pragma once

#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/detail/erlang/print/printer.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

/// True for most names, which then need no closer look.
inline bool is_ascii_name(std::string_view text) {
    bool is_plain = true;
    for (const char c : text) is_plain &= lexical::ascii_name_chars[static_cast<unsigned char>(c)];
    return is_plain;
}

inline void Printer::atom(std::string_view word) {
    const bool is_plain =
        is_lower(byte_at(word, 0)) && is_ascii_name(word) && find_fixed_token(word) == nullptr;
    is_plain ? text(word) : out_.verbatim(atom_literal(word));
}

inline void Printer::variable(std::string_view word) {
    is_ascii_name(word) ? text(word) : out_.verbatim(word);
}

inline void Printer::name(const Ref& word) {
    if (word.is_text()) return atom(word.chars());
    if (!is_any<QualifiedName, AnyRecord>(word)) return expr(word);
    require_syntax(word, options_.version);
    if (is_any<AnyRecord>(word)) return text("_");
    name(fields_of<QualifiedName>(word).module);
    text(":");
    name(fields_of<QualifiedName>(word).name);
}

inline void Printer::number(const Ref& node) {
    const std::string_view digits = node.fields()[0].chars();
    const bool is_too_new = is_any<Float>(node) && options_.version.otp < 28 &&
                            digits.find('#') != std::string_view::npos;
    is_too_new ? text(canonical_number(digits)) : text(digits);
}

/// A long text of several lines becomes one string for each, which Erlang joins again.
inline void Printer::string(std::string_view value, bool bytes) {
    const bool splits =
        value.size() > options_.width / 2 && !follows_lines_ && value.find('\n') < value.size() - 1;
    if (splits) out_.align(Breaks::together, 0);
    do {
        std::size_t size = value.size();
        if (splits) size = std::min(value.find_first_not_of('\n', value.find('\n')), size);
        buffer_ = '"';
        append_escaped(buffer_, value.substr(0, size), '"', bytes);
        out_.verbatim(buffer_ += '"');
        value.remove_prefix(size);
        if (!value.empty()) newline();
    } while (!value.empty());
    if (splits) close();
}

/// False when `node` is no literal.
inline bool Printer::literal(const Ref& node) {
    switch (node.kind()) {
        case kind_of<Var>: variable(fields_of<Var>(node).name.chars()); break;
        case kind_of<Atom>: atom(fields_of<Atom>(node).name.chars()); break;
        case kind_of<Integer>:
        case kind_of<Float>: number(node); break;
        case kind_of<Char>:
            out_.verbatim(character_literal(fields_of<Char>(node).code.number()));
            break;
        case kind_of<String>: string(fields_of<String>(node).value.chars()); break;
        default: return false;
    }
    return true;
}

} // namespace quote::erlang::detail
