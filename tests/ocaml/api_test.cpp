#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <ranges>
#include <unordered_set>

#include "ocaml/support.hpp"

namespace {

struct Point {
    int x;
    std::optional<std::string> label;
};

struct Colour {
    std::string name;
};

template <class T>
std::string term(const T& value) {
    return show(ml::expr<"$term:v$">("v"_h = value));
}

} // namespace

template <>
struct quote::Term<Colour, ml::Expr> {
    ml::Expr operator()(const Colour& it) const { return ml::expr<"`$uid:c$">("c"_h = it.name); }
};

TEST_CASE("every quotation in this program parses") { CHECK(quote::check_templates() > 20); }

TEST_CASE("a quotation builds from C++ values") {
    std::vector<ml::MatchCase> arms;
    for (const std::string name : {"Foo", "Bar"}) {
        arms.push_back(ml::match_case<"$uid:c$ -> $`str:c$">("c"_h = name));
    }
    CHECK(show(ml::str_item<"let f = function $list:arms$">("arms"_h = arms)) ==
          R"(let f = function Foo -> "Foo" | Bar -> "Bar")");
    CHECK(ml::list_of_match_case(ml::mcOr_of_list(arms)) == arms);
    CHECK(show(ml::expr<"f $int:a$ $flo:b$ $chr:c$ $bool:d$ $int64:e$">(
              "a"_h = -1, "b"_h = 0.1, "c"_h = '\n', "d"_h = true,
              "e"_h = std::numeric_limits<long long>::min())) ==
          "f (-1) 0.1 '\\n' true (-9223372036854775808L)");
    CHECK(show(ml::expr<"$flo:a$, $flo:b$, $flo:c$">("a"_h = 1e22, "b"_h = -0.0, "c"_h = NAN)) ==
          "(1e+22, -0.0, Stdlib.nan)");
}

TEST_CASE("a match sets all its variables or none") {
    const auto sum = ml::expr<"0x10 + f x y">();
    ml::Expr a;
    ml::Expr b;
    CHECK(!ml::expr<"$a$ + g $b$">.match(sum, "a"_h = a, "b"_h = b));
    CHECK(!a);
    int number = 0;
    std::string digits;
    std::vector<ml::Expr> arguments;
    CHECK(ml::expr<"$`int:n$ + f $list:xs$">.match(sum, "n"_h = number, "xs"_h = arguments));
    CHECK(ml::expr<"$int:n$ + $_$">.match(sum, "n"_h = digits));
    CHECK((number == 16 && digits == "0x10" && arguments.size() == 2));
}

TEST_CASE("$term: writes any value") {
    CHECK(term(std::vector<Point>{{-1, "a\""}, {2, {}}}) == R"([ (-1, Some "a\""); (2, None) ])");
    CHECK(term(std::map<std::string, std::vector<bool>>{{"k", {true}}}) ==
          R"([ ("k", [ true ]) ])");
    CHECK(term(std::tuple(1.5, 'c', Colour{"Red"})) == "(1.5, 'c', `Red)");
    CHECK(show(ml::patt<"$term:v$">("v"_h = std::optional(std::pair(1, -2)))) == "Some (1, -2)");
    CHECK_THAT(refusal([] { term(std::numeric_limits<long long>::max()); }),
               ContainsSubstring("does not fit"));
}

TEST_CASE("an error in a splice points at the hole in the C++ source") {
    const std::size_t line = __LINE__ + 2;
    try {
        ml::expr<"f $lid:x$">("x"_h = "let");
        FAIL("no error");
    } catch (const quote::Error& error) {
        CHECK(error.location().file().ends_with("api_test.cpp"));
        CHECK(error.location().line() == line);
        CHECK(error.location().text() == "$lid:x$");
    }
    CHECK_THAT(refusal([] { ml::expr<"f $x$">("x"_h = ml::Expr()); }),
               ContainsSubstring("never set"));
}

