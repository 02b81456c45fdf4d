#include "ocaml/support.hpp"

namespace {
const Ref none;
const Ref set = Ref::of_flag(true);
Ref e(const char* text) { return read("expr", text); }
Ref p(const char* text) { return read("patt", text); }
Ref t(const char* text) { return read("ctyp", text); }
} // namespace

// clang-format off
TEST_CASE("a spliced tree gets the parentheses that it needs") {
    CHECK(fill("expr", "$a$ * $b$", e("1 + 2"), e("f x")) == "(1 + 2) * f x");
    CHECK(fill("expr", "f $a$ $b$", e("-1"), e("Some x")) == "f (-1) (Some x)");
    CHECK(fill("expr", "$a$+$b$", e("a"), e("b")) == "a + b");
    CHECK(fill("expr", "!$a$.x", e("!r")) == "! !r.x");
    CHECK(fill("expr", "-$a$", e("1")) == "~-1");
    CHECK(fill("expr", "$a$; b", e("fun x -> x")) == "(fun x -> x);\nb");
    CHECK(fill("expr", "if a then $b$ else c", e("if x then y")) == "if a then (if x then y) else c");
    CHECK(fill("expr", "function A -> $a$ | B -> 2", e("match x with _ -> 1")) == "function A -> ( match x with _ -> 1) | B -> 2");
    CHECK(fill("patt", "Some $a$ :: $b$", p("A | B"), p("x as y")) == "Some (A | B) :: (x as y)");
    CHECK(fill("ctyp", "$a$ list -> $b$", t("a * b"), t("a -> b")) == "(a * b) list -> a -> b");
    CHECK(fill("constructor", "C of $a$", t("a * b")) == "C of (a * b)");
    CHECK(fill("expr", "a $$ $b$", e("b")) == "a $ b");
}

TEST_CASE("$list: stands in every sequence of expressions") {
    const Ref two = all("expr", "a", "b + 1");
    CHECK(fill("expr", "f $list:xs$ z", two) == "f a (b + 1) z");
    CHECK(fill("expr", "[ z; $list:xs$ ]", two) == "[ z; a; b + 1 ]");
    CHECK(fill("expr", "[|$list:xs$|]", two) == "[| a; b + 1 |]");
    CHECK(fill("expr", "($list:xs$)", two) == "(a, b + 1)");
    CHECK(fill("expr", "(z, $list:xs$)", two) == "(z, a, b + 1)");
    CHECK(fill("expr", "$tup:xs$", two) == "(a, b + 1)");
    CHECK(fill("expr", "$seq:xs$", two) == "a;\nb + 1");
    CHECK(fill("expr", "begin $list:xs$ end", two) == "a;\nb + 1");
    CHECK(fill("expr", "$list:xs$; z", two) == "a;\nb + 1;\nz");
    CHECK(fill("expr", "C $list:xs$", two) == "C (a, b + 1)");
    CHECK(fill("expr", "C ($list:xs$)", two) == "C (a, b + 1)");
    CHECK(fill("expr", "`C $tup:xs$", two) == "`C (a, b + 1)");
    CHECK(fill("expr", "fun $list:ps$ -> 1", all("parameter", "a", "~b", "(type t)")) == "fun a ~b (type t) -> 1");
    CHECK(fill("expr", "f $list:xs$", all("argument", "~a:1 ?b c")) == "f ~a:1 ?b c");
    CHECK(fill("expr", "{ $list:fs$ }", all("rec_binding", "a = 1", "b; M.c = 2")) == "{ a = 1; b; M.c = 2 }");
    CHECK(fill("expr", "{ r with $list:fs$; z = 0 }", all("rec_binding", "a = 1")) == "{ r with a = 1; z = 0 }");
    CHECK(fill("expr", "{< $list:fs$ >}", all("rec_binding", "a = 1")) == "{< a = 1 >}");
    CHECK(fill("expr", "try x with $list:cs$ | _ -> 0", all("match_case", "A -> 1", "B -> 2")) == "try x with A -> 1 | B -> 2 | _ -> 0");
    CHECK(fill("expr", "let rec $list:bs$ in z", all("binding", "a = 1", "f x = 2")) == "let rec a = 1 and f x = 2 in\nz");
    CHECK(fill("expr", "let* $list:bs$ in z", all("binding", "a = 1", "b = 2")) == "let* a = 1 and* b = 2 in\nz");
    CHECK(fill("expr", "a.%{$list:xs$}", two) == "a.%{a; b + 1}");
    CHECK(fill("expr", "object $list:ms$ end", all("class_str_item", "method m = 1")) == "object\n  method m = 1\nend");
}

