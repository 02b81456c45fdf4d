#include <cmath>
#include <map>
#include <optional>
#include <vector>

#include "erlang/support.hpp"

namespace {

using Exprs = std::vector<erl::Expr>;
using Strings = std::vector<std::string>;

erl::Expr atom(const std::string& name) { return erl::expr<"$atom:a$">("a"_h = name); }

} // namespace

TEST_CASE("every template parses") { CHECK(quote::check_templates() > 40); }

TEST_CASE("values are escaped and quoted") {
    CHECK(to_string(atom("maybe")) == "'maybe'");
    CHECK(to_string(atom("it's\n")) == R"('it\'s\n')");
    CHECK(to_string(erl::expr<"{$str:s$, $bin:s$}">("s"_h = "é\"")) ==
          R"({"é\"", <<"é\""/utf8>>})");
    CHECK(to_string(erl::expr<"<<A/binary, $bin:s$>>">("s"_h = "\xFF")) ==
          R"(<<A/binary, "\xFF">>)");
    CHECK(to_string(erl::expr<"[$chr:c$, $$a, $$$$, $bool:b$]">("c"_h = ' ', "b"_h = false)) ==
          R"([$\s, $a, $$, false])");
    CHECK(to_string(erl::expr<"1 - $int:n$ - $flo:x$">("n"_h = -1, "x"_h = 1e20)) ==
          "1 - -1 - 1.0e20");
    CHECK(to_string(erl::type<"$int:n$..$int:m$">("n"_h = -1, "m"_h = "16#FF")) == "-1..16#FF");
}

TEST_CASE("values that Erlang cannot read back are refused") {
    CHECK(refusal([] { erl::expr<"$var:v$">("v"_h = "low"); }) ==
          "\"low\" is not a variable's name; to_var makes one of any text");
    CHECK(refusal([] { atom(std::string(256, 'a')); }).find("at most 255") != std::string::npos);
    CHECK(refusal([] { erl::expr<"$flo:x$">("x"_h = NAN); }) == "Erlang has no float for nan");
    CHECK(refusal([] { erl::expr<"$int:n$">("n"_h = "1x"); }) == "\"1x\" is not an integer");
    CHECK(refusal([] { erl::expr<"$str:s$">("s"_h = "\xFF"); }).ends_with("$bin: takes any bytes"));
    CHECK(refusal([] { erl::fun_clause<"f($p$) -> 1">("p"_h = read_expr("g()")); }) ==
          "this expression cannot be a pattern");
    CHECK(refusal([] { erl::form<"-vsn($v$).">("v"_h = read_expr("1 + 2")); }) ==
          "only a literal term can stand here");
    CHECK(refusal([] { erl::expr<"#{$f$}">("f"_h = erl::field<"a = 1">()); }) ==
          "a field of a map needs => or :=");
}

TEST_CASE("whole values become terms") {
    struct Row {
        int id;
        std::optional<std::string> note;
    };
    const std::map<std::string, std::vector<Row>> rows{{"a", {{-1, {}}, {2, "x"}}}};
    CHECK(to_string(erl::expr<"$term:v$">("v"_h = rows)) ==
          R"(#{"a" => [{-1, undefined}, {2, "x"}]})");
}

TEST_CASE("lists of none, one and more") {
    const auto list = [](const Exprs& xs) {
        return to_string(erl::expr<"[$list:xs$ | T]">("xs"_h = xs));
    };
    CHECK(list({}) == "T");
    CHECK(list({atom("a"), atom("b")}) == "[a, b | T]");
    CHECK(to_string(erl::expr<"[a | $t$]">("t"_h = read_expr("[b]"))) == "[a, b]");

    const auto clause = [](const Exprs& tests) {
        return to_string(erl::clause<"X when $list:tests$ -> X">("tests"_h = tests));
    };
    CHECK(clause({}) == "X -> X");
    CHECK(clause({atom("a"), atom("b")}) == "X when a, b -> X");

    const erl::Type a = erl::type<"a">();
    CHECK(to_string(erl::union_of_list({})) == "none()");
    CHECK(to_string(erl::type<"$t$ | b">("t"_h = erl::union_of_list({a, a}))) == "a | a | b");
    CHECK(to_string(erl::form<"-type t() :: $list:ts$.">("ts"_h = std::vector{a})) ==
          "-type t() :: a.\n");
    CHECK(refusal([] { erl::expr<"case X of $cs$ end">("cs"_h = erl::Clause()); }) ==
          "a case needs at least one clause");
    CHECK(refusal([] { erl::expr<"begin $list:xs$ end">("xs"_h = Exprs()); }) ==
          "a body needs at least one expression");
}

