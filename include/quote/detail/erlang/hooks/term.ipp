// What `$term:` makes of values.
#pragma once

#include <vector>

#include "quote/detail/erlang/hooks/admit.hpp"
#include "quote/erlang/quotations.hpp"

namespace quote::erlang {

QUOTE_API Ref Terms::literal(HoleTag tag, Ref value) {
    return detail::literal(tag, Sort::expr, std::move(value));
}

QUOTE_API Ref Terms::none() { return detail::make_atom("undefined"); }

QUOTE_API Ref Terms::list(Ref run) {
    return detail::make({}, ListExpr{.elements = checked<Exprs>(std::move(run))});
}

QUOTE_API Ref Terms::tuple(Ref run) {
    return detail::make({}, Tuple{.elements = checked<Exprs>(std::move(run))});
}

QUOTE_API Ref Terms::map(const Ref& keys, const Ref& values) {
    std::vector<Ref> pairs;
    for (const Ref& key : keys.elements()) {
        const Ref& value = values.elements()[pairs.size()];
        pairs.push_back(
            detail::make({}, MapField{.key = checked<Expr>(key), .value = checked<Expr>(value)}));
    }
    return detail::make({}, Map{.fields = detail::trust(Ref::of_runs(pairs))});
}

} // namespace quote::erlang
