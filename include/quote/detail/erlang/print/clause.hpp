#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail {

inline void Printer::guard(const Ref& node) {
    if (!is_any<AllOf, AnyOf>(node)) return expr(node);
    out_.align(is_any<AllOf>(node) ? Breaks::as_needed : Breaks::together, 0);
    separated(node.fields()[0], is_any<AllOf>(node) ? "," : ";", &Printer::guard);
    close();
}

/// All up to the arrow.
inline void Printer::clause_head(const Ref& node) {
    const auto fields = node.fields();
    const Ref& test = fields[fields.size() - 2];
    if (test) open(Breaks::as_needed, 2);
    if (const auto* function = node_cast<FunctionClause>(node)) {
        if (function->name) name(function->name);
        enclosed("(", function->parameters, ")");
    } else if (const auto* handler = node_cast<Handler>(node)) {
        if (handler->error_class) {
            expr(handler->error_class);
            text(":");
        }
        expr(handler->pattern);
        if (handler->stack) {
            text(":");
            expr(handler->stack);
        }
    } else if (fields_of<CaseClause>(node).pattern) {
        expr(fields_of<CaseClause>(node).pattern);
    } else if (!test) {
        text("true");
    }
    if (test) {
        if (!is_any<CaseClause>(node) || fields_of<CaseClause>(node).pattern) {
            space();
            text("when ");
        }
        guard(test);
        close();
    }
    text(" ->");
}

inline void Printer::clause(const Ref& node) {
    if (is_any<MacroClause>(node)) return expr(fields_of<MacroClause>(node).use);
    const Ref& run = node.fields().back();
    enter(node);
    open(Breaks::together);
    clause_head(node);
    run.elements().size() > 1 ? newline() : space();
    body(run);
    close();
}

inline void Printer::clauses(const Ref& run) {
    each(run, &Printer::clause, [&] {
        text(";");
        newline();
    });
}

inline void Printer::body(const Ref& run) {
    each(run, &Printer::element, [&] {
        text(",");
        newline();
    });
}

} // namespace quote::erlang::detail
