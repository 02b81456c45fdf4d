// Names, paths, literals, attributes and lists: what several parts of the grammar share.
#pragma once

#include <string>
#include <utility>

#include "quote/core/climb.hpp"
#include "quote/ocaml/ast/attributes.hpp"
#include "quote/ocaml/ast/chains.hpp"
#include "quote/ocaml/ast/faults.hpp"
#include "quote/ocaml/lexer/tokens.hpp"
#include "quote/ocaml/precedence.hpp"

namespace quote::ocaml::grammar {

using detail::is_list_hole;
using detail::Side;

// Rules that are used before they are defined

inline bool read_sequence(Parser& parser);
inline bool read_expression(Parser& parser);
inline bool read_simple_expression(Parser& parser);
inline bool read_pattern(Parser& parser);
inline bool read_simple_pattern(Parser& parser);
inline bool read_type(Parser& parser);
inline bool read_module_expr(Parser& parser);
inline bool read_module_type(Parser& parser);
inline bool read_module_binding(Parser& parser);
inline bool read_class_fields(Parser& parser);
inline bool read_structure(Parser& parser);
inline bool read_signature(Parser& parser);
inline bool read_payload(Parser& parser);

/// An expression that may hold `;`.
struct sequence_expr : call<read_sequence, "an expression", Expr> {};
struct expression : call<read_expression, "an expression", Expr> {};
struct simple_expr : call<read_simple_expression, "an expression", Expr> {};
struct pattern : call<read_pattern, "a pattern", Patt> {};
struct simple_pattern : call<read_simple_pattern, "a pattern", Patt> {};
struct core_type : call<read_type, "a type", Type> {};
struct module_expr : call<read_module_expr, "a module", ModuleExpr> {};
struct module_type : call<read_module_type, "a module type", ModuleType> {};
struct module_binding : call<read_module_binding, "a module's name", ModuleBinding::Element> {};
struct class_fields : call<read_class_fields, "a member", ClassStrItem> {};
struct structure : call<read_structure, "an item", StrItem> {};
struct signature : call<read_signature, "an item", SigItem> {};
struct payload : call<read_payload, "a payload", Payload> {};

// What is being read

/// In Parser::dialect, beside the version's number: a script or a template.
inline constexpr int lenient_dialect = 1 << 16;

inline bool is_lenient(const Parser& parser) { return (parser.dialect & lenient_dialect) != 0; }
inline Version version_of(const Parser& parser) {
    return Version::of_number(parser.dialect & ~lenient_dialect);
}
inline void require(const Parser& parser, Version needed, std::string_view what) {
    if (version_of(parser) >= needed) return;
    parser.fail(cat(what, " needs OCaml ", needed.major, ".", needed.minor));
}

inline std::string_view token_text(const Parser& parser) {
    return parser.source().text().substr(parser.offset(), parser.token().end - parser.offset());
}

template <FixedString... spellings>
constexpr bool is_one_of([[maybe_unused]] TokenKind kind) {
    return (... || (kind == token<spellings>::kind));
}

// Building

/// Refuses the node that was just built if OCaml has no such form.
inline void check_top(Parser& parser) {
    if (const char* fault = detail::fault_of(parser.top())) {
        throw Error(parser.top().location(), fault);
    }
}

/// Reads the rest of a Node that starts at `begin`.
template <class Node, class... Rules>
void complete(Parser& parser, std::uint32_t begin) {
    expect<Rules...>(parser);
    parser.reduce<Node>(begin);
}

template <class Rule>
struct sound : sequence<Rule> {
    static bool match(Parser& parser) {
        if (!accept<Rule>(parser)) return false;
        check_top(parser);
        return true;
    }
};

/// Whether the node on top starts at `begin`, and so was not in parentheses.
inline bool top_starts_at(Parser& parser, std::uint32_t begin) {
    return parser.top().span().begin == begin;
}

// Names

struct name_hole : one_of<hole, path_hole> {};
struct tree_hole : one_of<hole, list_hole> {};
struct name : one_of<lowercase, name_hole> {};
struct module_name : one_of<capitalized, name_hole> {};
struct module_name_or_blank : one_of<module_name, sequence<token<"_">, nothing>> {};
struct any_name : named<"a name", one_of<lowercase, capitalized, name_hole>> {};
struct tag_name : sequence<token<"`">, any_name> {};
struct names : some<one_of<name, list_hole>> {};

constexpr bool is_name_hole(TokenKind kind) {
    return kind == hole::kind || kind == path_hole::kind;
}
constexpr bool is_tree_hole(TokenKind kind) {
    return kind == hole::kind || kind == list_hole::kind;
}

/// A keyword that may be absent, or the hole that stands for it.
template <FixedString keyword, FixedString tag>
struct keyword_flag : one_of<terminal<tag>, flag<keyword>> {};
struct rec_flag : keyword_flag<"rec", "$rec:"> {};
struct mutable_flag : keyword_flag<"mutable", "$mutable:"> {};
struct private_flag : keyword_flag<"private", "$private:"> {};
struct virtual_flag : keyword_flag<"virtual", "$virtual:"> {};
struct override_flag : keyword_flag<"!", "$override:"> {};

/// Whether `( op )` starts `ahead` tokens from here.
inline bool operator_name_at(const Parser& parser, std::size_t ahead) {
    if (parser.peek(ahead) != "("_t) return false;
    const Token& symbol = parser.token(ahead + 1);
    if (symbol.kind == dot_operator::kind) return true;
    return parser.peek(ahead + 2) == ")"_t &&
           (symbol.level != 0 || symbol.kind == "!"_t || symbol.kind == prefix_operator::kind ||
            symbol.kind == hash_operator::kind || symbol.kind == let_operator::kind ||
            symbol.kind == and_operator::kind);
}

/// Reads `(`, `[` or `{`, and gives it with its partner; nothing if none is next.
inline std::string_view read_index_bracket(Parser& parser) {
    for (const std::string_view pair : {"()", "[]", "{}"}) {
        if (parser.skip(token_kind(pair.substr(0, 1)))) return pair;
    }
    return {};
}

inline void expect_closing(Parser& parser, std::string_view pair) {
    if (!parser.skip(token_kind(pair.substr(1)))) parser.expected_token(pair.substr(1));
}

inline bool read_operator_name(Parser& parser) {
    if (!operator_name_at(parser, 0)) return false;
    parser.skip();
    const bool indexes = parser.peek() == dot_operator::kind;
    parser.shift();
    if (indexes) {
        const std::string_view pair = read_index_bracket(parser);
        if (pair.empty()) parser.expected("a bracket");
        const bool several = accept<sequence<token<";">, token<"..">>>(parser);
        expect_closing(parser, pair);
        parser.top() = Ref::of_text(cat(parser.top().text(), pair[0], several ? ";.." : "", pair[1],
                                        parser.skip("<-"_t) ? "<-" : ""));
    }
    expect<token<")">>(parser);
    return true;
}

struct operator_name : call<read_operator_name, "an operator", AnyValue> {};
struct value_name : one_of<name, operator_name> {};

struct cons_name : sequence<ahead<"(", "::">, token<"(">, token<"::">, token<")">, text<"::">> {};
struct builtin_constructor
    : one_of<cons_name, sequence<ahead<"(", ")">, token<"(">, token<")">, text<"()">>,
             sequence<ahead<"[", "]">, token<"[">, token<"]">, text<"[]">>,
             sequence<token<"true">, text<"true">>, sequence<token<"false">, text<"false">>> {};
struct constructor_name : named<"a constructor", one_of<module_name, builtin_constructor>> {};

// Paths

/// `A.B`, and if `extended` also `F(A).B`. It stops before a last part that is not a module's name.
inline bool read_modules(Parser& parser, bool extended) {
    const std::uint32_t begin = parser.offset();
    if (!accept<module_name>(parser)) return false;
    for (;;) {
        const TokenKind second = parser.peek(1);
        if (parser.peek() == "."_t &&
            (second == capitalized::kind || (is_name_hole(second) && parser.peek(2) == "."_t))) {
            parser.skip();
            complete<Dot, module_name>(parser, begin);
        } else if (extended && parser.peek() == "("_t &&
                   (second == capitalized::kind || is_name_hole(second))) {
            parser.check_depth();
            parser.skip();
            read_modules(parser, true);
            complete<PathApply, token<")">>(parser, begin);
        } else {
            return true;
        }
    }
}

/// Modules, then a dot and a Last if those come next.
template <class Last, bool extended>
bool read_module_path(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!read_modules(parser, extended)) return false;
    if (parser.skip("."_t)) complete<Dot, Last>(parser, begin);
    return true;
}

