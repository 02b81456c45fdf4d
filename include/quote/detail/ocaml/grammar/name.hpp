// Names and paths.
#pragma once

#include "quote/detail/ocaml/grammar/common.hpp"

namespace quote::ocaml::detail::grammar {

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
        parser.top() =
            Ref::of_text(formatted("{}{}{}{}{}", parser.top().chars(), pair[0],
                                   several ? ";.." : "", pair[1], parser.skip("<-"_t) ? "<-" : ""));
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

} // namespace quote::ocaml::detail::grammar
