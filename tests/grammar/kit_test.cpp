// The grammar kit, on a small grammar over OCaml's tokens and nodes.
#include <string>

#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/detail/syntax/operators.hpp"
#include "quote/ocaml.hpp"
#include "support/analyze.hpp"
#include "support/catch.hpp"

namespace quote::ocaml::detail::toy {

using namespace quote::detail::kit;

struct term;
struct variable : only<&Variable::path, terminal<"a lowercase name">> {};

/// Its parts come in another order than the node's fields.
struct guarded
    : node<If, token<"do">, to<&If::consequence, term>, token<"if">, to<&If::condition, term>,
           opt_must<token<"else">, to<&If::alternative, term>>> {};
struct pair_of_variables
    : only<&Tuple::elements, seq<token<"[">, variable, token<",">>, variable, token<"]">> {};
struct terms : only<&ListExpr::elements, token<"[">, list_must<term, token<";">>, token<"]">> {};
struct field : suffix<FieldAccess, &FieldAccess::record, token<".">,
                      to<&FieldAccess::field, terminal<"a lowercase name">>> {};
struct term : rule<Expr, "a term", sor<variable, guarded, pair_of_variables, terms>, star<field>> {
};

struct Operators {
    using Value = Expr;
    using prefixes = prefix<Lazy, &Lazy::body, 3, token<"lazy">>;
    using operand = term;
    using infixes = sor<infix_list<Tuple, &Tuple::elements, 1, token<",">>,
                        infix<Cons, &Cons::head, &Cons::tail, 2, token<"::">>>;

    static int level(const Input& input) {
        if (input.peek() == ","_t) return 1;
        return input.peek() == "::"_t ? 2 : 0;
    }
};
struct whole : if_must<climb<Operators, 1>, at_end> {};

Ref read(const std::string& written) {
    const Source source("toy", written);
    const ParseOptions options;
    Input input(source, Lexer(Location(source), options).run());
    return kit::parse<whole, Expr>(input);
}

bool reads_as(const std::string& written, const std::string& meant) {
    return equal(read(written), parse_expr(Source("meant", meant)));
}

std::string complaint(const std::string& written) {
    try {
        read(written);
    } catch (const Error& error) {
        return std::string(error.message());
    }
    return "no error";
}

TEST_CASE("fields are filled by name, and one that gets nothing is empty") {
    CHECK(reads_as("do a if b", "if b then a"));
    CHECK(reads_as("do a if b else c", "if b then a else c"));
}

TEST_CASE("a suffix extends its operand and starts with it") {
    CHECK(reads_as("[a; b].c.d", "[a; b].c.d"));
    CHECK(read(" [a; b].c ").location().text() == "[a; b].c");
}

TEST_CASE("a sequence that fails gives back its tokens and values") {
    CHECK(reads_as("[a_long_name, b]", "a_long_name, b"));
    CHECK(reads_as("[a_long_name; b]", "[a_long_name; b]"));
}

TEST_CASE("operators group by their levels") {
    CHECK(reads_as("a :: b :: c, lazy d :: e, f", "(a :: (b :: c)), ((lazy d) :: e), f"));
}

TEST_CASE("an error names the rule that was expected, or its first part") {
    CHECK(complaint("do if") == R"(expected a term, but found "if")");
    CHECK(complaint("do a b") == R"(expected "if", but found "b")");
    CHECK(complaint("a.") == "expected a lowercase name, but found the end of the input");
}

struct left_recursive
    : rule<Expr, "a term", sor<only<&Lazy::body, left_recursive, token<"!">>, variable>> {};
struct idle_loop : only<&ListExpr::elements, star<opt<variable>>> {};
struct idle_suffix : seq<variable, star<suffix<Lazy, &Lazy::body, before<"!">>>> {};

TEST_CASE("analyze sees through the kit's rules") {
    constexpr int silent = -1;
    CHECK(pegtl::analyze<whole>() == 0);
    CHECK(pegtl::analyze<left_recursive>(silent) > 0);
    CHECK(pegtl::analyze<idle_loop>(silent) > 0);
    CHECK(pegtl::analyze<idle_suffix>(silent) > 0);
}

} // namespace quote::ocaml::detail::toy
