#include "ocaml/support.hpp"

#include <algorithm>

// clang-format off
TEST_CASE("a name hole is pasted to the name that it touches") {
    const Ref point = word("point");
    CHECK(fill("str_item", "let encode_$lid:n$ j = $lid:n$_to_json j", point, point) == "let encode_point j = point_to_json j");
    CHECK(fill("expr", "$uid:m$_impl.get_$lid:a$_$lid:b$'", word("M"), word("x"), word("Y")) == "M_impl.get_x_Y'");
    CHECK(fill("expr", "f ~on_$lid:n$:1 ?at_$lid:n$ `Tag$int:i$", point, point, word("2")) == "f ~on_point:1 ?at_point `Tag2");
    CHECK(fill("ctyp", "'a_$lid:n$ $lid:a$$lid:b$", point, word("li"), word("st")) == "'a_point list");
    CHECK(fill("expr", "$id:p$_opt", word("List.find")) == "List.find_opt");
    CHECK(fill("expr", "f 'a'$lid:x$ 1 $lid:x$", point, point) == "f 'a' point 1 point");
}

TEST_CASE("a pasted name is checked as a whole") {
    CHECK(fill("expr", "$lid:n$_", word("type")) == "type_");
    CHECK(fill("expr", "ty$lid:n$", word("pe")).starts_with("error: \"type\" is a keyword"));
    CHECK(fill("expr", "a_$lid:n$", word("b c")).starts_with("error: \"a_b c\" is not a lowercase name"));
    CHECK(fill("expr", "a_$id:n$", read("ident", "M.x")) == "error: a part of a name is a string, but got a path");
}

TEST_CASE("a pasted hole binds the rest of the name") {
    CHECK(match("expr", "encode_$lid:n$", "encode_point") == "point");
    CHECK(match("expr", "encode_$lid:n$", "decode_point") == "no");
    CHECK(match("expr", "encode_$lid:n$", "encode_") == "no");
    CHECK(match("expr", "a$lid:n$a", "a") == "no");
    CHECK(match("expr", "$lid:a$_$lid:b$", "x_y_z") == "x / y_z");
    CHECK(match("expr", "$lid:a$_$lid:b$ $lid:a$", "x_y_z x_y") == "x_y / z / x_y");
    CHECK(match("expr", "$lid:a$$int:n$", "utf8x16") == "utf8x / 16");
    CHECK(match("expr", "$uid:m$_impl.x", "Map_impl.x") == "Map");
}

TEST_CASE("$list: as an operand is a chain of the operator") {
    const Ref two = all("expr", "a", "b || c");
    CHECK(fill("expr", "$list:xs$ && z", two) == "a && (b || c) && z");
    CHECK(fill("expr", "z - $list:xs$ - y", two) == "z - a - (b || c) - y");
    CHECK(fill("expr", "z * ($list:xs$ + y)", Ref()) == "z * y");
    CHECK(fill("expr", "$list:xs$ + $list:ys$ + z", Ref(), Ref()) == "z");
    CHECK(fill("expr", "$xs$ @ z", two) == "a @ (b || c) @ z");
    CHECK(fill("expr", "( + ) $list:xs$ z", two) == "( + ) a (b || c) z");
    CHECK(fill("expr", "x :: $list:xs$ :: y :: z", two) == "x :: a :: (b || c) :: y :: z");
    CHECK(match("expr", "$list:xs$ :: $last$ :: []", "[a; b; c]") == "a; b / c");
    CHECK(fill("patt", "x :: $list:ps$ :: _", all("patt", "A", "B")) == "x :: A :: B :: _");
    CHECK(fill("expr", "f ($list:xs$ + $list:ys$)", Ref(), Ref()) == "error: an operator needs an operand");
    CHECK(fill("expr", "$list:xs$ + z", read("argument", "~a")) == "error: expected an expression, but got an argument");
    CHECK(fill("expr", "- $list:xs$", two) == "error: a prefix operator takes one operand");

    CHECK(match("expr", "$list:xs$ && y && $z$", "a && b && y && c") == "a; b / c");
    CHECK(match("expr", "$x$ |> $list:fs$", "a |> f |> g") == "a / f; g");
    CHECK(match("expr", "$x$ |> $list:fs$", "a") == "a / ");
    CHECK(match("patt", "$list:ps$ :: $rest$", "a :: [b]") == "a; b / []");
}

TEST_CASE("a guard may be a list of tests") {
    CHECK(fill("match_case", "x when $list:tests$ -> 1", Ref()) == "x -> 1");
    CHECK(fill("match_case", "x when $list:tests$ -> 1", all("expr", "a", "b")) == "x when a && b -> 1");
    CHECK(fill("match_case", "x when $test$ -> 1", Ref()) == "x -> 1");
    CHECK(match("match_case", "$p$ when $list:tests$ -> 1", "x -> 1") == "x / ");
    CHECK(match("match_case", "$p$ when $list:tests$ -> 1", "x when a && b -> 1") == "x / a; b");
}

