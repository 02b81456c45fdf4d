// Terms as `file:consult` reads them. Tuples and lists take no recursion here, since each element
// of a list in the abstract format is one level deeper.
#pragma once

#include <vector>

#include "quote/detail/erlang/grammar/expr.hpp"

namespace quote::erlang::detail::grammar {

/// A list or a tuple whose closing bracket is still to come.
struct OpenTerm {
    bool is_list;
    std::uint32_t begin;
    std::vector<Ref> elements{};

    Ref close(Input& input) {
        const ListStart start{begin, Ref::of_runs(elements)};
        if (!is_list) {
            if (!input.skip("}"_t)) input.expected_token("}");
            return input.make(input.span_from(begin), Tuple{.elements = trust(start.elements)});
        }
        Ref tail = input.skip("|"_t) ? kit::parse<expr>(input) : Ref();
        Ref closing = next_offset(input);
        if (!input.skip("]"_t)) input.expected_token("]");
        return joined_list(input, {&start, 1}, std::move(tail), std::move(closing));
    }
};

struct opens_term : sor<seq<token<"[">, not_at<token<"]">>>, seq<token<"{">, not_at<token<"}">>>> {
};

inline Ref read_term(Input& input) {
    for (std::vector<OpenTerm> open;;) {
        for (; is_at<opens_term>(input); input.skip()) {
            open.push_back({input.peek() == "["_t, input.offset()});
        }
        Ref term = kit::parse<named<"a term", expr>>(input);
        for (;; open.pop_back()) {
            if (open.empty()) return term;
            open.back().elements.push_back(std::move(term));
            if (input.skip(","_t)) break;
            term = open.back().close(input);
        }
    }
}

} // namespace quote::erlang::detail::grammar
