#include "erlang/support.hpp"

namespace {

std::string reprint(const std::string& text, std::size_t width = 80) {
    return to_string(read("erl.form", text), {.width = width, .reformat = true});
}

std::string reprint_expr(const std::string& text) { return to_string(read_expr(text)); }

std::string fault(const std::string& text, int otp = 29) {
    return refusal([&] { read("erl.form", text, otp); });
}

} // namespace

TEST_CASE("only the parentheses that are needed stay") {
    CHECK(reprint_expr("((A - B) - (C - D)) * (-E)") == "(A - B - (C - D)) * -E");
    CHECK(reprint_expr("(catch A) + (catch B)") == "(catch A) + catch B");
    CHECK(reprint_expr("-(-1)") == "- -1");
    CHECK(reprint_expr("((R#a.x)#b.y)#{}") == "(R#a.x#b.y)#{}");
    CHECK(reprint_expr("(16)#ff.a") == "(16)#ff.a");
    CHECK(reprint_expr("f()(1)") == "(f())(1)");
    CHECK(reprint_expr("<<(-1), (f()):(N)>>") == "<<-1, (f()):N>>");
}

TEST_CASE("text that was not preprocessed keeps its macros") {
    for (const char* text : {
             "-define(SQUARE(X), ((X) * (X))).\n",
             "-define(WORD(X), X:32/unsigned-big).\n",
             "?CLAUSE(a);\nf(_) -> b;\n?LAST.\n",
             "-define(SHOW(X), io:format(\"at \" ??X ?MODULE_STRING)).\n",
             "-define(DIGIT(C), C >= $0, C =< $9; C == $_).\n",
             "-define(SMALL, 0..9 | [a]).\n",
             "-define(PASS(N), {N, fun N/1}).\n",
             "-define(GETTER(Name), Name(#r{Name = X}) when X > 0 -> fun() -> X end).\n",
             "-define(CASES,\n    {ok, X} -> X;\n    error -> 0\n).\n",
             "-define(CALLBACK, {fun(), fun((a) -> b)}).\n",
             "-define(NOTHING,).\n",
             "-include_lib(\"kernel/include/file.hrl\").\n",
             "-if(?OTP_RELEASE >= 27).\nf() -> 1.\n-else.\nf() -> 2.\n-endif.\n",
             "-record(?MODULE, {a :: ?MODULE:t(), b :: ?LIST(a | b)}).\n",
             "?NAME(#?MODULE{}) -> {(?N) * 2, fun ?MODULE:f/1, ?M((1 + 2))}.\n",
             "f() -> ?assertMatch(X when X > 0, g()).\n",
             "?DEFINE_ALL(a).\n",
         }) {
        CHECK(reprint(text) == text);
    }
}

TEST_CASE("long code breaks as it is written by hand") {
    CHECK(reprint("f(List) -> lists:map(fun(X) -> g(X), h(X) end, List).") == R"(f(List) ->
    lists:map(
        fun(X) ->
            g(X),
            h(X)
        end,
        List
    ).
)");
    CHECK(reprint("f() -> {ok, #{first => 1, second => [X || X <- all(), X > 0]}}.", 36) ==
          R"(f() ->
    {ok, #{
        first => 1,
        second => [
            X
         || X <- all(), X > 0
        ]
    }}.
)");
    CHECK(reprint("-type colour() :: red | green | blue.", 20) ==
          "-type colour() ::\n    red\n    | green\n    | blue.\n");
    CHECK(reprint(R"(f() -> "first line\nsecond line\n".)", 30) ==
          "f() ->\n    \"first line\\n\"\n    \"second line\\n\".\n");
}

TEST_CASE("a comment before a full stop moves behind it") {
    CHECK(reprint("-spec f() -> a % why\n.") == "-spec f() -> a. % why\n");
}

TEST_CASE("a syntax error says what was expected") {
    CHECK(fault("f() -> {a b}.") == R"(expected "}", but found "b")");
    CHECK(fault("f() -> a") == "expected a full stop, but found the end of the input");
    CHECK(fault("f() -> 1 < 2 < 3.") == "comparisons do not chain; put one in parentheses");
    CHECK(fault("f() -> g()#r.a.") == R"(expected a full stop, but found "#")");
    CHECK(fault("f() -> \"a.") == "this string never ends");
    CHECK(fault("f() -> 37#1.") == "a base must be from 2 to 36");
    CHECK(fault("f() -> 1.0e999.") == "this float is too large");
    CHECK(fault("f() -> $\\x{D800}.") == "this is not a character");
    CHECK(fault("f(g()) -> 1.") == "this expression cannot be a pattern");
    CHECK(fault("f() -> 1; g() -> 2.") == "a clause for g/0 stands among those for f/0");
    CHECK(fault("-module(m) -export([]).") == "this attribute needs a full stop");
    CHECK(fault("-record(r, {}) f() -> 1.") == "this attribute needs a full stop");
    CHECK(fault("-export([f]).") == "expected a list like [name/1, other/2]");
    CHECK(fault("-type t(_) :: a.") == "a type's parameter is a named variable");
}

TEST_CASE("each release has its own syntax") {
    CHECK(fault("f() -> maybe.", 26) == "no error");
    CHECK(fault("f() -> maybe.", 27) ==
          "maybe is a keyword since OTP 27; the atom is written 'maybe'");
    CHECK(fault("f() -> f()(1).", 28) == "this needs parentheses here");
    CHECK(fault("-doc #{equiv => f(X)}.", 26) == "a call in -doc needs OTP 27, not 26");
    CHECK(fault("-nominal t() :: a.", 27) == "-nominal needs OTP 28, not 27");
    CHECK(to_string(read("erl.expr", R"("""a""")", 26)) == R"("a")");
    CHECK(to_string(read_expr("2#0.1"), {80, {27}}) == "0.5");
    CHECK(refusal([] {
              to_string(read_expr("[X || X <:- L]"), {80, {27}});
          }) == "a strict generator needs OTP 28, not 27");
    CHECK(refusal([] {
              to_string(read("erl.form", "-module(m). f() -> maybe a end."), {80, {26}});
          }) == "for maybe, this module needs -feature(maybe_expr, enable)");
}

TEST_CASE("forms in Latin-1 are laid out afresh in UTF-8, and say so") {
    CHECK(to_string(erl::parse_forms(quote::Source("m.erl", "%% coding: latin-1\nf() -> '\xE9'.")),
                    {.reformat = true}) == "%% coding: utf-8\n%% coding: latin-1\nf() -> é.\n");
}

TEST_CASE("a list grows at its head in linear time") {
    erl::Expr list = erl::expr<"[]">();
    for (int i = 0; i < 100'000; ++i)
        list = erl::expr<"[$int:i$ | $rest$]">("i"_h = i, "rest"_h = list);
    REQUIRE(list.as<erl::ListExpr>()->elements.size() == 100'000);
    CHECK(read_expr(to_string(list)) == list);
}

TEST_CASE("a union keeps the comment before its first member") {
    const std::string text = "-type t() ::\n    %% first\n    a\n    %% second\n    | b.\n";
    CHECK(reprint(text) == text);
}

TEST_CASE("a result on its own line stands apart from the constraints") {
    CHECK(reprint("-spec decode(Text) -> Decoded when Text :: string().", 24) ==
          "-spec decode(Text) ->\n    Decoded\nwhen\n    Text :: string().\n");
}
