// Every public way to make a node or a word passes the checks of a splice.
#include "ocaml/support.hpp"

namespace {

ml::Expr variable(const char* name) { return ml::Variable{name}; }

} // namespace

TEST_CASE("a word is checked when it is made from a text or from another word") {
    CHECK_THAT(refusal([] { ml::Ident("not a name"); }), ContainsSubstring("is not a name"));
    CHECK_THAT(refusal([] { ml::Name(std::string("let")); }), ContainsSubstring("is a keyword"));
    CHECK_THAT(refusal([] { ml::ModuleName(ml::Name("x")); }), ContainsSubstring("capitalized"));
    CHECK_THAT(refusal([] { quote::Optional<ml::Name>("A"); }), ContainsSubstring("lowercase"));
    CHECK_THAT(refusal([] { ml::Expr(ml::Integer{"1x"}); }),
               ContainsSubstring("is not an integer"));
    CHECK_THAT(refusal([] { ml::Expr(ml::Float{"1e"}); }), ContainsSubstring("is not a float"));
    CHECK(refusal([] { ml::Expr(ml::Char{"ab"}); }) == "an OCaml character is one byte");
    CHECK(show(ml::Expr(ml::Variable{"List.map"})) == "List.map");
}

TEST_CASE("a path is checked when it is made from a node") {
    CHECK_THAT(refusal([] { ml::Ident(ml::Dot{"x", "y"}); }), ContainsSubstring("only a module"));
    CHECK_THAT(refusal([] { ml::Ident(ml::Dot{"M.x", "y"}); }), ContainsSubstring("only a module"));
    CHECK_THAT(refusal([] { ml::Ident(ml::Dot{"M", "x.y"}); }), ContainsSubstring("not a name"));
    CHECK_THAT(refusal([] { ml::Ident(ml::Dot{"M", "()"}); }), ContainsSubstring("no module"));
    CHECK_THAT(refusal([] { ml::Ident(ml::PathApply{"F", "x"}); }), ContainsSubstring("applies"));
    CHECK(refusal([] {
              ml::ModulePath(ml::Ident(ml::Dot{"M", "x"}));
          }) == "this path is not a module's name");
    CHECK(show(ml::Ident(ml::Dot{ml::PathApply{"F", "X"}, "M.t"})) == "F(X).M.t");
}

TEST_CASE("a tree is checked and normalised when it is made from a node") {
    const ml::Expr x = variable("x");
    CHECK(refusal([&] { ml::Expr(ml::Match{.subject = x}); }) == "a match needs a case");
    CHECK(refusal([&] {
              ml::Expr(ml::If{x, ml::Expr()});
          }) == "expected an expression, but got nothing");
    CHECK_THAT(refusal([] { ml::Expr(ml::Integer{"1", "ll"}); }), ContainsSubstring("suffix"));
    CHECK_THAT(refusal([] { ml::Expr(ml::Quoted{}); }), ContainsSubstring("script"));
    CHECK(ml::Expr(ml::Tuple{x}) == x);
    CHECK(ml::Expr(ml::Construct{"true"}).is<ml::Bool>());
}

TEST_CASE("a hint that was taken from another node cannot change what is printed") {
    const auto items = quote::checked<ml::Binding>(read("binding", "f x = x"));
    const quote::Hint sugared = items.front().as<ml::ValueBinding>()->sugared;
    CHECK(show(ml::Expr(ml::String{"a", sugared})) == "\"a\"");
    const auto text = quote::checked<ml::Expr>(read("expr", "{x|a|x}"));
    const ml::Expr other = ml::String{"b|x}", text.as<ml::String>()->delimiter};
    CHECK(read("expr", show(other)) == other);
}

TEST_CASE("each element of a list is checked") {
    const ml::Case guarded{.pattern = ml::Any{}, .guard = variable("x")};
    const std::string message = "a case with a guard needs a body";
    CHECK(refusal([&] { ml::MatchCase{guarded}; }) == message);
    CHECK(refusal([&] { ml::MatchCase(guarded) + ml::MatchCase(); }) == message);
    CHECK(refusal([&] { ml::MatchCase::of(std::vector{guarded}); }) == message);
    CHECK(refusal([&] { ml::MatchCase() += guarded; }) == message);
}

TEST_CASE("checked refuses a value of another sort or number") {
    using quote::checked;
    CHECK(refusal([] { checked<ml::Expr>(read("ctyp", "int")); }) ==
          "expected an expression, but got a type");
    CHECK(refusal([] { checked<ml::Expr>(all("expr", "a", "b")); }) ==
          "expected an expression, but got a run of 2");
    CHECK(refusal([] { checked<ml::MatchCase>(all("expr", "a", "b")); }) ==
          "expected a case, but got an expression");
    CHECK_THAT(refusal([] { checked<ml::Name>(word("a b")); }), ContainsSubstring("not a lower"));
    CHECK(checked<ml::Patt>(read("expr", "Some [ x ]")) == read("patt", "Some [ x ]"));
}

TEST_CASE("map and rewrite check each node that they change") {
    const auto assignment = quote::checked<ml::Expr>(read("expr", "r.a <- 1"));
    const auto without_field = [](const ml::Expr& e) {
        return e.is<ml::FieldAccess>() ? ml::Expr(ml::Unit{}) : e;
    };
    CHECK_THAT(refusal([&] { quote::map<ml::Expr>(assignment, without_field); }),
               ContainsSubstring("can be assigned"));
    const auto to_type = [](const ml::Expr& /*e*/) { return read("ctyp", "int"); };
    CHECK(refusal([&] { quote::map<ml::Expr>(variable("x"), to_type); }) ==
          "expected an expression, but got a type");
    const auto without_cases = [](const Ref& node) {
        return quote::is_any<ml::Case>(node) ? Ref() : node;
    };
    CHECK(refusal([&] { quote::rewrite(read("expr", "function _ -> 1"), without_cases); }) ==
          "a match needs a case");
}

TEST_CASE("floats compare by value, however they are spelled") {
    CHECK(read("expr", "0x1.8p1") == read("expr", "3_0e-1"));
    CHECK(read("expr", "-0X1p-1") == read("expr", "-0.5"));
    CHECK(read("expr", "1e999") == read("expr", "2e999"));
    CHECK(read("expr", "1e-999") == read("expr", "0."));
    CHECK(read("expr", "5e-324") != read("expr", "0."));
}
