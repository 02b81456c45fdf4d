// Numbers, characters, strings and booleans.
#pragma once

#include <string>

#include "quote/detail/ocaml/grammar/common.hpp"
#include "quote/detail/ocaml/lexer/literals.hpp"

namespace quote::ocaml::detail::grammar {

template <class Node, class Digits>
struct number_literal : sequence<Digits> {
    using yields = Yields<Node>;
    static bool match(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        const auto suffix = static_cast<char>(parser.token().detail);
        if (!accept<Digits>(parser)) return false;
        suffix != '\0' ? parser.push_text({&suffix, 1}) : parser.push_nothing();
        parser.reduce<Node>(begin);
        return true;
    }
};

/// The next token is a string, or a quoted extension.
inline void shift_string(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    const std::string_view written = token_text(parser);
    parser.shift();
    if (written[0] == '{') {
        parser.push_text(lexical::quoted_opening(written, 0).delimiter);
    } else {
        parser.push_nothing();
    }
    parser.reduce<String>(begin);
}

inline bool read_string(Parser& parser) {
    if (parser.peek() != string_token::kind) return false;
    shift_string(parser);
    return true;
}

struct number : one_of<number_literal<Integer, integer_token>, number_literal<Float, float_token>> {
};
struct constant
    : one_of<number, call<read_string, "a string", String>, node<Char, character_token>> {};
struct boolean : node<Bool, one_of<sequence<token<"true">, yes>, sequence<token<"false">, nothing>,
                                   terminal<"$bool:">>> {};

inline Ref negated(const Ref& literal, Span span) {
    const std::string_view digits = literal.fields()[0].chars();
    const Ref opposite =
        Ref::of_text(digits[0] == '-' ? std::string(digits.substr(1)) : formatted("-{}", digits));
    return literal.with_span(span).with_field(0, opposite);
}

} // namespace quote::ocaml::detail::grammar
