// What only a template holds, where the values decide what is built. A splice leaves none of these.
#pragma once

#include "quote/erlang/ast/sorts.hpp"

namespace quote::erlang {

/// `$parts$.` is whole forms or one function. In `name $parts$.` the clauses need no names.
struct OpenForm {
    static constexpr auto sorts = in(Sort::form);
    Optional<Name> name{};
    List<Tree<Sort::form_part>> parts{};
};

/// `$key$ => $value$` on its own is a MapField or a MapTypeField.
struct OpenField {
    static constexpr auto sorts = in(Sort::field);
    Replacement key;
    Hint at{};
    Flag exact{};
    Replacement value;
};

/// A chain of one operator, or of `=`, that has a `$list:` among its operands.
struct OpenChain {
    static constexpr auto sorts = in(Sort::expr);
    Symbol symbol;
    Exprs operands{};
};

/// The hole of `-ifdef($name$)` is an Atom or a Var.
struct OpenMacroName {
    static constexpr auto sorts = in(Sort::expr);
    MacroName name;
};

} // namespace quote::erlang
