#pragma once

#include <vector>

#include "quote/detail/ocaml/grammar/type.hpp"

namespace quote::ocaml::detail::grammar {

constexpr bool starts_simple_pattern(TokenKind kind) {
    switch (kind) {
        // clang-format off
        case lowercase::kind: case capitalized::kind: case integer_token::kind:
        case float_token::kind: case string_token::kind: case character_token::kind:
        case "_"_t: case "("_t: case "["_t: case "[|"_t: case "{"_t: case "`"_t: case "#"_t:
        case "-"_t: case "+"_t: case "true"_t: case "false"_t: case "[%"_t:
        case quoted_extension::kind: case quotation_token::kind:
        case hole::kind: case list_hole::kind: case path_hole::kind: case "$tup:"_t: case "$bool:"_t:
            return true;
        // clang-format on
        default: return false;
    }
}

inline bool read_signed_constant(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    const bool is_negative = parser.skip("-"_t);
    if (!is_negative && !parser.skip("+"_t)) return accept<constant>(parser);
    if (parser.token().value.is_hole()) parser.fail("a number's hole holds its sign too");
    expect<named<"a number", number>>(parser);
    if (is_negative) parser.top() = negated(parser.top(), parser.span_from(begin));
    return true;
}

struct range_end : one_of<call<read_signed_constant, "a literal", Patt>, hole> {};

inline bool read_literal_or_range(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<range_end>(parser)) return false;
    if (parser.skip(".."_t)) complete<Interval, range_end>(parser, begin);
    return true;
}

/// `M.x : t = p`, where the type and the pattern may each be absent.
inline bool read_field_pattern(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (hole_stands_alone<"=", ":", ".">(parser)) return accept<tree_hole>(parser);
    if (!accept<field_path>(parser)) return false;
    expect<maybe<token<":">, core_type>>(parser);
    Ref type = parser.pop();
    if (!accept<sequence<token<"=">, pattern>>(parser)) {
        parser.push(last_name(parser.top()));
        parser.reduce<Var>(begin);
    }
    if (type) {
        parser.push(std::move(type));
        parser.reduce<TypedPatt>(begin);
    }
    parser.reduce<FieldPatt>(begin);
    return true;
}

struct field_patterns : terminated<call<read_field_pattern, "a field", PattField::Element>> {};

struct delimited_pattern
    : one_of<node<ListPatt, token<"[">, terminated<pattern>, token<"]">>,
             sound<node<RecordPatt, token<"{">, field_patterns, open_end<"_">,
                        maybe<when<follows<"_">>, maybe<token<";">>>, token<"}">>>,
             node<ArrayPatt, token<"[|">, terminated<pattern>, token<"|]">>,
             node<Unit, tokens<"(", ")">>> {};

inline bool read_parenthesized_pattern(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<sequence<token<"(">, pattern>>(parser)) return false;
    if (is_list_hole(parser.top())) parser.reduce<TuplePatt>(begin);
    if (parser.skip(":"_t)) {
        complete<TypedPatt, core_type, token<")">>(parser, begin);
    } else {
        expect<token<")">>(parser);
    }
    return true;
}

/// `M.C`, `M.(p)`, `M.[p]` and the like.
inline bool read_qualified_pattern(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (parser.peek() != capitalized::kind &&
        (!is_name_hole(parser.peek()) || parser.peek(1) != "."_t)) {
        return false;
    }
    read_modules(parser, false);
    if (parser.skip("."_t)) {
        if (!accept<one_of<cons_name, name_hole>>(parser)) {
            using opened = one_of<delimited_pattern, sequence<token<"(">, pattern, token<")">>>;
            complete<OpenPatt, named<"a constructor", opened>>(parser, begin);
            return true;
        }
        parser.reduce<Dot>(begin);
    }
    complete<ConstructPatt, nothing, nothing>(parser, begin);
    return true;
}

struct unpack_pattern
    : keyword_node<AttributedPatt, UnpackPatt, tokens<"(", "module">, module_name_or_blank,
                   maybe<token<":">, module_type>, token<")">> {};

inline bool read_simple_pattern(Parser& parser) {
    parser.check_depth();
    return accept<one_of<node<Var, lowercase>, call<read_qualified_pattern, "a constructor", Patt>,
                         node<Any, token<"_">>, delimited_pattern, node<Var, operator_name>,
                         node<ConstructPatt, cons_name, nothing, nothing>, unpack_pattern,
                         call<read_parenthesized_pattern, "(", Patt>,
                         call<read_literal_or_range, "a literal", Patt>, boolean,
                         node<TaggedPatt, tag_name, nothing>, node<TagsPatt, token<"#">, type_path>,
                         extension, node<Quoted, quotation_token>, list_hole, path_hole,
                         node<TuplePatt, terminal<"$tup:">>>>(parser);
}

