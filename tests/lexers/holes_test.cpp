// C++ finds holes with the constexpr `step`, and must find those that the lexers find.
#include "support/catch.hpp"

#include <algorithm>
#include <vector>

#include "lexers/soup.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"

namespace {

using namespace quote;

template <class Sort>
std::vector<HoleSite> holes_by(Stepper step, std::string_view text) {
    std::vector<HoleSite> holes;
    find_named_holes(text, 0, step, Notation<Sort>::hole_tags,
                     [&](const HoleSite& site) { holes.push_back(site); });
    return holes;
}

bool is_sound(const HoleSite& site) {
    return site.end != std::string_view::npos && site.tag != unknown_tag;
}

/// How many of the tokens and comments are holes.
std::size_t holes_among(const detail::Tokens& read, const Source& source) {
    const auto is_hole = [](const detail::Token& it) { return it.value.kind() == kinds::hole; };
    const auto is_filled = [&](const detail::TokenComment& it) {
        return source.text()[it.begin] == '$';
    };
    return std::ranges::count_if(read.tokens, is_hole) +
           std::ranges::count_if(read.comments, is_filled);
}

template <class Sort, class Lex>
void check_agreement(std::span<const std::string_view> pieces, Stepper read_unit, Lex lex) {
    std::mt19937 random(11);
    std::size_t holes_read = 0;
    for (int round = 0; round < 20'000; ++round) {
        const Source source("", testing::soup(pieces, random));
        const auto holes = holes_by<Sort>(Notation<Sort>::step, source.text());
        INFO(source.text());
        REQUIRE(std::ranges::equal(holes, holes_by<Sort>(read_unit, source.text()), {},
                                   &HoleSite::begin, &HoleSite::begin));
        // A line directive hides a hole from the lexer alone.
        if (source.text().find("\n#") != std::string_view::npos) continue;
        if (!std::ranges::all_of(holes, is_sound)) continue;
        try {
            const detail::Tokens read = lex(Location(source), holes);
            REQUIRE(holes_among(read, source) == holes.size());
            holes_read += holes.size();
        } catch (const Error& error) {
            REQUIRE(error.message() != "a literal dollar is written $$");
        }
    }
    CHECK(holes_read > 1000);
}

TEST_CASE("OCaml's step finds the holes that its lexer does") {
    const auto lex = [](const Location& text, std::span<const HoleSite> holes) {
        return ocaml::detail::Lexer(text, holes).run();
    };
    check_agreement<ocaml::Sort>(testing::ocaml_pieces, ocaml::detail::lexical::read_unit, lex);
}

TEST_CASE("Erlang's step finds the holes that its lexer does") {
    const auto lex = [](const Location& text, std::span<const HoleSite> holes) {
        return erlang::detail::Lexer(text, {.is_template = true, .holes = holes}).read_all();
    };
    check_agreement<erlang::Sort>(testing::erlang_pieces, erlang::detail::lexical::read_unit, lex);
}

TEST_CASE("Comments nest with no recursion") {
    std::string text;
    for (const char* bracket : {"(*", "*)"}) {
        for (int depth = 0; depth < 200'000; ++depth) text += bracket;
    }
    const Source source("", text);
    CHECK(ocaml::detail::Lexer(Location(source), ocaml::ParseOptions{}).run().comments.size() == 1);
}

} // namespace
