// Puts a hole in the place of each name, literal, node and list of some forms. The template that
// results must match the forms, and build them again from what it bound.
#include <vector>

#include "erlang/support.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"

namespace {

using quote::Ref;
using quote::detail::operator""_t;

constexpr const char* every_construct[] = {
    "-module(m).",
    "-export([f/1, g/2]).",
    "-import(lists, [map/2, foldl/3]).",
    "-import_record(m, [a, b]).",
    "-export_type([t/0]).",
    "-compile([export_all, {inline, [f/1]}, #{key => <<\"a\", 1:8>>}, -1.5, $a]).",
    "-on_load(f/0).",
    "-file(\"a.erl\", 1).",
    "-feature(maybe_expr, enable).",
    "-doc \"Text\".",
    "-doc #{since => \"1\", equiv => f(X, 1)}.",
    "-include(\"a.hrl\").",
    "-ifdef(TEST). -undef(test). -elif(?A > 1). -endif.",
    "-define(M(A, B), {A, ??B, ?N(A, 1), ?n}).",
    "?DEFINE(a, b).",
    "f(a) -> b; ?CLAUSE(c).",
    "-record(r, {a, b = 1, c :: t(), d = 2 :: a | b}).",
    "-record #n{a = 1, b}.",
    "-type t(A, B) :: a | 1..2 | -1 | 1 + 2 | $a | [A] | [a, ...] | {a, B}.",
    "-type t() :: m:t(a, b) | N :: t(a).",
    "-opaque t() :: #{a => b, c := d} | #r{a :: b, c :: d} | #m:r{} | <<_:8, _:_*4>>.",
    "-nominal t() :: fun((a, b) -> c) | fun((...) -> c).",
    "-spec f(a, B) -> B when B :: b, C :: c; (d, e) -> f.",
    "-spec m:f() -> a.",
    "-callback f(Name :: a) -> b.",
    "f(a, X) when X > 1, is_a(X); b -> g(), X; f(_, _) -> 1.5.",
    "f() -> X = Y ! -Z, not a orelse b, catch g(1, 2), m:f(\"s\"), M:F($a), true.",
    "f() -> {a, b}, [a, b], [a, b | T], <<A, B:8/little-unit:8, C:N, \"s\"/utf8>>.",
    "f() -> #{a => 1, b := 2}, M#{a => 1}, #r{a = 1, _ = 2}, R#r{a = 1}, R#r.a, #r.a.",
    "f() -> #m:r{a = 1}, R#m:r.a, R#_{a = 1}.",
    "f() -> [X, Y || X <- L, g(X), A <:- L && <<B>> <= C], << <<X>> || X <- L >>.",
    "f() -> #{K => V || K := V <- M}.",
    "f() -> begin a, b end, if A, B -> a; C -> b, c end, case X of a when B -> c; d -> e end.",
    "f() -> receive a -> b; c -> d after 1 -> e, f end, maybe A ?= b, c else d -> e end.",
    "f() -> try a, b of c -> d catch e -> f; C:R -> g; error:R:S when T -> h after i, j end.",
    "f() -> fun f/1, fun m:f/1, fun M:F/A, fun(X) -> a; (Y) -> b end, fun F(X) when X -> a end.",
};

std::string with_dollars_doubled(std::string_view text) {
    std::string doubled;
    for (const char c : text) doubled.append(c == '$' ? 2 : 1, c);
    return doubled;
}

void check_hole(const Ref& forms, std::size_t begin, std::size_t end, std::string_view tag) {
    const std::string_view text = forms.location().source.text();
    const std::string shape =
        quote::formatted("{}${}x${}", with_dollars_doubled(text.substr(0, begin)), tag,
                         with_dollars_doubled(text.substr(end)));
    const std::string outcome = refusal([&] {
        const quote::Template pattern(erl::language(), "erl.form",
                                      quote::Location(quote::Source("shape", shape)));
        Ref bound[1];
        if (!pattern.match(forms, bound)) throw quote::Error("no match");
        if (pattern.fill(bound) != forms) throw quote::Error("another tree");
    });
    INFO(shape);
    CHECK(outcome == "no error");
}

/// Empty for a token that is no name or literal.
std::string_view tag_for(const quote::detail::Token& token) {
    switch (token.kind) {
        case "an atom"_t: return "atom:";
        case "a variable"_t: return "var:";
        case "an integer"_t: return "int:";
        case "a float"_t: return "flo:";
        case "a character"_t: return "chr:";
        case "a string"_t: return "str:";
        default: return "";
    }
}

/// The others are only a piece of what a template can name: a hole in `X/$t$` is the type's name,
/// one in `R#$r$` follows the `#`, and one for a fun's type or a macro's form is all of that.
bool takes_hole(const Ref& parent, const Ref& part) {
    if (quote::is_any<erl::FunType>(part)) return !quote::is_any<erl::Union>(parent);
    return part.is_node() && !quote::is_any<erl::BitType, erl::AnyRecord>(part) &&
           !quote::is_any<erl::MacroForm, erl::MacroClause>(parent);
}

} // namespace

TEST_CASE("a hole stands for any name or literal") {
    for (const char* text : every_construct) {
        const Ref forms = read("erl.form", text);
        const quote::Location all(forms.location().source);
        for (const quote::detail::Token& token : erl::detail::Lexer(all, {}).read_all().tokens) {
            // The word after the dash decides how the rest is read, and `_:_` is punctuation.
            const bool is_syntax = token.begin == 1 ||
                                   all.text().substr(token.begin).starts_with("_:") ||
                                   all.text().substr(token.begin).starts_with("_*");
            if (tag_for(token).empty() || is_syntax) continue;
            check_hole(forms, token.begin, token.end, tag_for(token));
            check_hole(forms, token.begin, token.end, "");
        }
    }
}

TEST_CASE("a hole stands for any node, and a list hole for any part of any sequence") {
    for (const char* text : every_construct) {
        const Ref forms = read("erl.form", text);
        quote::visit(forms, [&](const Ref& node) {
            for (std::size_t i = 0; i < node.fields().size(); ++i) {
                const bool is_list = info_of(node).fields[i].shape == quote::FieldInfo::list;
                const auto parts = node.fields()[i].elements();
                for (const Ref& part : parts) {
                    if (!takes_hole(node, part)) continue;
                    check_hole(forms, part.span().begin, part.span().end, "");
                    if (is_list)
                        check_hole(forms, part.span().begin, parts.back().span().end, "list:");
                }
            }
            return true;
        });
    }
}