/// The name of `()`, `[]`, `true` or `false`, which take arguments as any constructor does.
inline Ref builtin_name(const Ref& node) {
    if (is_any<Unit>(node)) return Ref::of_text("()");
    if (is_any<ListPatt, ListExpr>(node) && !node.fields()[0]) return Ref::of_text("[]");
    if (!is_any<Bool>(node) || node.fields()[0].is_hole()) return {};
    return Ref::of_text(node.fields()[0] ? "true" : "false");
}

inline bool read_applied_pattern(Parser& parser);
struct applied_pattern : call<read_applied_pattern, "a pattern", Patt> {};

/// Gives the argument that is next to the constructor on top, if it is one.
inline void apply_constructor_pattern(Parser& parser, std::uint32_t begin) {
    const bool is_tag = is_any<TaggedPatt>(parser.top());
    const bool is_named = is_tag || is_any<ConstructPatt>(parser.top());
    const bool is_hole = parser.top().is_hole() && !is_list_hole(parser.top());
    Ref path = is_named  ? parser.top().fields()[0]
               : is_hole ? parser.top()
                         : builtin_name(parser.top());
    if (!path) return;
    if (parser.peek() == list_hole::kind) {
        return complete<SpreadPatt, some<simple_pattern>>(parser, begin);
    }
    parser.top() = std::move(path);
    if (is_tag) return complete<TaggedPatt, applied_pattern>(parser, begin);
    complete<ConstructPatt, one_of<sequence<tokens<"(", "type">, names, token<")">, simple_pattern>,
                                   sequence<nothing, applied_pattern>>>(parser, begin);
}

inline bool read_applied_pattern(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!read_simple_pattern(parser)) {
        return accept<
            one_of<keyword_node<AttributedPatt, ExceptionPatt, token<"exception">, applied_pattern>,
                   keyword_node<AttributedPatt, LazyPatt, token<"lazy">, simple_pattern>,
                   node<EffectPatt, token<"effect">, applied_pattern, token<",">, simple_pattern>>>(
            parser);
    }
    const TokenKind next = parser.peek();
    if ((starts_simple_pattern(next) || is_one_of<"lazy", "exception", "effect">(next)) &&
        top_starts_at(parser, begin)) {
        apply_constructor_pattern(parser, begin);
    }
    return true;
}

inline void reduce_alternative(Parser& parser, const Pending& it) {
    const Ref& left = parser.top(1);
    if (!is_list_hole(left) && !is_list_hole(parser.top()) && !is_any<Alternatives>(left)) {
        return parser.reduce<Or>(it.begin);
    }
    parser.top(1) = is_any<Alternatives>(left) ? left.fields()[0] : detail::alternatives_of(left);
    parser.reduce_run(it.base);
    parser.reduce<Alternatives>(it.begin);
}

struct PatternOperators {
    static constexpr std::string_view expected = "a pattern";

    static bool prefix(Climb& /*climb*/) { return false; }
    static bool operand(Parser& parser) { return read_applied_pattern(parser); }

    static int level(const Parser& parser) {
        switch (parser.peek()) {
            case "as"_t: return level::alias;
            case "|"_t: return level::alternative;
            case ","_t: return level::comma;
            case "[@"_t: return level::attribute;
            case "::"_t: return level::cons;
            default: return level::none;
        }
    }

    static Climb::Next infix(Climb& climb) {
        Parser& parser = climb.parser;
        if (parser.skip(","_t)) return climb.wait_in_list<TuplePatt>(level::comma);
        if (parser.skip("::"_t)) return climb.wait<ConsPatt>(level::cons);
        if (parser.peek() == "|"_t) {
            parser.skip();
            return climb.wait(reduce_alternative, above(level::alternative), 1);
        }
        if (parser.skip("as"_t)) {
            complete<Alias, value_name>(parser, climb.begin);
        } else {
            read_postfix_attributes<AttributedPatt>(parser, climb.begin);
        }
        return Climb::Next::an_operator;
    }
};

inline bool read_pattern(Parser& parser) {
    return Climb::read<PatternOperators>(parser, level::alias);
}

} // namespace quote::ocaml::detail::grammar