TEST_CASE("every group splices") {
    CHECK(to_string(erl::expr<"if $cs$; true -> c end">(
              "cs"_h = erl::clause<"X > 0 -> a; X, Y -> b">())) ==
          "if\n    X > 0 -> a;\n    X, Y -> b;\n    true -> c\nend");
    CHECK(to_string(
              erl::expr<"try f() catch $cs$ end">("cs"_h = erl::catch_clause<"C:R:S -> S">())) ==
          "try\n    f()\ncatch\n    C:R:S -> S\nend");
    CHECK(to_string(erl::expr<"fun $cs$ end">("cs"_h = erl::fun_clause<"(X) -> X">())) ==
          "fun(X) -> X end");
    CHECK(to_string(erl::form<"-record($atom:r$, {$list:names$, $more$}).">(
              "r"_h = "r", "names"_h = Strings{"a", "b"},
              "more"_h = erl::field<"c = 1 :: integer()">())) ==
          "-record(r, {a, b, c = 1 :: integer()}).\n");
    CHECK(to_string(erl::type<"#{$fs$}">("fs"_h = erl::type_field<"a := b(), c => d">())) ==
          "#{a := b(), c => d}");
    CHECK(to_string(erl::expr<"<< <<$s$>> || $q$ >>">("s"_h = erl::segment<"X:4/little, 0:4">(),
                                                      "q"_h = erl::qualifier<"X <- L, X > 0">())) ==
          "<<<<X:4/little, 0:4>> || X <- L, X > 0>>");
    CHECK(to_string(erl::form<"-spec $atom:f$ $s$.">(
              "f"_h = "f", "s"_h = erl::signature<"(A) -> A when A :: a">())) ==
          "-spec f(A) -> A when A :: a.\n");
    CHECK(to_string(erl::expr<"maybe $s$ end">("s"_h = erl::maybe_step<"{ok, X} ?= f(), X">())) ==
          "maybe\n    {ok, X} ?= f(),\n    X\nend");
    CHECK(to_string(erl::clause<"_ when $g$; c -> 1">("g"_h = erl::guard<"a, b">())) ==
          "_ when a, b; c -> 1");
}

TEST_CASE("guards with alternatives are multiplied out") {
    CHECK(to_string(erl::guard<"$g$, c, $h$">("g"_h = erl::guard<"a; b">(),
                                              "h"_h = erl::guard<"d, e; f">())) ==
          "a, c, d, e; a, c, f; b, c, d, e; b, c, f");
    const std::vector many(14, erl::guard<"a; b">());
    CHECK(refusal([&] { erl::guard<"$list:gs$">("gs"_h = many); }).find("10,000") !=
          std::string::npos);
    CHECK(erl::clause<"X when $list:_$ -> X">.match(read("erl.clause", "X when a; b -> X")));
    CHECK_FALSE(erl::guard<"$_$, $list:_$">.match(read("erl.guard", "a; b")));
}

TEST_CASE("a macro's body takes what its argument cannot") {
    const erl::Guard tests = erl::guard<"a, b">();
    CHECK(to_string(erl::form<"-define(M, $g$).">("g"_h = tests)) == "-define(M, a, b).\n");
    CHECK(to_string(erl::form<"-define(M, $c$).">("c"_h = erl::clause<"f() -> a">())) ==
          "-define(M, f() -> a).\n");
    CHECK(refusal([&] { erl::expr<"?M($g$)">("g"_h = tests); }) ==
          "a macro's argument is one expression or type");
}

TEST_CASE("since OTP 27, -doc takes only documentation") {
    const erl::Form doc = erl::form<"-doc $int:n$.">("n"_h = 1);
    CHECK(to_string(doc, {80, {26}}) == "-doc(1).\n");
    CHECK(refusal([&] { to_string(doc); }).starts_with("expected a string, a map"));
}

TEST_CASE("the clauses of a function must agree") {
    const auto function = [](const erl::FunClause& more) {
        return to_string(erl::form<"f(0) -> a; $more$.">("more"_h = more));
    };
    CHECK(function(erl::fun_clause<"f(_) -> b">()) == "f(0) -> a;\nf(_) -> b.\n");
    CHECK(refusal([&] { function(erl::fun_clause<"g(_) -> b">()); }) ==
          "a clause for g/1 stands among those for f/1");
    CHECK(refusal([&] { function(erl::fun_clause<"f() -> b">()); }) ==
          "a clause for f/0 stands among those for f/1");
}

