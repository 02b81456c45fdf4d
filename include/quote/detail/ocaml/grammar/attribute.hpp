// Attributes and extensions, and the keywords that they may follow.
#pragma once

#include <string>
#include <utility>

#include "quote/detail/ocaml/grammar/literal.hpp"
#include "quote/detail/ocaml/grammar/name.hpp"
#include "quote/detail/ocaml/lexer/literals.hpp"

namespace quote::ocaml::detail::grammar {

inline bool read_attribute_name(Parser& parser) {
    if (parser.token().value.is_hole() && parser.peek(1) != "."_t) return accept<any_name>(parser);
    std::string joined;
    do {
        const std::string_view word = token_text(parser);
        const bool is_name = parser.peek() == lowercase::kind || parser.peek() == capitalized::kind;
        const bool is_keyword = lexical::keyword_kind(word) != 0 && word != "_" &&
                                (parser.token().level == 0 || word == "or");
        if (!is_keyword && (!is_name || parser.token().value.is_hole())) parser.expected("a name");
        joined += formatted("{}{}", joined.empty() ? "" : ".",
                            is_name ? parser.token().value.chars() : word);
        parser.skip();
    } while (parser.skip("."_t));
    parser.push_text(joined);
    return true;
}

struct attribute_name : call<read_attribute_name, "a name", AnyValue> {};

template <FixedString opener>
struct attribute_with
    : one_of<sequence<ahead<opener, "$list:">, token<opener>, list_hole, token<"]">>,
             node<Attribute, token<opener>, attribute_name, payload, token<"]">>> {};

template <FixedString opener>
bool read_attributes(Parser& parser) {
    if (parser.peek() == token<opener>::kind) return accept<some<attribute_with<opener>>>(parser);
    parser.push_nothing();
    return true;
}

struct attributes : call<read_attributes<"[@">, "attributes", Attributes> {};
struct item_attributes : call<read_attributes<"[@@">, "attributes", Attributes> {};
struct floating_attribute
    : node<FloatingAttribute, token<"[@@@">, attribute_name, payload, token<"]">> {};

/// Wraps the node on top in the attributes that come next.
template <class Wrapper>
void read_postfix_attributes(Parser& parser, std::uint32_t begin) {
    expect<attributes>(parser);
    Ref found = parser.pop();
    parser.top() = detail::attributed<Wrapper>(std::move(parser.top()), std::move(found),
                                               parser.span_from(begin));
}

/// The name and payload of `{%name|text|}`.
template <class Quoted>
struct quoted_payload : sequence<Quoted> {
    using yields = Yields<AnyValue, Payload>;
    static bool match(Parser& parser) {
        if (parser.peek() != Quoted::kind) return false;
        const std::uint32_t begin = parser.offset();
        parser.push_text(lexical::quoted_opening(token_text(parser), 0).extension);
        shift_string(parser);
        complete<Eval, nothing>(parser, begin);
        parser.reduce<ItemsPayload>(begin);
        return true;
    }
};

template <FixedString opener, class Quoted>
struct extension_with
    : one_of<sequence<token<opener>, attribute_name, payload, token<"]">>, quoted_payload<Quoted>> {
};
struct extension : node<Extension, extension_with<"[%", quoted_extension>, nothing> {};
struct item_extension
    : node<ItemExtension, extension_with<"[%%", quoted_item_extension>, item_attributes, nothing> {
};

/// The `%name[@attribute]` that may follow a keyword.
struct Decoration {
    Ref extension;
    Ref attributes;

    explicit operator bool() const { return extension || attributes; }
};

inline Decoration read_decoration(Parser& parser, bool may_extend = true) {
    Decoration found;
    if (may_extend && accept<sequence<token<"%">, attribute_name>>(parser)) {
        found.extension = parser.pop();
    }
    if (accept<sequence<ahead<"[@">, attributes>>(parser)) found.attributes = parser.pop();
    return found;
}

/// Applies a decoration to the node on top, whose sort's attributes go in a Wrapper.
template <class Wrapper>
void decorate(Parser& parser, const Decoration& decoration, std::uint32_t begin) {
    if (!decoration) return;
    Ref inner = detail::attributed<Wrapper>(parser.pop(), decoration.attributes,
                                            parser.span_from(begin), Side::leading);
    if (!decoration.extension) return parser.push(std::move(inner));
    parser.push(decoration.extension);
    parser.push(std::move(inner));
    if constexpr (std::is_same_v<Wrapper, AttributedPatt>) {
        complete<PatternPayload, nothing>(parser, begin);
    } else if constexpr (std::is_same_v<Wrapper, AttributedType>) {
        parser.reduce<TypePayload>(begin);
    } else {
        complete<Eval, nothing>(parser, begin);
        parser.reduce<ItemsPayload>(begin);
    }
    complete<Extension, yes>(parser, begin);
}

/// As `node`, with a decoration after the Keyword.
template <class Wrapper, class Node, class Keyword, class... Rules>
struct keyword_node : node<Node, Keyword, Rules...> {
    static bool match(Parser& parser) {
        static_assert(
            check::fill(check::YieldsOf<Keyword, Rules...>{}, quote::detail::FieldsOf<Node>{}));
        constexpr auto sorts = Wrapper::sorts;
        const std::uint32_t begin = parser.offset();
        if (!accept<Keyword>(parser)) return false;
        const Decoration decoration = read_decoration(
            parser, sorts.has(Sort::expr) || sorts.has(Sort::patt) || sorts.has(Sort::ctyp));
        complete<Node, Rules...>(parser, begin);
        check_top(parser);
        decorate<Wrapper>(parser, decoration, begin);
        return true;
    }
};

/// Several tokens that decide together.
template <FixedString... spellings>
struct tokens : sequence<ahead<spellings...>, token<spellings>...> {};

} // namespace quote::ocaml::detail::grammar
