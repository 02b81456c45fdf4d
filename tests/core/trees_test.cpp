// What holds of trees in any language, shown with OCaml's.
#include <pthread.h>

#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"

namespace {

namespace ml = quote::ocaml;
using namespace quote::literals;

bool holds_within_a_megabyte(bool (*test)()) {
    struct Job {
        bool (*test)();
        bool result = false;
    } job{test};
    const auto start = [](void* given) -> void* {
        auto* own = static_cast<Job*>(given);
        own->result = own->test();
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 1 << 20);
    pthread_t thread{};
    REQUIRE(pthread_create(&thread, &attributes, start, &job) == 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
    return job.result;
}

} // namespace

TEST_CASE("a long chain is built, printed, compared, hashed, mapped and freed on a small stack") {
    CHECK(holds_within_a_megabyte([] {
        ml::Expr chain = ml::expr<"0">();
        for (int i = 0; i < 100'000; ++i)
            chain = ml::expr<"let x = 1 in f x; $rest$">("rest"_h = chain);
        const ml::Expr again = ml::parse_expr(quote::Source("", ml::to_string(chain)));
        const ml::Expr mapped =
            quote::map<ml::Patt>(again, [](const ml::Patt&) { return ml::patt<"y">(); });
        return again == chain && quote::hash(again) == quote::hash(chain) && mapped != chain;
    }));
}

TEST_CASE("a run that grows one element at a time keeps its order, and its earlier values") {
    ml::StrItem items;
    ml::StrItem early;
    for (int i = 0; i < 100'000; ++i) {
        items = ml::str_item<"$items$ let _ = $int:i$">("items"_h = items, "i"_h = i);
        if (i == 99) early = items;
    }
    CHECK(items.size() == 100'000);
    CHECK(ml::to_string(items[77'777]) == "let _ = 77777\n");
    CHECK(early.size() == 100);
}

TEST_CASE("copying runs lays them flat") {
    const quote::Ref runs[] = {
        {}, ml::match_case<"A -> 1 | B -> 2">(), {}, ml::match_case<"C -> 3">()};
    CHECK(ml::to_string(quote::copy_run(runs)) == "A -> 1 | B -> 2 | C -> 3");
}

TEST_CASE("a part outlives its tree and its source") {
    ml::Expr part;
    {
        const quote::Source source("gone.ml", "f (a_long_name + 1)");
        REQUIRE(ml::expr<"f $x$">.match(ml::parse_expr(source), "x"_h = part));
    }
    CHECK(part.location().text() == "a_long_name + 1");
}

TEST_CASE("a short text outlives the copy of the handle that gave it, as a long one does") {
    for (const std::string name : {"x", "a_long_name"}) {
        const ml::Expr tree = ml::expr<"$lid:name$">("name"_h = name);
        ml::ValuePath copy = tree.as<ml::Variable>()->path;
        const std::string_view text = copy.text();
        copy = "other";
        CHECK(text == name);
    }
}

TEST_CASE("dispatch calls the case for a node's struct, and refuses an empty tree") {
    const auto kind_of_body = [](const ml::TypeBody& body) {
        return quote::dispatch(
            body, [](const auto& /*other*/) { return std::size_t{0}; },
            [](const ml::VariantBody& it) { return it.constructors.size(); });
    };
    CHECK(kind_of_body(ml::type_body<"A | B">()) == 2);
    CHECK(kind_of_body(ml::type_body<"int">()) == 0);
    CHECK(refusal([&] { kind_of_body({}); }) == "expected a type's definition, but got nothing");
}

TEST_CASE("a float has the shortest digits that read back") {
    const auto digits = [](double value) { return std::string(quote::digits_of(value).text()); };
    CHECK(digits(0.1) == "0.1");
    CHECK(digits(10000) == "10000.0");
    CHECK(digits(-100000) == "-1e+05");
    CHECK(digits(0.0001) == "1e-04");
    CHECK(digits(0.00012) == "0.00012");
    CHECK(digits(1.0005) == "1.0005");
    CHECK(digits(1e300) == "1e+300");
    CHECK(digits(123456789012345680000.0) == "123456789012345683968.0");
    CHECK(digits(5e-324) == "5e-324");
}

TEST_CASE("a map that changes nothing shares the tree") {
    const ml::Expr tree = ml::expr<"f (g 1)">();
    CHECK(quote::map<ml::Expr>(tree, [](const ml::Expr& e) { return e; }).identical(tree));
}

TEST_CASE("a map tells a literal in a pattern from one in an expression") {
    const auto to_name = [](const ml::Expr& e) {
        return e.is<ml::Integer>() ? ml::expr<"n">() : e;
    };
    CHECK(ml::to_string(quote::map<ml::Expr>(ml::expr<"function 0 -> 0">(), to_name)) ==
          "function 0 -> n");
}

TEST_CASE("one language's tree is refused in another's") {
    const quote::Ref foreign = quote::erlang::expr<"ok">();
    CHECK(refusal([&] { quote::checked<ml::Expr>(foreign); }) ==
          "expected an expression, but got an expression of Erlang");
}

TEST_CASE("a node that is built by hand passes the checks of a splice") {
    CHECK(ml::to_string(ml::Expr(ml::Tuple{})) == "()");
    CHECK_THAT(refusal([] { ml::Expr(ml::Variable{"let"}); }), ContainsSubstring("is a keyword"));
}
