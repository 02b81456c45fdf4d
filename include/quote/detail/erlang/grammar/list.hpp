// `[A | [B | [C]]]` is a chain, so a loop reads it, and it becomes `[A, B, C]`.
#pragma once

#include <span>
#include <vector>

#include "quote/detail/erlang/grammar/data.hpp"

namespace quote::erlang::detail::grammar {

/// The rest of an expression whose first term was just read.
struct rest_of_expr;

/// A list up to its `|`.
struct ListStart {
    std::uint32_t opening = 0;
    Ref elements;
};

/// One list of the `starts` and the tail, with the brackets' offsets as ListExpr describes them.
inline Ref joined_list(Input& input, std::span<const ListStart> starts, Ref tail, Ref closing) {
    std::vector<Ref> runs;
    std::vector<Ref> merged;
    std::uint32_t count = 0;
    for (const ListStart& start : starts) {
        if (!runs.empty())
            merged.insert(merged.end(), {Ref::of_number(count), Ref::of_number(start.opening)});
        runs.push_back(start.elements);
        count += static_cast<std::uint32_t>(start.elements.elements().size());
    }
    if (const auto* inner = node_cast<ListExpr>(tail)) {
        const Ref opening = Ref::of_number(tail.span().begin);
        const auto known = inner->brackets.elements();
        closing = inner->elements ? known.front() : opening;
        merged.insert(merged.end(), {Ref::of_number(count), opening});
        for (std::size_t i = 1; i < known.size(); i += 2) {
            merged.insert(merged.end(), {Ref::of_number(known[i].number() + count), known[i + 1]});
        }
        runs.push_back(inner->elements);
        tail = inner->tail;
    }
    merged.insert(merged.begin(), std::move(closing));
    return input.make(input.span_from(starts.front().opening),
                      ListExpr{.elements = trust(Ref::of_runs(runs)),
                               .tail = trust(std::move(tail)),
                               .brackets = trust(Ref::of_runs(merged))});
}

/// A list whose tail may be another.
struct Cons : ListExpr {
    Ref finish(Input& input, Span span) {
        if (!tail.is<ListExpr>()) return input.make<ListExpr>(span, std::move(*this));
        const ListStart start{span.begin, elements};
        return joined_list(input, {&start, 1}, tail, brackets);
    }
};

struct closing_bracket : marked<&ListExpr::brackets, "]"> {};
struct list_ending
    : named<R"(",", "|" or "]")",
            sor<suffix<ListExpr, &ListExpr::elements, closing_bracket>,
                suffix<Cons, &ListExpr::elements, token<"|">, to<&ListExpr::tail, expr>,
                       closing_bracket>,
                valid<comprehension<ListComprehension, &ListComprehension::elements, "]">>>> {};

struct at_inner_list : at<tokens<"|", "[">, not_at<token<"]">>> {};

/// Reads on after the first elements of a chain, which starts at `begin`.
inline void read_chain(Input& input, std::uint32_t begin) {
    std::vector<ListStart> starts;
    while (accept<seq<at_inner_list, token<"|">>>(input, Yielding<Ref>{begin})) {
        starts.push_back({std::exchange(begin, input.offset()), input.pop()});
        accept<must<token<"[">, exprs>>(input, Yielding<Ref>{begin});
    }
    accept<must<list_ending>>(input, Yielding<Ref>{begin});
    while (!starts.empty()) {
        // The inner list may be just the start of a tail: `[A | [B] ++ C]`.
        accept<must<rest_of_expr, before<"]">>>(input, Yielding<Ref>{begin});
        Ref closing = next_offset(input);
        std::size_t still_open = starts.size();
        while (still_open > 0 && input.skip("]"_t)) --still_open;
        const auto closed = std::span(starts).subspan(still_open);
        input.push(joined_list(input, closed, input.pop(), std::move(closing)));
        starts.resize(still_open);
    }
}

struct list_expr : sor<node<ListExpr, seq<token<"[">, closing_bracket>>,
                       group<Ref, token<"[">, exprs,
                             if_must_else<at_inner_list, act<read_chain>, list_ending>>> {};

} // namespace quote::erlang::detail::grammar