TEST_CASE("$list: stands in every sequence of patterns and types") {
    const Ref patterns = all("patt", "A", "_");
    CHECK(fill("patt", "[ $list:ps$ ]", patterns) == "[ A; _ ]");
    CHECK(fill("patt", "[| $list:ps$ |]", patterns) == "[| A; _ |]");
    CHECK(fill("patt", "($list:ps$)", patterns) == "A, _");
    CHECK(fill("patt", "C $list:ps$", patterns) == "C (A, _)");
    CHECK(fill("patt", "$uid:c$ ($list:ps$)", word("C"), patterns) == "C (A, _)");
    CHECK(fill("patt", "B | $list:ps$", patterns) == "B | A | _");
    CHECK(fill("patt", "{ $list:fs$; _ }", all("patt_field", "a", "b = 1")) == "{ a; b = 1; _ }");
    CHECK(fill("match_case", "$list:ps$ -> 1", patterns) == "A | _ -> 1");

    const Ref types = all("ctyp", "a", "b -> c");
    CHECK(fill("ctyp", "($list:ts$) t", types) == "(a, b -> c) t");
    CHECK(fill("ctyp", "z * $list:ts$", types) == "z * a * (b -> c)");
    CHECK(fill("ctyp", "$tup:ts$", types) == "a * (b -> c)");
    CHECK(fill("ctyp", "($list:ts$)", types) == "a * (b -> c)");
    CHECK(fill("ctyp", "$list:ts$ -> r", types) == "a -> (b -> c) -> r");
    CHECK(fill("ctyp", "[> $list:cs$ ]", all("constructor", "`A", "`B of a * b")) == "[> `A | `B of a * b ]");
    CHECK(fill("ctyp", "[ $list:cs$ ]", all("constructor", "A")).starts_with("error: A is a constructor, but"));
    CHECK(fill("ctyp", "[< `A of $list:ts$ ]", types) == "[< `A of a & b -> c ]");
    CHECK(fill("ctyp", "< $list:fs$; .. >", all("field", "m : a")) == "< m : a ; .. >");
    CHECK(fill("constructor", "C of $list:ts$", types) == "C of a * (b -> c)");
    CHECK(fill("constructor", "C : $list:ts$ -> t", types) == "C : a * (b -> c) -> t");
    CHECK(fill("constructor", "C of { $list:fs$ }", all("field", "a : b")) == "C of { a : b }");
}