/// A Last, with or without modules before it.
template <class Last, bool extended>
bool read_qualified(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    const bool has_module = parser.peek() == capitalized::kind ||
                            (is_name_hole(parser.peek()) && parser.peek(1) == "."_t);
    if (!has_module) return accept<Last>(parser);
    read_modules(parser, extended);
    complete<Dot, token<".">, Last>(parser, begin);
    return true;
}

struct module_path : call<read_module_path<module_name, false>, "a module's name", AnyValue> {};
struct extended_module_path
    : call<read_module_path<module_name, true>, "a module's name", AnyValue> {};
struct field_path : call<read_qualified<name, false>, "a lowercase name", AnyValue> {};
struct type_path : call<read_qualified<name, true>, "a type's name", AnyValue> {};
struct constructor_path
    : one_of<
          call<read_module_path<one_of<module_name, cons_name>, false>, "a constructor", AnyValue>,
          builtin_constructor> {};
struct any_path
    : one_of<call<read_module_path<one_of<value_name, cons_name>, true>, "a name", AnyValue>,
             value_name, builtin_constructor> {};

/// The `x` of `M.x`.
inline const Ref& last_name(const Ref& path) {
    const auto* dot = node_cast<Dot>(path);
    return dot != nullptr ? dot->last : path;
}

