// The shapes that many nodes share.
#pragma once

#include <algorithm>

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

/// Whether `node` can start on the line of what precedes it, and go on below: `X = [`.
inline bool hangs(const Ref& node) {
    return is_any<Call, Tuple, ListExpr, Binary, Map, MapUpdate, Record, RecordUpdate, Fun,
                  ListComprehension, BinaryComprehension, MapComprehension, MapType, RecordType>(
        node);
}

inline bool is_small(const Ref& node) {
    if (!node.comments().empty()) return false;
    if (const auto* prefix = node_cast<Prefix>(node)) {
        return is_any<Integer, Float>(prefix->operand);
    }
    if (const auto* string = node_cast<String>(node)) return string->value.chars().size() <= 24;
    return is_any<Atom, Var, Integer, Float, Char>(node) || is_name_and_arity(node);
}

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

inline void Printer::value_after(std::string_view symbol, const Ref& value, int by) {
    text(symbol);
    open(Breaks::as_needed, by);
    hangs(value) ? hug() : space();
    print(value);
    close();
}

/// Elements that do not fit on one line get one each; small ones fill their lines. A last one that
/// hangs stays with those before it:
///
///     {ok, [
///         ...
///     ]}
inline void Printer::enclosed(std::string_view opening, const Ref& run, std::string_view closing,
                              const Ref& tail) {
    const auto elements = run.elements();
    if (elements.empty() || (elements.size() == 1 && !tail && is_small(run))) {
        text(opening);
        if (run) print(run);
        return text(closing);
    }
    const Ref& last = elements.back();
    const bool starts_small = std::all_of(elements.begin(), elements.end() - 1, is_small);
    const bool last_hangs = starts_small && elements.size() <= 3 && !tail && hangs(last) &&
                            last.comments().empty() &&
                            (elements.size() == 1 || !is_any<Call>(last));
    open(last_hangs ? Breaks::as_needed : Breaks::together);
    text(opening);
    if (last_hangs) {
        each(run, [&] {
            text(",");
            hug();
        });
    } else {
        const bool fills = starts_small && is_small(last);
        cut();
        if (fills) open(Breaks::as_needed, 0);
        separated(run, ",");
        if (fills) close();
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
