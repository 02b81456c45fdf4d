// The shapes that many nodes share.
#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

/// On one line if the box fits.
inline void Printer::separated(const Ref& run, std::string_view separator) {
    each(run, [&] {
        text(separator);
        space();
    });
}

/// Always on a line each.
inline void Printer::stacked(const Ref& run, std::string_view separator) {
    each(run, [&] {
        text(separator);
        newline();
    });
}

/// If one of them has its body below its head, all have.
inline void Printer::clauses(const Ref& run) {
    const bool are_several = run.elements().size() > 1;
    if (are_several) open(Breaks::rows, 0);
    stacked(run, ";");
    if (are_several) close();
}

/// `case X of`, or with a line for each of the three.
inline void Printer::between(std::string_view opening, const Ref& node, std::string_view closing) {
    open(Breaks::together);
    text(opening);
    space();
    print(node);
    space(-indent);
    text(closing);
    close();
}

/// Below the symbol, unless all of it fits beside it.
inline void Printer::operand_after(std::string_view symbol, const Ref& value) {
    text(symbol);
    open(Breaks::as_needed);
    space();
    print(value);
    close();
}

/// As `operand_after`, except that a call, or what hangs, starts beside the symbol.
inline void Printer::value_after(std::string_view symbol, const Ref& value) {
    if (!is_call(value) && !hangs(value)) return operand_after(symbol, value);
    text(symbol);
    open(Breaks::as_needed);
    hug();
    print(value);
    close();
}

/// As many on each line as fit.
inline void Printer::flowing(const Ref& run) {
    const auto all = run.elements();
    for (const Ref& element : all) {
        if (&element != &all.front()) {
            text(",");
            fill();
        }
        if (&element == &all.back() && hangs(element)) out_.hang();
        print(element);
    }
}

inline void Printer::enclosed(std::string_view opening, const Ref& run, std::string_view closing,
                              Packing packing, const Ref& tail) {
    const auto all = run.elements();
    const bool is_bare = all_are(run, [](const Ref& it) { return it.comments().empty(); });
    const bool flows = packing == Packing::tuple && is_bare && !opens_below(run);
    const bool is_one_name = is_bare && !tail && is_any<Atom, Var>(run);
    if (all.empty() || is_one_name || (flows && all.size() == 1)) {
        text(opening);
        if (run) print(run);
        return text(closing);
    }
    const bool may_hang = packing != Packing::list && is_bare && hangs(all.back());
    open(may_hang && !flows ? Breaks::hanging : Breaks::together);
    text(opening);
    if (flows) {
        flowing(run);
    } else {
        cut();
        for (const Ref& element : all) {
            const bool is_last = &element == &all.back();
            if (is_last && may_hang) out_.hang();
            print(element);
            if (is_last) break;
            text(",");
            space();
        }
        if (tail) {
            space();
            text("| ");
            print(tail);
        }
        cut(-indent);
    }
    text(closing);
    close();
}

} // namespace quote::erlang::detail::printing