// Literals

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
    const std::string_view digits = literal.fields()[0].text();
    const Ref opposite =
        Ref::of_text(digits[0] == '-' ? std::string(digits.substr(1)) : cat("-", digits));
    return literal.with_span(span).with_field(0, opposite);
}

// Attributes and extensions

inline bool read_attribute_name(Parser& parser) {
    if (parser.token().value.is_hole() && parser.peek(1) != "."_t) return accept<any_name>(parser);
    std::string joined;
    do {
        const std::string_view word = token_text(parser);
        const bool is_name = parser.peek() == lowercase::kind || parser.peek() == capitalized::kind;
        const bool is_keyword = lexical::keyword_kind(word) != 0 && word != "_" &&
                                (parser.token().level == 0 || word == "or");
        if (!is_keyword && (!is_name || parser.token().value.is_hole())) parser.expected("a name");
        joined += cat(joined.empty() ? "" : ".", is_name ? parser.token().value.text() : word);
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

// Lists

/// A hole that stands for whole declarations, with the attributes written on it.
template <class AttributesRule>
bool read_group_hole(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<tree_hole>(parser)) return false;
    expect<AttributesRule>(parser);
    parser.top() ? parser.reduce<AttributedHole>(begin) : void(parser.pop());
    return true;
}

template <FixedString... not_before>
bool hole_stands_alone(const Parser& parser) {
    return is_tree_hole(parser.peek()) && !is_one_of<not_before...>(parser.peek(1));
}

template <FixedString... followers>
bool hole_stands_before(const Parser& parser) {
    return is_tree_hole(parser.peek()) && is_one_of<followers...>(parser.peek(1));
}

template <class AttributesRule, bool (*stands_alone)(const Parser&)>
struct group_hole
    : sequence<when<stands_alone>, call<read_group_hole<AttributesRule>, "a hole", AnyValue>> {};

/// Any number, with a separator that may follow the last too.
template <class Item, class Separator = token<";">>
struct terminated : many<Item> {
    static bool match(Parser& parser) {
        const std::size_t base = parser.height();
        bool any = false;
        do {
            parser.push_comments();
            if (!accept<Item>(parser)) break;
            any = true;
            parser.push_comments();
        } while (accept<Separator>(parser));
        parser.reduce_run(base);
        if (!any) parser.top() = Ref();
        return true;
    }
};

template <FixedString... spellings>
bool follows(const Parser& parser) {
    return is_one_of<spellings...>(parser.previous());
}

/// The `..` or `_` that says that a `terminated` list has more.
template <FixedString spelling>
struct open_end
    : one_of<terminal<"$..:">, sequence<when<follows<";", "<">>, flag<spelling>>, nothing> {};

/// Each `and` that follows a first Declaration, which is on the stack at `base`.
template <class Declaration>
void read_more_declarations(Parser& parser, std::size_t base) {
    while (accept<sequence<ahead<"and">, comments, token<"and">, comments>>(parser)) {
        const Decoration decoration = read_decoration(parser, false);
        expect<Declaration>(parser);
        parser.top() = detail::add_attributes(parser.top(), decoration.attributes, Side::leading);
    }
    if (parser.peek() == "in"_t) parser.push_comments();
    parser.reduce_run(base);
}

/// `a and b and c`
template <class Declaration>
struct joined : some<Declaration> {
    static bool match(Parser& parser) {
        const std::size_t base = parser.height();
        if (!accept<Declaration>(parser)) return false;
        read_more_declarations<Declaration>(parser, base);
        return true;
    }
};

/// `| a | b`, where the first bar is optional. Comments after the last are left for what follows.
template <class Item>
struct barred : list<Item, comments, maybe<token<"|">, comments>, Item,
                     repeat<ahead<"|">, comments, token<"|">, comments, Item>> {};

} // namespace quote::ocaml::grammar
