// The literals that `$term:` gives. A map is a list of pairs, and a struct is a tuple.
#pragma once

#include "quote/ocaml/ast.hpp"

struct quote::Syntax<quote::ocaml::Sort>::Terms {
    using Result = ocaml::Expr;

    QUOTE_API static Ref integer(const Ref& digits);
    QUOTE_API static Ref real(const Ref& digits);
    QUOTE_API static Ref string(const Ref& text);
    QUOTE_API static Ref character(const Ref& code);
    QUOTE_API static Ref boolean(const Ref& flag);
    QUOTE_API static Ref none();
    QUOTE_API static Ref some(const Ref& value);
    QUOTE_API static Ref list(const Ref& run);
    QUOTE_API static Ref tuple(const Ref& run);
    QUOTE_API static Ref map(const Ref& keys, const Ref& values);
};
