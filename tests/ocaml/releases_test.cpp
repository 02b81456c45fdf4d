// What OCaml 5.4 and 5.5 added, in templates and under each release.
#include "ocaml/support.hpp"

namespace {

constexpr ml::Version v4_13{4, 13};
constexpr ml::Version v5_3{5, 3};
constexpr ml::Version v5_4{5, 4};

std::string printed(const Ref& tree, ml::Version version) {
    return std::string(quote::trim(ml::to_string(tree, {.version = version, .reformat = true})));
}

/// Checks that the release before refuses the text, and the tree, with this message.
void needs(const std::string& text, ml::Version before, std::string_view message) {
    CAPTURE(text);
    CHECK(refusal([&] { read("str_item", text, before); }) == message);
    CHECK(refusal([&] { printed(read("str_item", text), before); }) == message);
}

std::string lexing(const std::string& text, ml::Version version = {}) {
    return refusal([&] { read("str_item", text, version); });
}

bool groups_as(const std::string& text, const std::string& grouped, ml::Version version = {}) {
    return read("expr", text, version) == read("expr", grouped, version);
}

} // namespace

TEST_CASE("an older release refuses each new form, and names the one that has it") {
    needs("let _ = ~x, y", v5_3, "a labelled tuple needs OCaml 5.4");
    needs("let x, ~y = p", v5_3, "a labelled tuple needs OCaml 5.4");
    needs("let x, .. = p", v5_3, R"(a tuple pattern with ".." needs OCaml 5.4)");
    needs("type t = x:a * b", v5_3, "a labelled tuple needs OCaml 5.4");
    needs("type t = a * y:b", v5_3, "a labelled tuple needs OCaml 5.4");
    needs("type +-'a t", v5_3, "bivariance needs OCaml 5.4");
    needs("type t = external \"a\"", v5_4, "an external type needs OCaml 5.5");
    needs("type t = a -> (module M : S) -> M.t", v5_4, "a module as a parameter needs OCaml 5.5");
    needs("type t = a -> ('a. 'a) -> b", v5_4, "a polymorphic parameter needs OCaml 5.5");
    needs("let f ~(g : 'a. 'a) = g", v5_4, "a polymorphic parameter needs OCaml 5.5");
    needs("let _ = let type t in a", v5_4, "this local item needs OCaml 5.5");
    needs("let _ = let module rec M : S = N in a", v5_4, "this local item needs OCaml 5.5");
    CHECK_THAT(lexing("let _ = let exception E = F in a", v5_4), ContainsSubstring("OCaml 5.5"));
    CHECK_THAT(lexing("let _ = let open M [@@a] in a", v5_4), ContainsSubstring("OCaml 5.5"));
    CHECK(lexing("let _ = a [@b.effect]", v5_3) ==
          R"(the keyword "effect" in a name needs OCaml 5.4)");
}

TEST_CASE("holes in labelled tuples") {
    const Ref a = read("expr", "f a");
    CHECK(fill("expr", "(~$l$:$e$, $rest$)", word("x"), a, a) == "(~x:(f a), f a)");
    CHECK(fill("expr", "(~$lid:l$, 1)", word("x")) == "(~x, 1)");
    CHECK(fill("expr", "(~x, $list:rest$)", read("argument", "~y:1 z")) == "(~x, ~y:1, z)");
    CHECK(fill("expr", "(~$list:all$)", read("argument", "~y:1 z")) == "(~y:1, z)");
    CHECK(fill("expr", "(~$list:all$)", read("argument", "y z")) == "(y, z)");
    CHECK(fill("expr", "(~$list:all$)", Ref()) == "()");
    CHECK(fill("patt", "(~$list:all$)", read("parameter", "~x ~y:1")) == "~x, ~y:1");
    CHECK(fill("patt", "$list:all$, ..", read("parameter", "~x")) == "~x, ..");
    CHECK(fill("patt", "$list:all$, ..", Ref()) == "_");
    CHECK(fill("patt", "a, b, $..:more$", Ref()) == "a, b");
    CHECK(fill("patt", "$p$", read("expr", "~x, ~y:(Some 1)")) == "~x, ~y:(Some 1)");
    CHECK(fill("ctyp", "$l$:$t$ * int", word("x"), read("ctyp", "a * b")) == "x:(a * b) * int");
    CHECK(fill("ctyp", "(~$list:all$)", read("arrow_argument", "x:a -> b")) == "x:a * b");
    CHECK(fill("ctyp", "$t$ -> r", read("ctyp", "x:a * b")) == "(x:a * b) -> r");
    CHECK(fill("expr", "(~x, $list:rest$)", Ref()) ==
          "error: a tuple with a label needs a second element");
    CHECK(fill("expr", "(~x, $list:rest$)", read("argument", "?y")) ==
          "error: a tuple's element has a plain label or none");
    CHECK(fill("patt", "(~$list:all$)", read("parameter", "a (type t)")) ==
          "error: a tuple's element has a plain label or none");
}

