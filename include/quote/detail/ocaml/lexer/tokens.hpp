// The classes of tokens. Any other token is known by its spelling.
#pragma once

#include "quote/detail/syntax/tokens.hpp"
#include "quote/ocaml/holes.hpp"

namespace quote::ocaml::detail::lexical {
namespace classes {

// `$lid:`, `$uid:` and the holes for literals are tokens of these classes, whose value is a Hole.
inline constexpr TokenKind lowercase = "a lowercase name"_t;
inline constexpr TokenKind capitalized = "a capitalized name"_t;
/// A number's suffix is its token's detail.
inline constexpr TokenKind integer = "an integer"_t;
inline constexpr TokenKind real = "a float"_t;
inline constexpr TokenKind string = "a string"_t;
inline constexpr TokenKind character = "a character"_t;
inline constexpr TokenKind label = "a label"_t;
inline constexpr TokenKind optional_label = "an optional label"_t;
/// Those such as `=` and `*` that have other uses go by their spelling, and have a level too.
inline constexpr TokenKind infix_operator = "an operator"_t;
inline constexpr TokenKind prefix_operator = "a prefix operator"_t;
inline constexpr TokenKind hash_operator = "a # operator"_t;
inline constexpr TokenKind dot_operator = "an indexing operator"_t;
inline constexpr TokenKind let_operator = "a let operator"_t;
inline constexpr TokenKind and_operator = "an and operator"_t;
inline constexpr TokenKind quoted_extension = "a quoted extension"_t;
inline constexpr TokenKind quoted_item_extension = "a quoted item extension"_t;
inline constexpr TokenKind quotation = "a quotation"_t;
inline constexpr TokenKind hole = "a hole"_t;

} // namespace classes

struct HoleToken {
    HoleTag tag;
    TokenKind kind;
    std::uint8_t suffix = 0;
};

/// Any other hole is spelled by its tag: `$list:`.
inline constexpr HoleToken hole_tokens[] = {
    {HoleTag::none, classes::hole},          {HoleTag::term, classes::hole},
    {HoleTag::lid, classes::lowercase},      {HoleTag::uid, classes::capitalized},
    {HoleTag::str, classes::string},         {HoleTag::chr, classes::character},
    {HoleTag::integer, classes::integer},    {HoleTag::int32, classes::integer, 'l'},
    {HoleTag::int64, classes::integer, 'L'}, {HoleTag::nativeint, classes::integer, 'n'},
    {HoleTag::flo, classes::real},
};

inline HoleToken hole_token(HoleTag tag) {
    for (const HoleToken& known : hole_tokens) {
        if (known.tag == tag) return known;
    }
    return {tag, token_kind(formatted("${}:", name_of(hole_tags, static_cast<HoleId>(tag))))};
}

} // namespace quote::ocaml::detail::lexical
