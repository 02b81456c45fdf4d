#pragma once

#include <string>

#include "quote/detail/erlang/grammar/common.hpp"

namespace quote::erlang::detail::grammar {

struct atom : node<Atom, terminal<"an atom">> {};
struct integer : node<Integer, terminal<"an integer">> {};
struct real : node<Float, terminal<"a float">> {};
struct character : node<Char, terminal<"a character">> {};
struct string_sigil : node<String, terminal<"a string sigil">> {};

/// Strings that stand side by side are one.
inline bool read_string_text(Parser& parser) {
    if (!accept<terminal<"a string">>(parser)) return false;
    if (parser.peek() != "a string"_t) return true;
    std::string joined(parser.top().chars());
    for (; parser.peek() == "a string"_t; parser.skip()) joined += parser.token().value.chars();
    parser.top() = Ref::of_text(joined);
    return true;
}
struct string : node<String, call<read_string_text, "a string", AnyValue>> {};

/// `~"text"` is `<<"text"/utf8>>`.
inline void read_binary_sigil(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    parser.shift();
    parser.reduce<String>(begin);
    parser.push_nothing();
    expect<node<BitType, text<"utf8">, nothing>>(parser);
    parser.reduce<TypedSegment>(begin);
    parser.reduce<Binary>(begin);
}

} // namespace quote::erlang::detail::grammar
