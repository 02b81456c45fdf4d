#pragma once

#include "quote/erlang/ast/sorts.hpp"

namespace quote::erlang {

/// `A, B`: two or more expressions. A splice takes any guards, and multiplies out their `;`.
struct AllOf {
    static constexpr auto sorts = in(Sort::conjunction);
    List<Guard> tests{};
};

/// `A; B`: two or more conjunctions.
struct AnyOf {
    static constexpr auto sorts = in(Sort::guard);
    List<Guard> alternatives{};
};

struct CaseClause {
    static constexpr auto sorts = in(Sort::clause);
    Optional<Expr> pattern{};
    Optional<Guard> guard{};
    Exprs body{};
};

/// In a function its name is an atom's; in a fun it is a Var or nothing.
struct FunctionClause {
    static constexpr auto sorts = in(Sort::fun_clause);
    Optional<Label> name{};
    Exprs parameters{};
    Optional<Guard> guard{};
    Exprs body{};
};

/// `Class:Pattern:Stack when Guard -> Body`
struct Handler {
    static constexpr auto sorts = in(Sort::catch_clause);
    Optional<Expr> error_class{};
    Expr pattern;
    Optional<Expr> stack{};
    Optional<Guard> guard{};
    Exprs body{};
};

} // namespace quote::erlang
