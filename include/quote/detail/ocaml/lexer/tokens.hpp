// A token's kind is its spelling, or its class as messages name it: "an integer". Operators such as
// `=` and `*` that have other uses go by their spelling, and have a level too. A number's suffix is
// its token's detail.
#pragma once

#include "quote/detail/syntax/tokens.hpp"
#include "quote/ocaml/holes.hpp"

namespace quote::ocaml::detail::lexical {

struct HoleToken {
    HoleTag tag;
    TokenKind kind;
    std::uint8_t suffix = 0;
};

/// These holes are tokens of a class, whose value is a Hole. Any other is spelled by its tag:
/// `$list:`.
inline constexpr HoleToken hole_tokens[] = {
    {HoleTag::none, "a hole"_t},           {HoleTag::term, "a hole"_t},
    {HoleTag::lid, "a lowercase name"_t},  {HoleTag::uid, "a capitalized name"_t},
    {HoleTag::str, "a string"_t},          {HoleTag::chr, "a character"_t},
    {HoleTag::integer, "an integer"_t},    {HoleTag::int32, "an integer"_t, 'l'},
    {HoleTag::int64, "an integer"_t, 'L'}, {HoleTag::nativeint, "an integer"_t, 'n'},
    {HoleTag::flo, "a float"_t},
};

inline HoleToken hole_token(HoleTag tag) {
    for (const HoleToken& known : hole_tokens) {
        if (known.tag == tag) return known;
    }
    return {tag, token_kind(formatted("${}:", name_of(hole_tags, static_cast<HoleId>(tag))))};
}

} // namespace quote::ocaml::detail::lexical