TEST_CASE("matching binds what building takes") {
    std::string name;
    Exprs arguments;
    erl::Expr head;
    erl::Expr tail;
    int number = 0;
    REQUIRE(erl::expr<"$atom:f$($int:n$, $list:xs$)">.match(
        read_expr("(go)(-16#10, a, b)"), "f"_h = name, "n"_h = number, "xs"_h = arguments));
    CHECK((name == "go" && number == -16 && arguments.size() == 2));

    const auto& cons = erl::expr<"[$h$ | $t$]">;
    REQUIRE(cons.match(read_expr("[1, 2]"), "h"_h = head, "t"_h = tail));
    CHECK(to_string(tail) == "[2]");
    CHECK_FALSE(cons.match(read_expr("[]"), "h"_h = head, "t"_h = tail));

    REQUIRE(erl::expr<"$bin:b$">.match(read_expr(R"(<<"é"/utf8, 16#4142:16>>)"), "b"_h = name));
    CHECK(name == "éAB");
    CHECK(erl::expr<"{$x$, $x$}">.match(read_expr("{10, 1_0}"), "x"_h = head));
    CHECK_FALSE(erl::expr<"{$x$, $x$}">.match(read_expr("{1, 1.0}"), "x"_h = head));

    REQUIRE(erl::form<"$f$($list:xs$) when $list:_$ -> $_$.">.match(
        read("erl.form", "id(X) -> X."), "f"_h = name, "xs"_h = arguments));
    CHECK(name == "id");
}

TEST_CASE("comments are kept, and safe for any text") {
    const erl::Form forms = erl::form<R"(
        $comment:c$

        $doc:d$
        f(a) -> 1; % beside
        %% before
        f(b) ->
            %% step
            g(),
            2.)">("c"_h = "one\r\n-two.", "d"_h = "Does.\n@end");
    CHECK(to_string(forms) == R"(%% one
%% -two.

%% @doc Does.
%% @@end
f(a) ->
    1; % beside
%% before
f(b) ->
    %% step
    g(),
    2.
)");
    CHECK(to_string(erl::form<"$comment:c$">("c"_h = "coding: latin-1")) ==
          "%% coding: utf-8\n%% coding: latin-1\n");
}

TEST_CASE("a module exports its functions and types") {
    const erl::Form exported = erl::form<R"(
        -type t() :: a.
        -spec f() -> t().
        f() -> g(?MODULE).
        -ifdef(TEST).
        test() -> ok.
        -endif.)">();
    CHECK(to_string(erl::make_module("m", exported, erl::form<"g(_) -> a.">())) == R"(-module(m).

-export([f/0]).
-export_type([t/0]).

-ifdef(TEST).
-export([test/0]).
-endif.

-type t() :: a.

-spec f() -> t().
f() -> g(?MODULE).

-ifdef(TEST).
test() -> ok.
-endif.

g(_) -> a.
)");
}

TEST_CASE("any text gives a name") {
    CHECK(erl::to_atom("HTTPServer") == "http_server");
    CHECK(erl::to_atom("Content-Type") == "content_type");
    CHECK(erl::to_atom("maybe") == "maybe_");
    CHECK(erl::to_atom("404") == "n404");
    CHECK(erl::to_var("content-type") == "ContentType");
    CHECK(erl::to_var("_") == "X");
    CHECK(erl::is_bare_atom(erl::to_atom(std::string(300, 'A'))));
}

TEST_CASE("near a macro, only parentheses that precedence does not need make a difference") {
    const erl::Expr built = erl::expr<"?M($x$ * $x$)">("x"_h = erl::expr<"?A + 1">());
    CHECK(read_expr(to_string(built)) == built);
    CHECK(read_expr("(?A * 2) + 1") != read_expr("?A * 2 + 1"));
}

TEST_CASE("runs and unions split into their parts") {
    CHECK(erl::list_of_exprs(erl::parse_exprs(quote::Source("test.erl", "a, b"))).size() == 2);
    CHECK(erl::list_of_union(erl::type<"a | b | c">()).size() == 3);
    CHECK(erl::list_of_union(erl::type<"a">()).size() == 1);
}