TEST_CASE("$list: gives labelled arrows and a functor's parameters") {
    const Ref arguments = read("arrow_argument", "x:int -> ?y:(a -> b) -> (c -> d)");
    CHECK(show(arguments) == "x:int -> ?y:(a -> b) -> (c -> d)");
    CHECK(fill("ctyp", "$list:xs$ -> r", arguments) == "x:int -> ?y:(a -> b) -> (c -> d) -> r");
    CHECK(fill("ctyp", "$list:xs$ -> r", read("field", "x : int")) == "x:int -> r");
    const auto documented = ml::arrow_argument<"x:int (** The size. *) -> y:int">();
    for (const Ref& tree : {documented.ref(), ml::sig_item<"val f : $list:xs$ -> r">(documented).ref()}) {
        const std::string shown = show(tree);
        CHECK((shown.find("x:int") < shown.find("(** The size. *)") && shown.find("(** The size. *)") < shown.find("->")));
    }
    CHECK(match("ctyp", "$list:xs$ -> unit -> $r$", "a -> ?b:c -> unit -> d") == "a -> ?b:c / d");

    const Ref parameters = read("functor_parameter", "(A : S) ()");
    CHECK(read("module_expr", fill("module_expr", "functor $list:ps$ -> M", parameters)) == read("module_expr", "functor (A : S) () -> M"));
    CHECK(fill("module_type", "functor $list:ps$ -> S", Ref()) == "S");
    CHECK(fill("str_item", "module F $list:ps$ (Z : T) = M", parameters) == "module F (A : S) () (Z : T) = M");
    CHECK(fill("sig_item", "module F $list:ps$ : T", parameters) == "module F (A : S) () : T");
    CHECK(match("str_item", "module F $list:ps$ (Z : T) = $m$", "module F (A : S) () (Z : T) = M") == "(A : S) () / M");
    CHECK(match("str_item", "module F $list:ps$ = $m$", "module F = M") == " / M");
}

TEST_CASE("$list: gives the names of derivers") {
    CHECK(fill("str_item", "type t [@@deriving $list:ns$]", run_of(word("show"), read("expr", "eq ~a"))) == "type t [@@deriving show, eq ~a]");
    CHECK(fill("str_item", "type t [@@deriving a, $list:ns$]", word("M.b")) == "type t [@@deriving a, M.b]");
    CHECK(fill("str_item", "type t [@@deriving $list:ns$]", Ref()) == "type t");
    CHECK(match("str_item", "type t [@@deriving $list:ns$]", "type t [@@deriving a, b]") == "a; b");
    CHECK(match("str_item", "type t [@@deriving $list:ns$]", "type t [@@deriving a]") == "a");
}

TEST_CASE("a spliced sequence goes on flat, and a long fold nests little") {
    CHECK(fill("expr", "$e$; c", read("expr", "a; b")) == "a;\nb;\nc");
    ml::Expr statements = ml::expr<"start ()">();
    ml::Expr call = ml::expr<"f">();
    for (int i = 0; i < 3000; ++i) {
        statements = ml::expr<"$e$; g $int:i$">("e"_h = statements, "i"_h = i);
        call = ml::expr<"$f$ $int:i$">("f"_h = call, "i"_h = i);
    }
    CHECK(read("expr", show(statements)) == statements);
    const auto numbers = quote::search<ml::Expr>(statements, [](const ml::Expr& it) { return it.is<ml::Integer>(); });
    REQUIRE(numbers.size() == 3000);
    CHECK(std::ranges::equal(numbers, call.as<ml::Apply>()->arguments.elements()));
}

TEST_CASE("parentheses around an application hide no match") {
    CHECK(match("expr", "List.map $f$ $l$", "(List.map f) xs") == "f / xs");
    CHECK(match("expr", "(List.map $f$) $l$", "List.map f xs") == "f / xs");
    CHECK(match("expr", "g (f 1 2 3) $x$", "g (((f 1) 2) 3) y") == "y");
    CHECK(match("expr", "$f$ $list:xs$", "(g 1) 2") == "g / 1; 2");
    CHECK(match("expr", "$f$ $a$ $b$", "(g 1 2) 3") == "g 1 / 2 / 3");
    CHECK(match("expr", "$f$ $a$ $b$", "(1 + 2) 3") == "no");
    CHECK(match("expr", "f [1; 2] $x$", "f (1 :: [2]) y") == "y");
}

TEST_CASE("[@$list:_$] takes any attributes or none") {
    CHECK(match("expr", "f $x$ [@$list:as$]", "f 1") == "1 / ");
    CHECK(match("expr", "f $x$ [@$list:as$]", "f 1 [@a] [@b]") == "1 / [@a] [@b]");
    CHECK(match("ctyp", "int [@$list:as$]", "int").empty());
    CHECK(match("expr", "f $x$ [@a]", "f 1") == "no");
}

TEST_CASE("a binding's annotation goes with its value") {
    CHECK(match("binding", "$lid:x$ = $e$", "h : int = 3") == "h / (3 : int)");
    CHECK(match("binding", "$lid:x$ = $e$", "h :> t = v") == "h / (v :> t)");
    CHECK(match("binding", "$lid:x$ = $e$", "h : 'a. 'a t = v") == "h / let h : 'a. 'a t = v in\nh");
    CHECK(match("binding", "$lid:x$ : $t$ = $e$", "h : int = 3") == "h / int / 3");
}

TEST_CASE("a walk over paths sees those of one name") {
    const auto items = quote::checked<ml::StrItem>(read("str_item", "open Old;; Old.f M.Old (x : Old.t)"));
    const auto renamed = quote::map<ml::Ident>(items, [](const ml::Ident& path) {
        return path.text() == "Old" ? ml::Ident("Lib.Old") : path;
    });
    CHECK(renamed == read("str_item", "open Lib.Old;; Lib.Old.f M.Old (x : Lib.Old.t)"));
    std::string seen;
    for (const auto& path : quote::search<ml::Ident>(read("expr", "fun x -> M.f (x : a list)"), [](const auto&) { return true; })) {
        seen += show(path) + " ";
    }
    CHECK(seen == "M.f M x a list ");
}
// clang-format on