TEST_CASE("$list: stands in every sequence of declarations") {
    const Ref constructors = all("constructor", "A", "B of int");
    CHECK(fill("str_item", "type t = $list:cs$", constructors) == "type t = A | B of int");
    CHECK(fill("str_item", "type t = | $list:cs$ | Z", constructors) == "type t = A | B of int | Z");
    CHECK(fill("str_item", "type t = $cs$", constructors) == "type t = A | B of int");
    CHECK(fill("str_item", "type t += $list:cs$", constructors) == "type t += A | B of int");
    CHECK(fill("str_item", "type t = { $list:fs$ }", all("field", "a : b; mutable c : d")) == "type t = { a : b; mutable c : d }");
    CHECK(fill("str_item", "type ($list:ps$) t", all("ctyp", "'a", "_")) == "type ('a, _) t");
    CHECK(fill("str_item", "type $list:ds$", all("type_decl", "a", "b = c")) == "type a\nand b = c");
    CHECK(fill("str_item", "let f $list:ps$ = 1", all("patt", "a", "b, c")) == "let f a (b, c) = 1");
    CHECK(fill("str_item", "let a = 1;; $list:is$", all("str_item", "open A open B")) == "let a = 1\n\nopen A\nopen B");
    CHECK(fill("str_item", "module rec $list:ms$", all("module_binding", "A : S = X", "B : S = Y")) == "module rec A : S = X\nand B : S = Y");
    CHECK(fill("str_item", "external f : a = $list:ns$", run_of(word("a"), word("\""))) == R"(external f : a = "a" "\"")");
    CHECK(fill("module_type", "S with $list:cs$", all("with_constr", "type t = u", "module M = N")) == "S with type t = u and module M = N");
    CHECK(fill("module_type", "sig $is$ end", all("sig_item", "val a : b")) == "sig\n  val a : b\nend");
    CHECK(fill("class_expr", "[$list:ts$] c $list:xs$", all("ctyp", "a", "b"), all("expr", "x")) == "[a, b] c x");
    CHECK(fill("class_str_item", "val a = 1;; $ms$", all("class_str_item", "val b = 2")) == "val a = 1\nval b = 2");
    CHECK(fill("class_type", "object $list:ms$ end", all("class_sig_item", "method m : a")) == "object\n  method m : a\nend");
}

TEST_CASE("empty and single lists have a defined result") {
    CHECK(fill("expr", "$tup:xs$", none) == "()");
    CHECK(fill("expr", "($list:xs$)", e("a")) == "a");
    CHECK(fill("patt", "$tup:xs$", none) == "()");
    CHECK(fill("ctyp", "$tup:xs$", none) == "unit");
    CHECK(fill("ctyp", "($list:xs$) t", none) == "t");
    CHECK(fill("expr", "$seq:xs$", none) == "()");
    CHECK(fill("expr", "f $list:xs$", none) == "f");
    CHECK(fill("expr", "C $list:xs$", none) == "C");
    CHECK(fill("patt", "C $list:xs$", none) == "C");
    CHECK(fill("expr", "fun $list:ps$ -> 1", none) == "1");
    CHECK(fill("expr", "let $list:bs$ in z", none) == "z");
    CHECK(fill("expr", "{ r with $list:fs$ }", none) == "r");
    CHECK(fill("constructor", "C of $list:ts$", none) == "C");
    CHECK(fill("str_item", "type t = $list:cs$", none) == "type t = |");
    CHECK(fill("str_item", "type t = $cs$", none) == "type t = |");
    CHECK(fill("str_item", "let f $list:ps$ : t = 1", none) == "let f : t = 1");
    CHECK(fill("str_item", "let $list:bs$;; type $list:ds$", none, none).empty());
    CHECK(fill("module_type", "S with $list:cs$", none) == "S");
    CHECK(fill("expr", "match x with $list:cs$", none) == "error: a match needs a case");
    CHECK(fill("expr", "{ $list:fs$ }", none) == "error: a record needs a field");
    CHECK(fill("str_item", "type t = { $list:fs$ }", none) == "error: a record needs a field");
}

