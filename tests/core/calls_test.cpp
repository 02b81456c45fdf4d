// The ways to call a quotation, and what C++ can do with its result.
#include <fmt/ranges.h>

#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"

namespace calls {

namespace ml = quote::ocaml;
namespace erl = quote::erlang;
using namespace quote::literals;
using quote::formatted;

std::string text(const auto& tree) { return formatted("{}", tree); }

// clang-format off
TEST_CASE("arguments go by position, in the order in which the names first appear") {
    const ml::Expr x = ml::expr<"x">();
    CHECK(text(ml::expr<"$lid:f$ $a$ $int:n$ $a$ get_$lid:f$">("g", x, 2)) == "g x 2 x get_g");
    ml::Expr first;
    int last = 0;
    CHECK(ml::expr<"f $a$ $_$ $a$ $int:n$">.match(ml::expr<"f x y x 3">(), first, last));
    CHECK((first == x && last == 3));

    const quote::RuntimeQuotation<ml::Expr> sum("expr", "$b$ + $int:a$");
    CHECK(text(sum(x, 1)) == "x + 1");
    CHECK(sum.match(ml::expr<"y + 7">(), first, last));
    CHECK(last == 7);
    CHECK(refusal([&] { sum(x, 1, 2); }) == "there are more arguments than holes");
    CHECK(refusal([&] { sum(x); }) == "the hole \"a\" has no argument");
}

TEST_CASE("$list: takes an optional and a braced list") {
    const ml::Expr x = ml::expr<"x">();
    const std::optional<ml::Expr> none;
    CHECK(text(ml::expr<"f $list:a$ $list:b$">(none, std::optional(x))) == "f x");
    CHECK(text(ml::expr<"f $list:a$ $list:b$">("a"_h = {x, ml::expr<"y">()}, "b"_h = {})) == "f x y");
    CHECK(text(ml::str_item<"type t [@@deriving $list:names$]">("names"_h = {"show", "eq"})) == "type t [@@deriving show, eq]\n");
    CHECK(ml::match_case<"x when $guard$ -> 1">(none) == ml::match_case<"x -> 1">());
    CHECK(erl::clause<"X when $guard$ -> 1">(std::optional<erl::Guard>()) == erl::clause<"X -> 1">());

    std::optional<ml::Expr> guard;
    const auto& guarded = ml::match_case<"x when $list:guard$ -> 1">;
    CHECK((guarded.match(ml::match_case<"x when x -> 1">(), guard) && guard == x));
    CHECK((guarded.match(ml::match_case<"x -> 1">(), guard) && !guard));
    CHECK(!guarded.match(ml::match_case<"x when a && b -> 1">(), guard));
}

TEST_CASE("trees print with fmt and on streams") {
    std::ostringstream out;
    out << ml::ctyp<"int list">() << ' ' << erl::expr<"{ok, X}">().ref() << ' ' << ml::Ident("x");
    CHECK(out.str() == "int list {ok, X} x");
    CHECK(text(erl::exprs<"A, B">()) == "A, B");
}

TEST_CASE("trees are ordered as they are compared") {
    const std::set numbers{ml::expr<"f 10">(), ml::expr<"f 9 a">(), ml::expr<"(f) 0xA">(), ml::expr<"f 9">(), ml::expr<"e 11">()};
    CHECK(std::vector(numbers.begin(), numbers.end()) == std::vector{ml::expr<"e 11">(), ml::expr<"f 9">(), ml::expr<"f 9 a">(), ml::expr<"f 10">()});
    ml::Expr low = ml::expr<"a">();
    ml::Expr high = ml::expr<"b">();
    for (int i = 0; i < 30'000; ++i) {
        low = ml::expr<"$e$ + 1">(low);
        high = ml::expr<"$e$ + 1">(high);
    }
    CHECK((low < high));
}

TEST_CASE("case conversion finds the same words in every style") {
    for (const char* name : {"NewText", "newText", "new_text", "NEW_TEXT", "new-text", "_New  Text_"}) {
        CHECK(formatted("{} {} {} {}", quote::snake_case(name), quote::camel_case(name), quote::pascal_case(name), quote::upper_case(name)) == "new_text newText NewText NEW_TEXT");
    }
    CHECK(quote::snake_case("HTTPServer") == "http_server");
    CHECK(quote::pascal_case("parseUTF8Text") == "ParseUtf8Text");
    CHECK(quote::camel_case("Café crème") == "cafeCreme");
    CHECK(quote::pascal_case("--").empty());
}

TEST_CASE("$term: never merges two keys of an Erlang map") {
    using Key = std::optional<erl::Expr>;
    const auto merged = [](const Key& a, const Key& b) {
        return refusal([&] { erl::expr<"$term:map$">(std::map<Key, int>{{a, 1}, {b, 2}}); });
    };
    CHECK(merged(std::nullopt, erl::expr<"undefined">()) == "two keys of this map both give undefined");
    CHECK(merged(erl::expr<"{\"a\"}">(), erl::expr<"{[$$a]}">()).starts_with("two keys"));
    CHECK(refusal([] { erl::expr<"$term:map$">(std::multimap<int, int>{{1, 1}, {1, 2}}); }) == "two keys of this map both give 1");
    CHECK(text(erl::expr<"$term:map$">(std::map<int, int>{{1, 1}, {2, 1}})) == "#{1 => 1, 2 => 1}");
}

TEST_CASE("a new module cannot hide one of OTP's") {
    CHECK(refusal([] { erl::form<"-module($m$).">("user"); }).starts_with("\"user\" is one of OTP's own modules"));
    CHECK(refusal([] { erl::form<"-module(user). f() -> 1.">(); }).starts_with("\"user\" is one of OTP's own modules"));
    CHECK(erl::form<"-module(lists).">.match(erl::parse_forms({"lists.erl", "-module(lists)."})));
    CHECK(refusal([] { erl::make_module("unicode", {}); }).starts_with("\"unicode\" is one of OTP's own modules"));
    CHECK((!erl::is_otp_module("list") && !erl::is_otp_module("") && erl::is_otp_module("zlib")));
}
// clang-format on

} // namespace calls
