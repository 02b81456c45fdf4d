// Numbers, characters, strings and booleans.
#pragma once

#include <string>

#include "quote/detail/ocaml/grammar/common.hpp"

namespace quote::ocaml::detail::grammar {

inline Ref number_suffix(const Input& input) {
    const auto letter = static_cast<char>(input.token().detail);
    return letter != '\0' ? Ref::of_text({&letter, 1}) : Ref();
}

template <class Node, class Digits>
struct number_of : node<Node, at<Digits>, to<&Node::suffix, computed<number_suffix>>,
                        to<&Node::digits, Digits>> {};

inline Ref string_delimiter(const Input& input) {
    const std::string_view written = input.spelling();
    return written[0] == '{' ? Ref::of_text(lexical::quoted_opening(written, 0).delimiter) : Ref();
}

template <class Contents>
struct string_of : node<String, at<Contents>, to<&String::delimiter, computed<string_delimiter>>,
                        to<&String::value, Contents>> {};

struct number : sor<number_of<Integer, integer_token>, number_of<Float, float_token>> {};
struct constant : sor<number, string_of<string_token>, only<&Char::code, character_token>> {};
struct boolean
    : only<&Bool::value, sor<seq<token<"true">, yes>, token<"false">, terminal<"$bool:">>> {};
struct unit : node<Unit, tokens<"(", ")">> {};
struct quotation : node<Quoted, token<"a quotation">> {};

inline const Ref& digits_of(const Ref& literal) {
    const auto* integer = node_cast<Integer>(literal);
    return integer != nullptr ? integer->digits.ref() : fields_of<Float>(literal).digits.ref();
}

inline Ref negated(const Ref& literal, Span span) {
    const std::string_view digits = digits_of(literal).chars();
    const Ref opposite =
        Ref::of_text(digits[0] == '-' ? std::string(digits.substr(1)) : formatted("-{}", digits));
    return with_span(is_any<Integer>(literal) ? with(literal, &Integer::digits, opposite)
                                              : with(literal, &Float::digits, opposite),
                     span);
}

} // namespace quote::ocaml::detail::grammar
