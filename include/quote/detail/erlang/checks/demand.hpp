#pragma once

#include "quote/core/error.hpp"
#include "quote/core/ref.hpp"

namespace quote::erlang::detail {

inline void demand(bool holds, const Ref& culprit, const char* message) {
    if (!holds) throw Error(culprit.location(), message);
}

/// Each element of `run` that is not a hole or a macro for whole clauses must pass `test`.
template <class Test>
void demand_each(const Ref& run, Test test, const char* message) {
    for (const Ref& element : run.elements()) {
        demand(element.is_hole() || is_any<MacroClause>(element) || test(element), element,
               message);
    }
}

} // namespace quote::erlang::detail
