// Expressions that can be arguments.
#pragma once

#include "quote/detail/ocaml/grammar/binding.hpp"

namespace quote::ocaml::detail::grammar {

constexpr bool starts_simple_expression(TokenKind kind) {
    switch (kind) {
        // clang-format off
        case lowercase::kind: case capitalized::kind: case integer_token::kind:
        case float_token::kind: case string_token::kind: case character_token::kind:
        case "("_t: case "["_t: case "[|"_t: case "{"_t: case "{<"_t: case "`"_t: case "!"_t:
        case prefix_operator::kind: case "begin"_t: case "new"_t: case "object"_t: case "true"_t:
        case "false"_t: case "[%"_t: case quoted_extension::kind: case quotation_token::kind:
        case hole::kind: case list_hole::kind: case path_hole::kind: case "$tup:"_t: case "$seq:"_t:
        case "$bool:"_t:
            return true;
        // clang-format on
        default: return false;
    }
}

/// Wraps the expression on top in the type and the coercion given, if there are any.
inline void constrain(Parser& parser, Ref type, Ref coercion, std::uint32_t begin) {
    if (!type && !coercion) return;
    parser.push(std::move(type));
    if (!coercion) return parser.reduce<Typed>(begin);
    parser.push(std::move(coercion));
    parser.reduce<Coerce>(begin);
}

/// `: t = value`, where the type may be absent. If `pun` is given, so may the value.
inline void read_constrained_value(Parser& parser, std::uint32_t begin, Ref pun,
                                   bool (*read_value)(Parser&)) {
    expect<maybe<type_constraint>>(parser);
    Ref coercion = parser.pop();
    Ref type = parser.pop();
    if (pun && parser.peek() != "="_t) {
        parser.push(std::move(pun));
        parser.reduce<Variable>(begin);
    } else {
        expect<token<"=">>(parser);
        if (!read_value(parser)) parser.expected("an expression");
    }
    constrain(parser, std::move(type), std::move(coercion), begin);
}

/// The rest of `(e : t)` or `(e)`.
inline void read_closing_constraint(Parser& parser, std::uint32_t begin) {
    if (parser.skip(")"_t)) return;
    expect<named<")", type_constraint>, token<")">>(parser);
    Ref coercion = parser.pop();
    Ref type = parser.pop();
    constrain(parser, std::move(type), std::move(coercion), begin);
}

// Records

inline bool read_field_value(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (hole_stands_alone<"=", ":", ":>", ".">(parser)) return accept<tree_hole>(parser);
    if (!accept<field_path>(parser)) return false;
    read_constrained_value(parser, begin, last_name(parser.top()), read_expression);
    parser.reduce<FieldValue>(begin);
    return true;
}

struct field_values : terminated<call<read_field_value, "a field", RecBinding::Element>> {};

/// In `{ x with` and `{ x = `, only what follows the name tells a record from a field.
inline bool record_base_ahead(const Parser& parser) {
    std::size_t distance = 0;
    while ((parser.peek(distance) == capitalized::kind || is_name_hole(parser.peek(distance))) &&
           parser.peek(distance + 1) == "."_t) {
        distance += 2;
    }
    const TokenKind last = parser.peek(distance);
    const bool may_be_field = last == lowercase::kind || is_name_hole(last) || is_tree_hole(last);
    return may_be_field ? !is_one_of<"=", ";", "}", ":", ":>">(parser.peek(distance + 1))
                        : last != "}"_t;
}

struct record
    : sound<node<Record, token<"{">,
                 maybe<when<record_base_ahead>, named<"a field", simple_expr>, token<"with">>,
                 field_values, token<"}">>> {};

// Atoms

struct pack : keyword_node<AttributedExpr, Pack, tokens<"(", "module">, module_expr,
                           maybe<token<":">, module_type>, token<")">> {};

struct self_pattern : maybe<token<"(">, with_type<pattern>, token<")">> {};
struct object : keyword_node<AttributedExpr, Object, token<"object">, self_pattern, class_fields,
                             token<"end">> {};

struct delimited_expr
    : one_of<node<Unit, tokens<"(", ")">>,
             node<ListExpr, token<"[">, terminated<expression>, token<"]">>, record,
             node<ArrayExpr, token<"[|">, terminated<expression>, token<"|]">>,
             sound<node<Override, token<"{<">, field_values, token<">}">>>, pack,
             node<Tuple, ahead<"(", "$list:", ")">, token<"(">, list_hole, token<")">>> {};

inline bool read_parenthesized(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<sequence<token<"(">, sequence_expr>>(parser)) return false;
    read_closing_constraint(parser, begin);
    return true;
}

inline bool read_begin(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!parser.skip("begin"_t)) return false;
    const Decoration decoration = read_decoration(parser);
    if (!accept<node<Unit, token<"end">>>(parser)) expect<sequence_expr, token<"end">>(parser);
    decorate<AttributedExpr>(parser, decoration, begin);
    return true;
}

