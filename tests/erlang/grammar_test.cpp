#include "quote/detail/erlang/grammar/form.hpp"
#include "support/analyze.hpp"
#include "support/catch.hpp"

namespace quote::erlang::detail::grammar {

/// Every rule that a text may start with, and the one that only an action calls.
struct any_root
    : sor<template_forms, exprs, any_type, guard, any_clauses, fun_clauses, catch_clauses,
          any_fields, signatures, segments, qualifiers, maybe_steps, rest_of_expr> {};

} // namespace quote::erlang::detail::grammar

TEST_CASE("Erlang's grammar has no cycle that reads nothing") {
    CHECK(TAO_PEGTL_NAMESPACE::analyze<quote::erlang::detail::grammar::any_root>() == 0);
}
