#include <vector>

#include "quote/detail/tree/build.hpp"
#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"

namespace {

using quote::Location;
using quote::Ref;
using quote::Source;

/// A second syntax for OCaml's tree, in which `a b f` is `f a b`. It has only holes.
Ref parse_postfix(const Location& text, const quote::QuotationTag& /*tag*/,
                  std::span<const quote::HoleSite> sites) {
    std::vector<Ref> holes;
    for (const quote::HoleSite& site : sites) {
        const Location where(text.source, site.begin, site.end);
        holes.push_back(quote::Hole::make(holes.size(), site.tag, where));
    }
    using quote::detail::trust;
    const Ref function = std::move(holes.back());
    holes.pop_back();
    return quote::detail::make(text, quote::ocaml::Apply{.function = trust(function),
                                                         .arguments = trust(Ref::of_runs(holes))});
}

quote::Step step_one_byte(std::string_view /*text*/, std::size_t at) { return {at + 1}; }

} // namespace

TEST_CASE("A language is found by its key, its files and its tags") {
    const quote::Language& ocaml = quote::ocaml::language();
    const quote::Language& erlang = quote::erlang::language();
    CHECK(&quote::default_language() == &ocaml);
    CHECK(quote::find_language("erlang") == &erlang);
    CHECK(quote::find_language("elixir") == nullptr);
    CHECK(&quote::language_of_file("a.ml/b.hrl") == &erlang);
    CHECK(&quote::language_of_file("README") == &ocaml);
    CHECK(quote::tag_of_file(ocaml, "a.mli").name == "sig_item");
    CHECK(quote::tag_of_file(erlang, "a.mli").name == "erl.form");
    CHECK(&quote::find_tag("erl.field").language() == &erlang);
    CHECK(&quote::find_tag("field").language() == &ocaml);
}

TEST_CASE("An unknown tag gets the nearest one, or its language's advice") {
    CHECK(refusal([] { quote::find_tag("erl.exp"); }) ==
          R"(unknown quotation tag "erl.exp"; did you mean "erl.expr"?)");
    CHECK(refusal([] { quote::find_tag("rec_flag"); }) ==
          "a flag has no quotation; write true or false");
    CHECK(refusal([] { quote::find_tag(quote::ocaml::language(), "erl.form"); }) ==
          R"(unknown quotation tag "erl.form")");
}

TEST_CASE("The registry's parser and printer follow the chosen release") {
    const quote::Language& erlang = quote::erlang::language();
    const auto reprint = [&](const quote::Releases& releases) {
        const int release = releases.of(erlang);
        const Ref tree = erlang.grammar.parse(Location(Source("t", "{maybe}")),
                                              quote::find_tag("erl.expr"), release);
        return quote::collect([&](quote::Sink sink) { erlang.print(tree, sink, {release}); });
    };
    quote::Releases releases;
    CHECK_THROWS_AS(reprint(releases), quote::Error);
    releases.choose(erlang, "25");
    CHECK(reprint(releases) == "{'maybe'}");
    CHECK(releases.of(quote::ocaml::language()) == quote::ocaml::Version().number());
    CHECK(refusal([&] { releases.choose(erlang, "5.3"); }) == R"(Erlang has no release "5.3")");
}

TEST_CASE("A second syntax is only a second grammar") {
    namespace ml = quote::ocaml;
    const quote::Grammar postfix{
        .step = step_one_byte, .parse_template = parse_postfix, .parse = nullptr};
    // To OCaml's own grammar, the quote would open a string and hide two holes.
    const quote::Template call(ml::language(), postfix, "expr",
                               Location(Source("t", "$a$ \" $b$ $f$")));
    const Ref values[] = {ml::expr<"1">(), ml::expr<"x + 2">(), ml::expr<"max">()};
    CHECK(ml::to_string(call.fill(values)) == "max 1 (x + 2)");

    Ref bound[3];
    REQUIRE(call.match(ml::expr<"min 3 4">(), bound));
    CHECK(ml::to_string(bound[call.slot_of("f")]) == "min");
}
