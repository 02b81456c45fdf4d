#pragma once

#include "quote/erlang/ast/sorts.hpp"

namespace quote::erlang {

struct Atom {
    static constexpr auto sorts = in(Sort::expr, Sort::type);
    Name name;
};

struct Var {
    static constexpr auto sorts = in(Sort::expr, Sort::type, Sort::label);
    VariableName name;
};

/// The digits are as written: `16#FF`, `1_000`.
struct Integer {
    static constexpr auto sorts = in(Sort::expr, Sort::type);
    Word<Sort::integer> digits;
};

struct Float {
    static constexpr auto sorts = in(Sort::expr);
    Word<Sort::real> digits;
};

struct Char {
    static constexpr auto sorts = in(Sort::expr, Sort::type);
    Word<Sort::character> code;
};

struct String {
    static constexpr auto sorts = in(Sort::expr);
    Word<Sort::string> value;
};

} // namespace quote::erlang
