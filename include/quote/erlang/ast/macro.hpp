// What only text that was not preprocessed holds.
#pragma once

#include "quote/erlang/ast/sorts.hpp"

namespace quote::erlang {

/// `?NAME`, or when it is applied `?NAME(...)`.
struct MacroUse {
    static constexpr auto sorts = in(Sort::expr, Sort::type, Sort::atom);
    MacroName name;
    Flag applied{};
    List<Replacement> arguments{};
};

/// `??Argument`
struct Stringify {
    static constexpr auto sorts = in(Sort::expr);
    VariableName name;
};

/// Strings and macros side by side: `?MODULE_STRING ": "`.
struct Adjacent {
    static constexpr auto sorts = in(Sort::expr);
    Exprs parts{};
};

/// Macros work on tokens, so parentheses in and around them count: with `-define(N, 1 + 1)`,
/// `(?N) * 2` is 4 and `?N * 2` is 3.
struct Parenthesized {
    static constexpr auto sorts = in(Sort::expr);
    Expr inner;
};

struct ParenthesizedType {
    static constexpr auto sorts = in(Sort::type);
    Type inner;
};

/// The first argument of `?assertMatch(X when X > 0, f())`.
struct Guarded {
    static constexpr auto sorts = in(Sort::replacement);
    Expr pattern;
    Expr guard;
};

/// The body of `-define(GETTER(Name), Name() -> ok)`. A function's head is a Call here.
struct Clauses {
    static constexpr auto sorts = in(Sort::replacement);
    Clause clauses{};
};

struct Define {
    static constexpr auto sorts = in(Sort::form);
    MacroName name;
    Flag applied{};
    Exprs parameters{};
    Optional<Replacement> body{};
};

/// A MacroUse that stands among clauses or fields.
struct MacroClause {
    static constexpr auto sorts =
        in(Sort::fun_clause, Sort::clause, Sort::catch_clause, Sort::field, Sort::type_field);
    Expr use;
};

/// A MacroUse that stands for a whole form.
struct MacroForm {
    static constexpr auto sorts = in(Sort::form);
    Expr use;
};

/// A form that is Erlang only once it is preprocessed, with its full stop. Only the parser makes
/// one.
struct Verbatim {
    static constexpr auto sorts = in(Sort::form);
    Word<Sort::string> text;
};

} // namespace quote::erlang
