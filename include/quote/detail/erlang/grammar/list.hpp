// `[A | [B | [C]]]` is a chain, so a loop reads it, and it becomes `[A, B, C]`.
#pragma once

#include <span>
#include <vector>

#include "quote/detail/erlang/grammar/data.hpp"

namespace quote::erlang::detail::grammar {

/// Reads on after the first term of an expression, which is on top of the stack.
inline void resume_expr(Parser& parser, std::uint32_t begin);

/// Replaces a run of elements for each of the `openings`, and the tail above them, by one list.
/// The offsets of the brackets are kept as ListExpr describes.
inline void reduce_cells(Parser& parser, std::span<const std::uint32_t> openings, Ref closing) {
    const std::size_t base = parser.height() - 1 - openings.size();
    std::vector<Ref> brackets{std::move(closing)};
    std::uint32_t count = 0;
    const auto note = [&](std::uint32_t index, Ref offset) {
        brackets.insert(brackets.end(), {Ref::of_number(index), std::move(offset)});
    };
    for (std::size_t i = 0; i < openings.size(); ++i) {
        if (i > 0) note(count, Ref::of_number(openings[i]));
        count += static_cast<std::uint32_t>(parser.values_from(base)[i].elements().size());
    }
    Ref tail = parser.pop();
    if (const auto* inner = node_cast<ListExpr>(tail)) {
        const Ref opening = Ref::of_number(tail.span().begin);
        const auto known = inner->brackets.elements();
        brackets[0] = inner->elements ? known[0] : opening;
        note(count, opening);
        for (std::size_t i = 1; i < known.size(); i += 2) {
            note(known[i].number() + count, known[i + 1]);
        }
        parser.push(inner->elements);
        tail = inner->tail;
    }
    parser.reduce_run(base);
    parser.push(std::move(tail));
    parser.push(Ref::of_runs(brackets));
    parser.reduce<ListExpr>(openings.front());
}

/// Reads what follows the first elements of a list or a comprehension.
inline void finish_list(Parser& parser, std::uint32_t begin) {
    if (accept<sequence<ahead<"]">, nothing, marked<"]">>>(parser)) {
        return parser.reduce<ListExpr>(begin);
    }
    if (ending<ListComprehension, token<"||">, qualifiers, token<"]">>::match_after<exprs>(parser,
                                                                                           begin)) {
        return validate_top(parser);
    }
    if (!parser.skip("|"_t)) parser.expected(R"(",", "|" or "]")");
    expect<expr, marked<"]">>(parser);
    if (!is_any<ListExpr>(parser.top(1))) return parser.reduce<ListExpr>(begin);
    reduce_cells(parser, {&begin, 1}, parser.pop());
}

inline void read_list(Parser& parser) {
    if (parser.peek(1) == "]"_t) {
        return expect<node<ListExpr, token<"[">, nothing, nothing, marked<"]">>>(parser);
    }
    std::vector<std::uint32_t> openings;
    std::uint32_t begin = parser.offset();
    expect<token<"[">, exprs>(parser);
    while (parser.peek() == "|"_t && parser.peek(1) == "["_t && parser.peek(2) != "]"_t) {
        parser.skip();
        openings.push_back(std::exchange(begin, parser.offset()));
        expect<token<"[">, exprs>(parser);
    }
    finish_list(parser, begin);
    while (!openings.empty()) {
        // The inner list may be just the start of a tail: `[A | [B] ++ C]`.
        resume_expr(parser, begin);
        expect<marked<"]">>(parser);
        std::size_t still_open = openings.size() - 1;
        while (still_open > 0 && parser.skip("]"_t)) --still_open;
        reduce_cells(parser, std::span(openings).subspan(still_open), parser.pop());
        begin = openings[still_open];
        openings.resize(still_open);
    }
}

} // namespace quote::erlang::detail::grammar
