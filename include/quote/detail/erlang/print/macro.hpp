// What only text that was not preprocessed holds.
#pragma once

#include "quote/detail/erlang/print/printer.hpp"
#include "quote/detail/erlang/segments.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail::printing {

inline void Printer::macro_name(std::string_view word) {
    erlang::is_var(word) ? out_.verbatim(word) : atom(word);
}

inline void Printer::write(const MacroUse& it) {
    text("?");
    macro_name(it.name.chars());
    if (it.applied || it.arguments) enclosed("(", it.arguments, ")", Packing::call);
}

inline void Printer::write(const Stringify& it) {
    text("??");
    variable(it.name.chars());
}

inline void Printer::write(const Adjacent& it) {
    open(Breaks::together, 0);
    separated(it.parts, "");
    close();
}

template <Among<Parenthesized, ParenthesizedType> Node>
void Printer::write(const Node& it) {
    text("(");
    print(it.inner);
    text(")");
}

inline void Printer::write(const Guarded& it) {
    print(it.pattern);
    operand_after(" when", it.guard);
}

inline void Printer::write(const Clauses& it) { clauses(it.clauses); }

/// `X:8/little-signed` and not `X:8 / little - signed`; nothing if that would add parentheses.
inline Ref segment_in_macro(const Ref& node) {
    Ref segment = as_segment(node);
    const auto* typed = node_cast<TypedSegment>(segment);
    const bool is_bare = typed != nullptr && strength_of(typed->value) == Level::primary &&
                         strength_of(typed->size) == Level::primary;
    return is_bare ? segment : Ref();
}

inline void Printer::write(const Define& it) {
    text("-define(");
    macro_name(it.name.chars());
    if (it.applied || it.parameters) enclosed("(", it.parameters, ")");
    text(",");
    if (it.body) {
        const Ref segment = is_any<Clauses>(it.body) ? Ref() : segment_in_macro(it.body);
        open(hangs(it.body) ? Breaks::hanging : Breaks::together);
        space();
        out_.hang();
        print(segment ? segment : it.body.ref());
        cut(-indent);
        close();
    }
    text(").");
}

inline void Printer::write(const MacroClause& it) { print(it.use); }

inline void Printer::write(const MacroForm& it) {
    print(it.use);
    text(".");
}

inline void Printer::write(const Verbatim& it) { out_.verbatim(it.text.chars()); }

} // namespace quote::erlang::detail::printing