TEST_CASE("a name's hole stands wherever a name does") {
    const Ref x = word("x");
    const Ref m = word("M");
    CHECK(fill("expr", "f ~$lid:a$ ~$lid:b$:1 ?$lid:c$:None", x, x, x) == "f ~x ~x:1 ?x:None");
    CHECK(fill("expr", "fun ~$lid:a$ ?($lid:b$ = 1) -> ()", x, x) == "fun ~x ?(x = 1) -> ()");
    CHECK(fill("expr", "{ $lid:a$ = r.$lid:b$; $uid:m$.$lid:c$ = o#$lid:d$ }", x, x, m, x, x) == "{ x = r.x; M.x = o#x }");
    CHECK(fill("expr", "{ $id:a$ = 1 }", word("M.x")) == "{ M.x = 1 }");
    CHECK(fill("expr", "$uid:m$.$lid:f$ `$uid:t$ $uid:m$.(a)", m, x, m, m) == "M.x `M M.(a)");
    CHECK(fill("expr", "$id:m$.f", read("ident", "A.B")) == "A.B.f");
    CHECK(fill("expr", "$id:m$.$lid:f$", read("ident", "A.B"), x) == "A.B.x");
    CHECK(fill("expr", "!$id:m$.f, !$id:r$.f", m, x) == "(!M.f, !x.f)");
    CHECK(fill("expr", "$id:c$ 1", read("ident", "A.B")) == "A.B 1");
    CHECK(fill("expr", "$uid:c$ a", m) == "M a");
    CHECK(fill("expr", "$lid:op$ a b", word("*")) == "a * b");
    CHECK(fill("expr", "$lid:op$", word("*")) == "( * )");
    CHECK(fill("patt", "$id:c$ _", word("A.B")) == "A.B _");
    CHECK(fill("patt", "{ $lid:a$; $lid:b$ = _ as $lid:c$ }", x, x, x) == "{ x; x = _ as x }");
    CHECK(fill("ctyp", "$lid:l$:'$lid:a$ $lid:t$ -> int $id:u$", x, x, x, word("M.t")) == "x:'x x -> int M.t");
    CHECK(fill("str_item", "let $lid:f$ $lid:x$ = 1", x, x) == "let x x = 1");
    CHECK(fill("str_item", "let $f$ x = 1", x) == "let x x = 1");
    CHECK(fill("str_item", "let $f$ = 1", p("a, b")) == "let a, b = 1");
    CHECK(fill("str_item", "type 'a $t$ = $c$ of int", x, m) == "type 'a x = M of int");
    CHECK(fill("str_item", "module $m$ ($uid:x$ : $id:s$) = $uid:f$ (X)", m, m, word("A.S"), m) == "module M (M : A.S) = M (X)");
    CHECK(fill("str_item", "exception $uid:e$ of t open $id:m$", m, word("A.B")) == "exception M of t\n\nopen A.B");
    CHECK(fill("sig_item", "val $lid:f$ : $t$", word("+"), t("int")) == "val ( + ) : int");
    CHECK(fill("class_str_item", "method $lid:m$ a = 1", x) == "method x a = 1");
    CHECK(fill("expr", "$lid:x$", word("\\#type")) == "\\#type");
}

TEST_CASE("an illegal name is refused, with the helper that would mend it") {
    CHECK(fill("expr", "$lid:x$", word("type")) == R"(error: "type" is a keyword; to_lid makes a legal name of any text)");
    CHECK(fill("expr", "$uid:x$", word("a")) == R"(error: "a" is not a capitalized name; to_uid makes a legal name of any text)");
    for (const char* name : {"", "Foo", "a b", "9x", "List.map", "effect", "nonrec", "true", "_", "é", "->"}) {
        CHECK_THAT(fill("expr", "$lid:x$", word(name)), ContainsSubstring("to_lid"));
        CHECK_THAT(fill("field", "$lid:x$ : t", word(name)), ContainsSubstring("to_lid"));
    }
    CHECK_THAT(fill("patt", "$lid:x$", word("mod")), ContainsSubstring("is a keyword"));
    CHECK(fill("expr", "f $x$", word("a")) == R"(error: expected an argument, but got the string "a")");
    CHECK(fill("expr", "$x$ + 1", t("int")) == "error: expected an argument, but got a type");
}