TEST_CASE("text that is known only at run time is checked then") {
    const quote::RuntimeQuotation<ml::Expr> sum("expr", "$a$ + $int:n$");
    CHECK(show(sum("a"_h = ml::expr<"x">(), "n"_h = 1)) == "x + 1");
    CHECK(show(sum.fill({{"a", ml::expr<"y">()}, {"n", 2}})) == "y + 2");
    CHECK_THAT(refusal([&] { sum("a"_h = ml::expr<"x">()); }), ContainsSubstring("hole"));
    CHECK_THAT(refusal([] { quote::RuntimeQuotation<ml::Expr>("exp", "1"); }),
               ContainsSubstring("did you mean \"expr\""));
    CHECK_THAT(refusal([] { quote::RuntimeQuotation<ml::Expr>("expr", "$lits:x$"); }),
               ContainsSubstring("did you mean \"list\""));
    CHECK(refusal([] { quote::RuntimeQuotation<ml::Expr>("expr", "if a"); }) ==
          "expected \"then\", but found the end of the input");
}

TEST_CASE("map, fold and search reach every node") {
    const auto items =
        ml::parse_implementation(quote::Source("a.ml", "let a = x + 0\nlet b = f (y + 0 + 0)"));
    const auto simpler = quote::map<ml::Expr>(items, [](ml::Expr e) {
        ml::expr<"$e$ + 0">.match(ml::Expr(e), "e"_h = e);
        return e;
    });
    CHECK(show(simpler) == "let a = x\nlet b = f y");
    CHECK(quote::fold<ml::Patt>(items, 0, [](int count, const ml::Patt&) { return count + 1; }) ==
          2);
    const auto calls = quote::search<ml::Expr>(
        items, [](const ml::Expr& e) { return ml::expr<"f $_$">.match(e); });
    REQUIRE(calls.size() == 1);
    CHECK(calls[0].as<ml::Apply>()->arguments.size() == 1);
    CHECK(calls[0].location().text() == "f (y + 0 + 0)");
    CHECK(calls[0].location().line() == 2);
}

TEST_CASE("equal trees hash alike") {
    const std::unordered_set<ml::Expr> trees{ml::expr<"f 16">(), ml::expr<"(f) 0x10">(),
                                             ml::expr<"f 1">()};
    CHECK(trees.size() == 2);
}

TEST_CASE("the name helpers give a legal name for any text") {
    CHECK(ml::to_lid("type") == "type_");
    CHECK(ml::to_lid("effect") == "effect_");
    CHECK(ml::to_uid("content-type") == "Content_type");
    CHECK(ml::to_uid("café") == "Cafe");
    for (const char* text : {"", "_", "404", "'", "日本", "\xff", "-a", "_x", "Mod", "a.b"}) {
        CHECK(ml::is_lid(ml::to_lid(text)));
        CHECK(ml::is_uid(ml::to_uid(text)));
    }
    quote::NameSet names(ml::to_lid);
    names.reserve_all(ml::expr<"fun x -> x">());
    const std::string first = names("a-b");
    CHECK(first == "a_b");
    CHECK(names("a b") != first);
    CHECK(names("a-b") == first);
    CHECK(names.fresh("x") != "x");
}

TEST_CASE("line directives make the compiler report the template's line") {
    const auto item = ml::str_item<"let a = 1">();
    CHECK_THAT(ml::to_string(item, {.line_directives = true}),
               ContainsSubstring(
                   quote::formatted("# {} \"{}\"\nlet a = 1", item.location().line(), __FILE__)));
}

TEST_CASE("a node's comments can be read") {
    const auto fields = quote::ocaml::field<"(* One. *) a : int; $doc:d$ b : int">("Two.");
    const auto all = quote::comments_of(fields);
    REQUIRE(all.size() == 2);
    CHECK((all[0].text == "One." && !all[0].is_doc && !all[0].follows));
    CHECK(all[0].location.text() == "(* One. *)");
    CHECK((all[1].text == "Two." && all[1].is_doc));
}
