#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

inline void Printer::write(const AllOf& it) {
    out_.align(Breaks::as_needed, 0);
    separated(it.tests, ",");
    close();
}

inline void Printer::write(const AnyOf& it) {
    out_.align(Breaks::together, 0);
    separated(it.alternatives, ";");
    close();
}

/// `Head when Guard -> Body`, where `head` writes the first part.
template <class Head>
void Printer::clause(Head head, const Ref& guard, const Exprs& body) {
    // The only clause of a fun breaks together with the fun's `end`.
    const bool has_own_box = here_.place.role != Role::only_clause;
    if (has_own_box) open(Breaks::together);
    if (guard) open(Breaks::as_needed, 2);
    head();
    if (guard) {
        print(guard);
        close();
    }
    text(" ->");
    body.size() > 1 ? newline() : space();
    stacked(body, ",");
    if (has_own_box) close();
}

inline void Printer::when(const Ref& guard) {
    if (!guard) return;
    space();
    text("when ");
}

inline void Printer::write(const CaseClause& it) {
    const auto head = [&] {
        if (it.pattern) {
            print(it.pattern);
            when(it.guard);
        } else if (!it.guard) {
            text("true");
        }
    };
    clause(head, it.guard, it.body);
}

inline void Printer::write(const FunctionClause& it) {
    const auto head = [&] {
        if (it.name) name(it.name);
        enclosed("(", it.parameters, ")");
        when(it.guard);
    };
    clause(head, it.guard, it.body);
}

inline void Printer::write(const Handler& it) {
    const auto head = [&] {
        if (it.error_class) {
            print(it.error_class);
            text(":");
        }
        print(it.pattern);
        if (it.stack) {
            text(":");
            print(it.stack);
        }
        when(it.guard);
    };
    clause(head, it.guard, it.body);
}

} // namespace quote::erlang::detail::printing
