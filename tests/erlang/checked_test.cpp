// Every public way to make a node or a word passes the checks of a splice.
#include <vector>

#include "erlang/support.hpp"

namespace {

using quote::checked;
using quote::Ref;

erl::Expr atom(const char* name) { return erl::Atom{name}; }

std::string float_of(const char* digits) {
    std::string printed;
    const std::string message =
        refusal([&] { printed = quote::trim(to_string(erl::Expr(erl::Float{digits}))); });
    return printed.empty() ? message : printed;
}

} // namespace

TEST_CASE("a word is checked when it is made from a text or from another word") {
    CHECK_THAT(refusal([] { erl::VariableName("x"); }), ContainsSubstring("not a variable's"));
    CHECK_THAT(refusal([] { erl::Name(std::string(256, 'a')); }), ContainsSubstring("255"));
    CHECK_THAT(refusal([] { erl::VariableName(erl::Name("a")); }),
               ContainsSubstring("not a variable's"));
    CHECK_THAT(refusal([] { quote::Optional<erl::Name>("\xFF"); }), ContainsSubstring("an atom"));
    CHECK_THAT(refusal([] { erl::Expr(erl::String{"\xFF"}); }), ContainsSubstring("not Unicode"));
    CHECK_THAT(refusal([] { erl::Expr(erl::Integer{"1.0"}); }),
               ContainsSubstring("not an integer"));
    CHECK_THAT(refusal([] { erl::Name(erl::Label(erl::Var{"X"})); }),
               ContainsSubstring("expected an atom"));
}

TEST_CASE("a float may be spelled as in Erlang, or in decimal as in C++") {
    CHECK(float_of("1e+20") == "1.0e20");
    CHECK(float_of("-2") == "-2.0");
    CHECK(float_of("0e5") == "0.0");
    CHECK(float_of("1_0.5") == "1_0.5");
    CHECK(float_of("1.0e-999") == "1.0e-999");
    CHECK(float_of("inf") == "Erlang has no float for inf");
    CHECK(float_of("1e999") == "Erlang has no float for 1e999");
    for (const char* digits : {"", " 1.0", "+1.0", "0x1p3", "1e-999", "1.0f"}) {
        CHECK_THAT(float_of(digits), ContainsSubstring("is not a float"));
    }
}

TEST_CASE("a tree is checked and normalised when it is made from a node") {
    const erl::Expr a = atom("a");
    CHECK(refusal([] { erl::Expr(erl::Block{}); }) == "a body needs at least one expression");
    CHECK(refusal([&] { erl::Expr(erl::Infix{a, "<>", a}); }) == "\"<>\" is no such operator");
    CHECK(refusal([&] {
              erl::Expr(erl::Match{a, erl::Expr()});
          }) == "expected an expression, but got nothing");
    CHECK(refusal([&] { erl::Name(erl::MacroUse{.name = "M", .arguments = a}); }) ==
          "a macro with arguments must be applied");
    CHECK(refusal([] { erl::Form(erl::Define{.name = "M", .parameters = erl::Var{"X"}}); }) ==
          "a macro with parameters must be applied");
    CHECK(erl::Expr(erl::Integer{"-1"}).is<erl::Prefix>());
    CHECK(erl::Guard(erl::AllOf{a}) == a);
}

TEST_CASE("each element of a list is checked") {
    const erl::CaseClause empty{.pattern = atom("a")};
    const std::string message = "a body needs at least one expression";
    CHECK(refusal([&] { erl::Clause{empty}; }) == message);
    CHECK(refusal([&] { erl::Clause(empty) + erl::Clause(); }) == message);
    CHECK(refusal([&] { erl::Clause::of(std::vector{empty}); }) == message);
    CHECK(refusal([&] { erl::Clause() += empty; }) == message);
}

TEST_CASE("checked refuses a value of another sort or number") {
    CHECK(refusal([] { checked<erl::Expr>(read("erl.type", "a | b")); }) ==
          "expected an expression, but got a type");
    CHECK(refusal([] { checked<erl::Expr>(read("erl.exprs", "a, b")); }) ==
          "expected an expression, but got a run of 2");
    CHECK(refusal([] { checked<erl::Form>(read("erl.exprs", "a, b")); }) ==
          "expected a form, but got an expression");
    CHECK_THAT(refusal([] { checked<erl::VariableName>(Ref::of_text("A b")); }),
               ContainsSubstring("not a variable's"));
    CHECK(checked<erl::FunClause>(read("erl.clause", "f(X) -> X")) ==
          read("erl.fun_clause", "f(X) -> X"));
}

TEST_CASE("map and rewrite check each node that they change") {
    const auto to_call = [](const erl::Expr& e) { return e.is<erl::Var>() ? read_expr("g()") : e; };
    CHECK(refusal([&] { quote::map<erl::Expr>(read_expr("fun(X) -> a end"), to_call); }) ==
          "this expression cannot be a pattern");
    const auto to_type = [](const erl::Expr& /*e*/) { return read("erl.type", "a | b"); };
    CHECK(refusal([&] { quote::map<erl::Expr>(atom("a"), to_type); }) ==
          "expected an expression, but got a type");
    const auto without_clauses = [](const Ref& node) {
        return quote::is_any<erl::CaseClause>(node) ? Ref() : node;
    };
    CHECK(refusal([&] { quote::rewrite(read_expr("case a of _ -> b end"), without_clauses); }) ==
          "a case needs at least one clause");
}
