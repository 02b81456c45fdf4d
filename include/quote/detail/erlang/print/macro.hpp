#pragma once

#include "quote/detail/erlang/print/printer.hpp"
#include "quote/detail/erlang/segments.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

inline void Printer::macro_name(std::string_view text) {
    erlang::is_var(text) ? out_.verbatim(text) : atom(text);
}

/// `X:8/little-signed` and not `X:8 / little - signed`; nothing if that would add parentheses.
inline Ref segment_in_macro(const Ref& node) {
    Ref segment = as_segment(node);
    const auto* typed = node_cast<TypedSegment>(segment);
    const bool is_bare = typed != nullptr && level_of(typed->value) == Level::primary &&
                         level_of(typed->size) == Level::primary;
    return is_bare ? segment : Ref();
}

inline void Printer::replacement(const Ref& node) {
    if (const auto* guarded = node_cast<Guarded>(node)) {
        expr(guarded->pattern);
        return value_after(" when", guarded->guard);
    }
    if (is_any<Clauses>(node)) return clauses(fields_of<Clauses>(node).clauses);
    has_sort(node, language(), Guard::field.sort) ? guard(node) : type(node);
}

inline void Printer::macro_syntax(const Ref& node) {
    switch (node.kind()) {
        case kind_of<MacroUse>: {
            const auto& use = fields_of<MacroUse>(node);
            text("?");
            macro_name(use.name.chars());
            if (use.applied || use.arguments) {
                enclosed("(", use.arguments, ")", &Printer::replacement);
            }
            return;
        }
        case kind_of<Stringify>:
            text("??");
            return variable(fields_of<Stringify>(node).name.chars());
        case kind_of<Adjacent>:
            out_.align(Breaks::as_needed, 0);
            separated(fields_of<Adjacent>(node).parts, "", &Printer::element);
            return close();
        case kind_of<Parenthesized>:
        case kind_of<ParenthesizedType>:
            text("(");
            replacement(node.fields()[0]);
            return text(")");
        case kinds::hole: return out_.verbatim(node.location().text());
        default: throw Error(node.location(), formatted("cannot print {} here", describe(node)));
    }
}

inline void Printer::define(const Define& node) {
    text("-define(");
    macro_name(node.name.chars());
    if (node.applied || node.parameters) enclosed("(", node.parameters, ")");
    if (const auto* body = node_cast<Clauses>(node.body)) {
        text(",");
        open(Breaks::together);
        space();
        clauses(body->clauses);
        close();
    } else if (const Ref bits = segment_in_macro(node.body)) {
        value_after(",", bits, &Printer::segment);
    } else {
        node.body ? value_after(",", node.body, &Printer::replacement) : text(", ");
    }
    text(")");
}

} // namespace quote::erlang::detail
