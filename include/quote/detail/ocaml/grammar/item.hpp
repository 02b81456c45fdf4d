// The items of structures and signatures, and the payloads that hold them.
#pragma once

#include "quote/detail/ocaml/grammar/class.hpp"

namespace quote::ocaml::detail::grammar {

enum class Body : std::uint8_t { structure, signature };

/// Applies the `%name[@attribute]` after an item's keyword to the item on top.
inline void decorate_item(Parser& parser, const Decoration& decoration, std::uint32_t begin,
                          Body body) {
    check_top(parser);
    if (!decoration) return;
    Ref item = detail::add_attributes(parser.pop(), decoration.attributes, Side::leading);
    if (!decoration.extension) return parser.push(std::move(item));
    parser.push(decoration.extension);
    parser.push(std::move(item));
    body == Body::structure ? parser.reduce<ItemsPayload>(begin)
                            : parser.reduce<SignaturePayload>(begin);
    complete<ItemExtension, nothing, yes>(parser, begin);
}

// What follows each keyword and its decoration

inline void complete_value(Parser& parser, std::uint32_t begin, bool is_external) {
    expect<value_name, token<":">>(parser);
    if (binders_ahead(parser)) require(parser, {4, 14}, "naming a value's type variables");
    expect<scheme>(parser);
    if (!is_external) return complete<Val, item_attributes>(parser, begin);
    complete<External, token<"=">, some<one_of<string_token, tree_hole>>, item_attributes>(parser,
                                                                                           begin);
}

/// A declaration, an extension and a substitution all start with parameters and a name.
inline void complete_type(Parser& parser, std::uint32_t begin, Body body) {
    expect<keyword_flag<"nonrec", "$nonrec:">>(parser);
    if (declaration_hole_ahead(parser)) return complete<TypeItem, type_declarations>(parser, begin);
    const std::uint32_t first = parser.offset();
    const std::size_t base = parser.height();
    const bool is_plain = !parser.top();
    expect<type_parameters, type_path>(parser);
    if (is_plain && parser.skip("+="_t)) {
        complete<TypeExtension, private_flag, constructors, item_attributes>(parser, begin);
        parser.top() = parser.pop();
        return;
    }
    if (is_any<Dot>(parser.top())) parser.expected_token("+=");
    const auto read_rest = [&]<FixedString binder>() {
        complete_type_declaration<binder>(parser, first);
        read_more_declarations<type_declaration<binder>>(parser, base);
    };
    if (is_plain && body == Body::signature && parser.peek() == ":="_t) {
        read_rest.template operator()<":=">();
        parser.reduce<TypeSubstitution>(begin);
        parser.top() = parser.pop();
    } else {
        read_rest.template operator()<"=">();
        parser.reduce<TypeItem>(begin);
    }
}

inline void complete_module(Parser& parser, std::uint32_t begin, Body body) {
    if (body == Body::signature && is_one_of<"=", ":=">(parser.peek(1))) {
        return complete<ModuleAlias, module_name_or_blank, binder, extended_module_path,
                        item_attributes>(parser, begin);
    }
    expect<rec_flag>(parser);
    parser.top() ? expect<joined<module_binding>>(parser) : expect<module_binding>(parser);
    body == Body::structure ? parser.reduce<ModuleItem>(begin) : parser.reduce<ModuleSpec>(begin);
}

inline void complete_module_type(Parser& parser, std::uint32_t begin, Body body) {
    expect<any_name>(parser);
    if (body == Body::signature && parser.skip(":="_t)) {
        return complete<ModuleTypeSubstitution, module_type, item_attributes>(parser, begin);
    }
    complete<ModuleTypeItem, maybe<token<"=">, module_type>, item_attributes>(parser, begin);
}

inline void complete_item(Parser& parser, TokenKind keyword, std::uint32_t begin, Body body) {
    const bool defines = body == Body::structure;
    switch (keyword) {
        case "val"_t: return complete_value(parser, begin, false);
        case "external"_t: return complete_value(parser, begin, true);
        case "type"_t: return complete_type(parser, begin, body);
        case "exception"_t:
            return complete<ExceptionItem, constructor, item_attributes>(parser, begin);
        case "module"_t: return complete_module(parser, begin, body);
        case "module type"_t: return complete_module_type(parser, begin, body);
        case "open"_t:
            return defines
                       ? complete<Open, module_expr, item_attributes>(parser, begin)
                       : complete<OpenSpec, extended_module_path, item_attributes>(parser, begin);
        case "include"_t:
            return defines ? complete<Include, module_expr, item_attributes>(parser, begin)
                           : complete<IncludeSpec, module_type, item_attributes>(parser, begin);
        case "class"_t:
            return defines
                       ? complete<ClassItem, class_declarations>(parser, begin)
                       : complete<ClassSpec, class_specifications<":", class_type>>(parser, begin);
        default:
            return complete<ClassTypeItem, class_specifications<"=", class_signature>>(parser,
                                                                                       begin);
    }
}

constexpr bool is_item_keyword(TokenKind kind) {
    return is_one_of<"val", "external", "type", "exception", "module", "open", "include", "class">(
        kind);
}

constexpr bool starts_item(TokenKind kind) {
    return is_item_keyword(kind) || is_one_of<"let", "[%%", "[@@@">(kind) ||
           kind == quoted_item_extension::kind;
}

/// A hole before anything else starts an expression.
inline bool item_hole_ahead(const Parser& parser) {
    const TokenKind next = parser.peek(1);
    return parser.peek() == list_hole::kind
               ? next != ";"_t
               : parser.peek() == hole::kind &&
                     (starts_item(next) || is_tree_hole(next) || next == end_of_input ||
                      is_one_of<";;", "end", "]", "[@@">(next));
}

/// Any item but a `let` or an expression.
inline bool read_item(Parser& parser, Body body) {
    const std::uint32_t begin = parser.offset();
    TokenKind keyword = parser.peek();
    if (!is_item_keyword(keyword)) {
        return accept<one_of<floating_attribute, item_extension,
                             group_hole<item_attributes, item_hole_ahead>>>(parser);
    }
    parser.skip();
    if (is_one_of<"module", "class">(keyword) && parser.skip("type"_t)) {
        keyword = keyword == "module"_t ? "module type"_t : "class type"_t;
    }
    if (keyword == "open"_t) expect<override_flag>(parser);
    const Decoration decoration = read_decoration(parser);
    complete_item(parser, keyword, begin, body);
    decorate_item(parser, decoration, begin, body);
    return true;
}

/// An item, unless `in` follows the bindings.
inline void read_top_let(Parser& parser, bool may_be_expression) {
    const std::uint32_t begin = parser.offset();
    parser.skip();
    const Decoration decoration = read_let_bindings(parser);
    if (parser.peek() != "in"_t) {
        parser.reduce<LetItem>(begin);
        return decorate_item(parser, decoration, begin, Body::structure);
    }
    if (!may_be_expression) parser.fail("a \"let ... in\" after an item needs \";;\" before it");
    complete<Let, token<"in">, sequence_expr>(parser, begin);
    decorate<AttributedExpr>(parser, decoration, begin);
    complete<Eval, item_attributes>(parser, begin);
}

struct directive : node<Directive, token<"#">, name, maybe<simple_expr>> {};

inline bool read_structure_item(Parser& parser, bool follows_item) {
    const bool is_let = parser.peek() == "let"_t;
    const bool may_be_expression = !follows_item || (is_let && is_lenient(parser));
    if (is_let && !is_one_of<"open", "module", "exception">(parser.peek(1))) {
        read_top_let(parser, may_be_expression);
        return true;
    }
    if (read_item(parser, Body::structure)) return true;
    if (is_lenient(parser) && accept<directive>(parser)) return true;
    if (!starts_expression(parser.peek())) return false;
    if (!may_be_expression) parser.fail("an expression after an item needs \";;\" before it");
    return accept<node<Eval, sequence_expr, item_attributes>>(parser);
}

inline bool read_items(Parser& parser, Body body) {
    const std::size_t base = parser.height();
    for (bool follows_item = false;;) {
        parser.push_comments();
        if (parser.skip(";;"_t)) {
            follows_item = false;
        } else if (body == Body::structure ? read_structure_item(parser, follows_item)
                                           : read_item(parser, body)) {
            follows_item = !parser.top().is_hole();
        } else {
            break;
        }
    }
    parser.reduce_run(base);
    return true;
}

inline bool read_structure(Parser& parser) { return read_items(parser, Body::structure); }
inline bool read_signature(Parser& parser) { return read_items(parser, Body::signature); }

inline bool signature_ahead(const Parser& parser) {
    const TokenKind first = parser.peek(1);
    return parser.peek() == ":"_t && (starts_item(first) || is_one_of<"]", ";;", "$list:">(first));
}

inline bool read_payload(Parser& parser) {
    parser.check_depth();
    return accept<
        one_of<sound<node<SignaturePayload, when<signature_ahead>, token<":">, signature>>,
               node<TypePayload, token<":">, core_type>,
               node<PatternPayload, token<"?">, pattern, maybe<token<"when">, sequence_expr>>,
               node<ItemsPayload, structure>>>(parser);
}

} // namespace quote::ocaml::detail::grammar
