// Operators, calls and the expressions that hold clauses.
#pragma once

#include "quote/erlang/ast/sorts.hpp"

namespace quote::erlang {

struct Match {
    static constexpr auto sorts = in(Sort::expr);
    Expr pattern;
    Expr value;
};

/// Any operator but `=`.
struct Infix {
    static constexpr auto sorts = in(Sort::expr);
    Expr left;
    Symbol symbol;
    Expr right;
    Hint at{};
};

struct Prefix {
    static constexpr auto sorts = in(Sort::expr);
    Symbol symbol;
    Expr operand;
};

struct Catch {
    static constexpr auto sorts = in(Sort::expr);
    Expr body;
};

struct Call {
    static constexpr auto sorts = in(Sort::expr);
    Expr function;
    Exprs arguments{};
};

/// `m:f`
struct Remote {
    static constexpr auto sorts = in(Sort::expr);
    Expr module;
    Hint at{};
    Expr function;
};

struct Block {
    static constexpr auto sorts = in(Sort::expr);
    Exprs body{};
};

/// Its clauses have a guard and no pattern.
struct If {
    static constexpr auto sorts = in(Sort::expr);
    Clause clauses{};
};

struct Case {
    static constexpr auto sorts = in(Sort::expr);
    Expr subject;
    Clause clauses{};
};

struct Receive {
    static constexpr auto sorts = in(Sort::expr);
    Clause clauses{};
    Optional<Expr> timeout{};
    Exprs after{};
};

struct Try {
    static constexpr auto sorts = in(Sort::expr);
    Exprs body{};
    Clause clauses{};
    CatchClause handlers{};
    Exprs after{};
};

struct Maybe {
    static constexpr auto sorts = in(Sort::expr);
    MaybeStep body{};
    Hint at{};
    Clause otherwise{};
};

/// `Pattern ?= Value`
struct MaybeMatch {
    static constexpr auto sorts = in(Sort::maybe_step);
    Expr pattern;
    Hint at{};
    Expr value;
};

struct Fun {
    static constexpr auto sorts = in(Sort::expr);
    FunClause clauses{};
};

/// `fun f/1`
struct LocalFun {
    static constexpr auto sorts = in(Sort::expr);
    Hint at{};
    Label name;
    Expr arity;
};

/// `fun m:f/1`
struct RemoteFun {
    static constexpr auto sorts = in(Sort::expr);
    Hint module_at{};
    Label module;
    Hint name_at{};
    Label name;
    Expr arity;
};

} // namespace quote::erlang
