#include "erlang/support.hpp"

// clang-format off
TEST_CASE("Erlang's names are pasted") {
    CHECK(to_string(erl::expr<"get_$atom:f$(X$int:n$, $var:v$@1, _$var:v$)">("f"_h = "x y", "n"_h = 2, "v"_h = "V")) == "'get_x y'(X2, V@1, _V)");
    CHECK(to_string(erl::expr<"[$$a|$atom:a$_$atom:a$]">("a"_h = "b")) == "[$a | b_b]");
    CHECK(to_string(erl::expr<"?MAX_$var:v$ + #r_$atom:a$.f_$atom:a$">("v"_h = "N", "a"_h = "b")) == "?MAX_N + #r_b.f_b");
    CHECK(refusal([] { erl::expr<"X$atom:a$">("a"_h = "-"); }).starts_with("\"X-\" is not a variable's name"));
    std::string rest;
    CHECK(erl::expr<"get_$atom:f$()">.match(read_expr("'get_é x'()"), "f"_h = rest));
    CHECK(rest == "é x");
    CHECK(!erl::expr<"get_$atom:f$()">.match(read_expr("set_x()"), "f"_h = rest));
}

TEST_CASE("Erlang's operators chain a $list:") {
    const erl::Exprs two = erl::exprs<"A, B orelse C">();
    CHECK(to_string(erl::expr<"$list:xs$ andalso Z">("xs"_h = two)) == "A andalso (B orelse C) andalso Z");
    CHECK(to_string(erl::expr<"Z - $list:xs$ - Y">("xs"_h = two)) == "Z - A - (B orelse C) - Y");
    CHECK(to_string(erl::expr<"$list:xs$ = f()">("xs"_h = erl::exprs<"A, {B}">())) == "A = {B} = f()");
    CHECK(to_string(erl::expr<"$list:xs$ + $list:xs$ + Z">("xs"_h = erl::Exprs())) == "Z");
    CHECK(refusal([&] { erl::expr<"$list:xs$ < Z">("xs"_h = two); }) == "comparisons do not chain");
    erl::Exprs bound;
    CHECK(erl::expr<"$list:xs$ ++ Y ++ Z">.match(read_expr("A ++ B ++ Y ++ Z"), "xs"_h = bound));
    CHECK(bound == erl::exprs<"A, B">());
}
// clang-format on
