#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

inline void Printer::write(const AllOf& it) {
    open(Breaks::together, 0);
    separated(it.tests, ",");
    close();
}

inline void Printer::write(const AnyOf& it) {
    open(Breaks::together, 0);
    separated(it.alternatives, ";");
    close();
}

/// `Head when Guard -> Body`, where `head` writes the first part.
template <class Head>
void Printer::clause(Head head, const Ref& guard, const Exprs& body) {
    // The only clause of a fun breaks together with the fun's `end`.
    const bool has_own_box = here_.place.role != Role::only_clause;
    if (has_own_box) open(Breaks::together);
    head();
    guard ? between(" when", guard, "->") : text(" ->");
    body.size() > 1 ? newline() : space();
    stacked(body, ",");
    if (has_own_box) close();
}

inline void Printer::write(const CaseClause& it) {
    const auto head = [&] {
        const Ref& start = it.pattern ? it.pattern.ref() : it.guard.ref();
        start ? print(start) : text("true");
    };
    const Ref none;
    clause(head, it.pattern ? it.guard.ref() : none, it.body);
}

inline void Printer::write(const FunctionClause& it) {
    const auto head = [&] {
        if (it.name) name(it.name);
        enclosed("(", it.parameters, ")", it.name ? Packing::call : Packing::list);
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
    };
    clause(head, it.guard, it.body);
}

} // namespace quote::erlang::detail::printing
