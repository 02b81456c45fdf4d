#pragma once

#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/detail/erlang/print/printer.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail::printing {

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

inline void Printer::name(const Ref& word) { word.is_text() ? atom(word.chars()) : print(word); }

inline void Printer::write(const Atom& it) { atom(it.name.chars()); }
inline void Printer::write(const Var& it) { variable(it.name.chars()); }
inline void Printer::write(const Integer& it) { text(it.digits.chars()); }

inline void Printer::write(const Float& it) {
    const std::string_view digits = it.digits.chars();
    const bool is_too_new = options_.version.otp < 28 && digits.find('#') != std::string_view::npos;
    is_too_new ? text(canonical_number(digits)) : text(digits);
}

inline void Printer::write(const Char& it) { out_.verbatim(character_literal(it.code.number())); }

/// A long text of several lines becomes one string for each, which Erlang joins again.
inline void Printer::write(const String& it) {
    std::string_view value = it.value.chars();
    const bool bytes = here_.place.role == Role::segment;
    const bool splits =
        value.size() > options_.width / 2 && !follows_lines_ && value.find('\n') < value.size() - 1;
    if (splits) open(Breaks::together, 0);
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

} // namespace quote::erlang::detail::printing