/// `M.x`, `M.C`, `M.(e)`, `M.[e]` and the like.
inline bool read_qualified_expression(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    const bool hole_is_module =
        is_name_hole(parser.peek()) && parser.peek(1) == "."_t &&
        (operator_name_at(parser, 2) ||
         (parser.peek() == path_hole::kind && parser.peek(2) == capitalized::kind));
    if (parser.peek() != capitalized::kind && !hole_is_module) return false;
    read_modules(parser, false);
    if (!parser.skip("."_t)) {
        complete<Construct, nothing>(parser, begin);
    } else if (accept<value_name>(parser)) {
        parser.reduce<Dot>(begin);
        parser.reduce<Variable>(begin);
    } else if (accept<cons_name>(parser)) {
        parser.reduce<Dot>(begin);
        complete<Construct, nothing>(parser, begin);
    } else {
        using opened = one_of<delimited_expr, sequence<token<"(">, sequence_expr, token<")">>>;
        if (accept<ahead<"{<", ">}">>(parser)) parser.expected("a name");
        const bool is_package = accept<ahead<"(", "module">>(parser);
        expect<named<"a name", opened>>(parser);
        if (is_package && is_any<Pack>(parser.top()) && !parser.top().fields()[1]) {
            parser.fail(parser.previous_end() - 1,
                        "after a module's name, a package needs its type");
        }
        parser.reduce<LocalOpen>(begin);
    }
    return true;
}

inline bool read_atom(Parser& parser);
struct atom : call<read_atom, "an expression", Expr> {};

inline bool read_atom(Parser& parser) {
    if (accept<node<Variable, lowercase>>(parser)) return true;
    parser.check_depth();
    if (parser.peek() == "object"_t) require(parser, {4, 14}, "an object as a bare argument");
    return accept<
        one_of<call<read_qualified_expression, "a name", Expr>, constant, delimited_expr,
               node<Variable, operator_name>, node<Construct, cons_name, nothing>,
               call<read_parenthesized, "(", Expr>, boolean,
               node<Apply, node<Variable, one_of<terminal<"!">, prefix_operator>>, atom>,
               call<read_begin, "begin", Expr>, node<Tagged, tag_name, nothing>, extension,
               keyword_node<AttributedExpr, New, token<"new">, field_path>, object,
               node<Quoted, quotation_token>, tree_hole, node<Variable, path_hole>,
               node<Tuple, terminal<"$tup:">>, node<Statements, terminal<"$seq:">>>>(parser);
}

// Suffixes

/// From the `.%` of `a.M.%(i; j)`. The stack holds the target and the qualifier.
inline void complete_user_index(Parser& parser, std::uint32_t begin) {
    expect<dot_operator>(parser);
    const std::string_view pair = read_index_bracket(parser);
    if (pair.empty()) parser.expected("a bracket");
    parser.top() = Ref::of_text(formatted("{}{}", parser.top().chars(), pair[0]));
    expect<terminated<expression>>(parser);
    expect_closing(parser, pair);
    parser.reduce<UserIndex>(begin);
    check_top(parser);
}

inline void read_after_dot(Parser& parser, std::uint32_t begin) {
    const std::uint32_t field_begin = parser.offset();
    if (accept<name>(parser)) return parser.reduce<FieldAccess>(begin);
    if (read_modules(parser, false)) {
        if (parser.peek() == dot_operator::kind) return complete_user_index(parser, begin);
        complete<Dot, token<".">, name>(parser, field_begin);
        return parser.reduce<FieldAccess>(begin);
    }
    const std::string_view pair = read_index_bracket(parser);
    if (pair.empty()) parser.expected("a field");
    const char opener[] = {'.', pair[0]};
    parser.push_text({opener, sizeof opener});
    expect<sequence_expr>(parser);
    expect_closing(parser, pair);
    parser.reduce<Index>(begin);
}

inline void read_dots(Parser& parser, std::uint32_t begin) {
    for (;;) {
        if (parser.skip("."_t)) {
            read_after_dot(parser, begin);
        } else if (parser.peek() == dot_operator::kind) {
            parser.push_nothing();
            complete_user_index(parser, begin);
        } else {
            return;
        }
    }
}

/// The stack holds the left operand, the operator and the right operand.
inline void reduce_infix(Parser& parser, std::uint32_t begin) {
    std::swap(parser.top(2), parser.top(1));
    parser.reduce_run(parser.height() - 2);
    parser.reduce<Apply>(begin);
}

inline bool read_simple_expression(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!read_atom(parser)) return false;
    for (;;) {
        read_dots(parser, begin);
        if (parser.peek() == "#"_t &&
            !(is_lenient(parser) && parser.peek(2) == string_token::kind &&
              parser.token(1).value.chars() == "use")) {
            complete<Send, token<"#">, name>(parser, begin);
        } else if (accept<node<Variable, hash_operator>>(parser)) {
            const std::uint32_t operand_begin = parser.offset();
            expect<atom>(parser);
            read_dots(parser, operand_begin);
            reduce_infix(parser, begin);
        } else {
            return true;
        }
    }
}

} // namespace quote::ocaml::detail::grammar
