#include "ocaml/support.hpp"

// clang-format off
TEST_CASE("matching ignores layout, and compares literals by value") {
    CHECK(match("expr", "$a$ + 16", "((x)) + (* c *) 0x10") == "x");
    CHECK(match("expr", "f 1.0 \"a\" '\\065' $a$", "f 1. {|a|} 'A' x") == "x");
    CHECK(match("expr", "$a$ + 1", "x + 1L") == "no");
    CHECK(match("expr", "$a$ + $a$", "f 1 + (f 0x1)") == "f 1 / f 0x1");
    CHECK(match("expr", "$a$ + $a$", "x + y") == "no");
    CHECK(match("expr", "$_$ + $_$", "x + y") == "x / y");
    CHECK(match("str_item", "let f = $e$", "let f x = 1") == "fun x -> 1");
    CHECK(match("expr", "fun $p$ -> $e$", "fun x y -> 1") == "no");
    CHECK(match("match_case", "$p$ -> $e$", "x when y -> z") == "no");
}

TEST_CASE("a sequence may hold one $list: among fixed elements") {
    CHECK(match("expr", "[ $a$; $list:b$; $c$ ]", "[1; 2; 3; 4]") == "1 / 2; 3 / 4");
    CHECK(match("expr", "[ $a$; $list:b$; $c$ ]", "[1]") == "no");
    CHECK(match("expr", "$h$ :: $t$", "[1; 2]") == "1 / [ 2 ]");
    CHECK(match("expr", "$f$ $list:xs$", "g 1 ~a") == "g / 1 ~a");
    CHECK(match("expr", "$tup:xs$", "1, 2") == "1; 2");
    CHECK(match("expr", "$tup:xs$", "1") == "no");
    CHECK(match("expr", "$list:xs$; $last$", "a; b; c") == "a; b / c");
    CHECK(match("expr", "$uid:c$ $list:xs$", "C (1, 2)") == "C / 1; 2");
    CHECK(match("patt", "C $list:xs$", "C").empty());
    CHECK(match("ctyp", "$list:ts$ -> $r$", "a -> b -> c") == "a; b / c");
    CHECK(match("str_item", "let $lid:f$ $list:ps$ = $e$", "let f = 1") == "f /  / 1");
    CHECK(match("str_item", "type $lid:t$ = $list:cs$", "type t = A | B of c") == "t / A | B of c");
    CHECK(match("str_item", "type $lid:t$ = $list:cs$", "type t = int") == "no");
    CHECK(match("constructor", "$uid:c$ of $list:ts$", "A") == "A / ");
    CHECK(refusal([] { match("expr", "[ $list:a$; $list:b$ ]", "[]"); }) == "in a match, a sequence may hold only one $list: hole");
}

TEST_CASE("a hole that stands alone for a group binds the whole run") {
    CHECK(match("expr", "match $e$ with $cs$", "match x with A -> 1 | B -> 2") == "x / A -> 1 | B -> 2");
    CHECK(match("str_item", "let $rec:r$ $bs$", "let rec a = 1 and b = 2") == "set / a = 1 and b = 2");
    CHECK(match("module_expr", "struct $is$ end", "struct open A open B end") == "open A\nopen B");
    CHECK(match("module_expr", "struct $is$ end", "struct end").empty());
    CHECK(match("str_item", "type t = { $fs$ }", "type t = { a : b; c : d }") == "a : b; c : d");
}

TEST_CASE("matching an application is the inverse of splicing one") {
    CHECK(match("expr", "$f$ $x$", "g 1 2") == "g 1 / 2");
    CHECK(match("expr", "$f$ $x$", "Some 1") == "Some / 1");
    CHECK(match("expr", "$lid:op$ $a$ $b$", "1 + 2") == "+ / 1 / 2");
    CHECK(match("expr", "g $x$", "g 1 2") == "no");
}

TEST_CASE("a tagged hole binds only its kind") {
    CHECK(match("expr", "$lid:x$", "a") == "a");
    CHECK(match("expr", "$lid:x$", "M.a") == "no");
    CHECK(match("expr", "$lid:x$", "A") == "no");
    CHECK(match("expr", "$id:x$", "M.a") == "M.a");
    CHECK(match("expr", "$uid:m$.$lid:x$", "M.a") == "M / a");
    CHECK(match("expr", "$id:m$.($e$)", "A.B.(1)") == "A.B / 1");
    CHECK(match("expr", "$str:s$", R"("a\tb")") == "a\tb");
    CHECK(match("expr", "$int:n$", "-0x10") == "-0x10");
    CHECK(match("expr", "$int:n$", "1L") == "no");
    CHECK(match("ctyp", "$lid:t$", "int list") == "no");
    CHECK(match("ctyp", "$a$ $id:t$", "int M.t") == "int / M.t");
    CHECK(match("expr", "[%name $e$]", "[%name 1]") == "1");
    CHECK(match("str_item", "$i$ [@@deriving $e$]", "type t [@@a] [@@deriving show]") == "type t [@@a] / show");
}
// clang-format on