TEST_CASE("a template with no label matches no labelled tuple") {
    CHECK(match("expr", "($a$, $b$)", "~x, y") == "no");
    CHECK(match("ctyp", "($list:all$)", "x:a * b") == "no");
    CHECK(match("expr", "(~$l$:$e$, $list:rest$)", "~x, 1, ~z:2") == "x / x / 1 ~z:2");
    CHECK(match("expr", "(~$list:all$)", "1, 2") == "1; 2");
    CHECK(match("ctyp", "(~$list:all$)", "x:a * b") == "x:a -> b");
    CHECK(match("patt", "$a$, $b$, $..:more$", "~x, y, ..") == "~x / y / set");
    CHECK(match("patt", "$a$, $b$, $..:more$", "x, y") == "x / y / ");
}

TEST_CASE("holes in the forms of 5.5") {
    const Ref a = word("a");
    const Ref t = read("ctyp", "'a -> 'a");
    CHECK(fill("ctyp", "($list:vs$. $t$) -> r", a, t) == "('a. 'a -> 'a) -> r");
    CHECK(fill("ctyp", "l:($list:vs$. $t$) -> r", Ref(), t) == "l:('a -> 'a) -> r");
    CHECK(fill("expr", "fun ~(f : $list:vs$. $t$) -> f", a, t) == "fun ~(f : 'a. 'a -> 'a) -> f");
    CHECK(fill("expr", "fun ~(f : $list:vs$. $t$) -> f", Ref(), t) == "fun ~(f : 'a -> 'a) -> f");
    CHECK(fill("ctyp", "(module $m$ : $s$) -> r", word("M"), read("module_type", "S")) ==
          "(module M : S) -> r");
    CHECK(fill("str_item", "type t = external $str:name$", a) == "type t = external \"a\"");
    CHECK(fill("expr", "let type $list:all$ in e", read("type_decl", "t = int")) ==
          "let type t = int in\ne");
    CHECK(fill("expr", "let type $list:all$ in e", Ref()) == "e");
    CHECK(fill("expr", "let exception $c$ in e", read("constructor", "E = F")) ==
          "let exception E = F in\ne");
    CHECK(match("expr", "let type $d$ in $e$", "let type t = A in A") == "t = A / A");
    CHECK(match("ctyp", "(module $m$ : $s$) -> $r$", "(module M : S) -> M.t") == "M / S / M.t");
}

TEST_CASE("a local open, module or exception is one node in every release") {
    for (const char* text :
         {"let open! M in e", "let module M = N in e", "let exception E of t in e"}) {
        CHECK(read("expr", text) == read("expr", text, v4_13));
    }
    CHECK(match("expr", "let open $m$ in $e$", "let (** a *) open M in e") == "M / e");
    const Ref extended = read("expr", "let open%a M in e", v4_13);
    CHECK(extended == read("expr", "let%a open M in e"));
    CHECK(printed(extended, v4_13) == "let open%a M in\ne");
    CHECK(printed(extended, {}) == "let%a open M in\ne");
    CHECK(read("expr", "let open[@a] M in e", v5_4) == read("expr", "let[@a] open M in e"));
    CHECK(show(read("expr", "let open M [@@a] in e")) == "let open[@a] M in\ne");
}

TEST_CASE("since 5.2, what follows a function goes on from the construct that it ends") {
    CHECK(groups_as("let x = a in function _ -> . + b", "(let x = a in function _ -> .) + b"));
    CHECK(
        groups_as("let x = a in function _ -> . + b", "let x = a in (function _ -> .) + b", v4_13));
    CHECK(groups_as("let x = a in function _ -> b; ; c", "(let x = a in function _ -> b); c"));
    CHECK(groups_as("a + function _ -> ., b", "a + ((function _ -> .), b)"));
    CHECK(groups_as("- function _ -> ., b", "(- function _ -> .), b"));
}

TEST_CASE("a binding keeps an exception pattern in parentheses anywhere in its tuple") {
    CHECK(show(read("str_item", "let (a, exception E) = b")) == "let (a, exception E) = b");
}

TEST_CASE("each release has its own quoted strings and letters") {
    const std::string wrong = "in this release, no quoted string opens like this";
    CHECK(lexing("let _ = {é|a|é}", v5_3) == "no error");
    CHECK(lexing("let _ = {é|a|é}", v4_13) == wrong);
    CHECK(lexing("let _ = {É|a|É}") == wrong);
    CHECK(lexing("let _ = {%a..b|a|}") == wrong);
    CHECK(lexing("(* {é| *)", v4_13) == "no error");
    CHECK_THAT(lexing("(* {é| *)", v5_3), ContainsSubstring("never ends"));
    CHECK(lexing("(* é'\"' *)", v5_3) == "no error");
    CHECK_THAT(lexing("(* é'\"' *)", v5_4), ContainsSubstring("never ends"));
    CHECK(lexing("let e\u0301 = 1") == "no error");
    CHECK_THAT(lexing("let q\u0301 = 1"), ContainsSubstring("cannot stand here"));
    CHECK(printed(read("expr", "[%a.effect.if]"), v5_3) == "[%a.\\#effect.if]");
    CHECK(printed(read("expr", "{%mod||}"), {}) == "[%\\#mod {||}]");
    CHECK(printed(read("expr", "{%a.mod x|b|x}"), v4_13) == "{%a.mod x|b|x}");
    CHECK_THAT(lexing("let _ = {%a\x9F|b|}"), ContainsSubstring("is not a name"));
    CHECK_THAT(refusal([] { printed(read("expr", "[%é]"), v4_13); }),
               ContainsSubstring("cannot read"));
    CHECK(printed(read("expr", "{é|a|é}"), v4_13) == "\"a\"");
}