TEST_CASE("a literal's hole takes the value itself") {
    CHECK(fill("expr", "$str:s$", word("a\"\\\n\xff é $x$")) == R"("a\"\\\n\255 é $x$")");
    CHECK(fill("expr", "$chr:c$", Ref::of_number('\'')) == R"('\'')");
    CHECK(fill("expr", "f $int:a$ $`int32:b$ $int64:c$ $nativeint:d$", word("-1"), word("2"), word("0x3"), word("4")) == "f (-1) 2l 0x3L 4n");
    CHECK(fill("patt", "$chr:a$ .. $chr:b$", Ref::of_number('a'), Ref::of_number('z')) == "'a' .. 'z'");
    CHECK(fill("expr", "$flo:x$", word("1")) == "1.");
    CHECK(fill("expr", "$flo:x$", word("-inf")) == "Stdlib.neg_infinity");
    CHECK(fill("patt", "$bool:a$, $bool:b$", set, none) == "true, false");
    CHECK_THAT(fill("patt", "$flo:x$", word("nan")), ContainsSubstring("no literal"));
    CHECK(fill("expr", "$int:n$", word("1; x")) == R"(error: "1; x" is not an integer)");
    CHECK(fill("expr", "$int32:n$", word("2147483648")) == R"(error: "2147483648" does not fit in OCaml's int32)");
    CHECK(fill("expr", "$chr:c$", Ref::of_number(0x100)) == "error: an OCaml character is one byte");
}

TEST_CASE("flags") {
    CHECK(fill("str_item", "let $rec:r$ f = 1 let $rec:n$ g = 2", set, none) == "let rec f = 1\nlet g = 2");
    CHECK(fill("str_item", "type $nonrec:n$ t = $private:p$ { $mutable:m$ a : b }", set, set, set) == "type nonrec t = private { mutable a : b }");
    CHECK(fill("expr", "for i = 1 $to:up$ 2 do () done", none) == "for i = 1 downto 2 do\n  ()\ndone");
    CHECK(fill("ctyp", "< m : a; $..:open$ >", set) == "< m : a ; .. >");
    CHECK(fill("class_str_item", "method $override:o$ $private:p$ m = 1", set, set) == "method! private m = 1");
    CHECK(fill("class_sig_item", "val $mutable:m$ $virtual:v$ x : t", none, set) == "val virtual x : t");
}

TEST_CASE("an application in function position gains the arguments") {
    CHECK(fill("expr", "$f$ 2", e("g 1")) == "g 1 2");
    CHECK(fill("expr", "$f$ 2", e("a + b")) == "(a + b) 2");
    CHECK(fill("expr", "$f$ 1 2", e("C")) == "C (1, 2)");
}

TEST_CASE("an attribute written on a hole stays") {
    CHECK(fill("expr", "$x$ [@b]", e("x [@a]")) == "x [@a] [@b]");
    CHECK(fill("str_item", "$x$ [@@inline]", read("str_item", "let f = 1")) == "let f = 1 [@@inline]");
    CHECK(fill("str_item", "type $d$ [@@deriving show]", read("type_decl", "t")) == "type t [@@deriving show]");
    CHECK(fill("str_item", "type t = $list:cs$ [@@deriving show]", read("constructor", "A")) == "type t = A [@@deriving show]");
    CHECK(fill("constructor", "$c$ [@a]", read("constructor", "A | B")) == "A [@a] | B [@a]");
}

TEST_CASE("comments are kept, and are safe for any text") {
    CHECK(fill("str_item", "(* one *)\nlet a = $x$", e("1")) == "(* one *)\nlet a = 1");
    CHECK(fill("str_item", "$doc:d$ let a = 1", word("Ends *) or \" opens")) == "(** Ends * ) or '' opens *)\nlet a = 1");
    CHECK(fill("str_item", "$comment:c$", word("alone")) == "(* alone *)");
    CHECK(fill("str_item", "$comment:c$ $is$", word("first"), read("str_item", "open A")) == "(* first *)\nopen A");
    CHECK(fill("str_item", "type t = $doc:d$ A | B", word("a")) == "type t =\n  | A  (** a *)\n  | B");
    CHECK(fill("str_item", "type t = { $doc:d$ a : b }", word("a")) == "type t = {\n  a : b;  (** a *)\n}");
    CHECK(fill("expr", "function $comment:c$ A -> 1", word("a")) == "function\n(* a *)\n| A -> 1");
}
// clang-format on
