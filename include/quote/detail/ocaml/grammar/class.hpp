#pragma once

#include "quote/detail/ocaml/grammar/expr.hpp"
#include "quote/detail/ocaml/grammar/module.hpp"

namespace quote::ocaml::detail::grammar {

inline bool read_class_expr(Parser& parser);
inline bool read_class_type(Parser& parser);
inline bool read_class_signature(Parser& parser);

struct class_expr : call<read_class_expr, "a class", ClassExpr> {};
struct class_type : call<read_class_type, "a class type", ClassType> {};
/// A class type that takes no argument.
struct class_signature : call<read_class_signature, "a class type", ClassType> {};

template <class Element>
struct class_parameters : sequence<token<"[">, separated<Element, token<",">>, token<"]">> {};

inline bool path_ahead(const Parser& parser) {
    return parser.peek() == lowercase::kind || parser.peek() == capitalized::kind ||
           is_name_hole(parser.peek());
}

template <class Node, class Path>
struct class_name : one_of<node<Node, class_parameters<core_type>, Path>,
                           node<Node, when<path_ahead>, nothing, Path>> {};

// Members

/// A member whose Keyword may have attributes after it, and whose Rest builds its node.
template <class Keyword, void (*rest)(Parser&, std::uint32_t begin)>
struct member : sequence<Keyword> {
    using yields = Yields<AnyValue>;
    static bool match(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        if (!accept<Keyword>(parser)) return false;
        const Decoration decoration = read_decoration(parser, false);
        rest(parser, begin);
        parser.top() = detail::add_attributes(parser.top(), decoration.attributes, Side::leading);
        return true;
    }
};

/// Another flag and `virtual`, in either order.
template <class Other>
void read_flags(Parser& parser) {
    expect<Other, virtual_flag>(parser);
    if (parser.top(1) || !parser.top()) return;
    expect<Other>(parser);
    parser.top(1) = parser.pop();
}

inline void complete_variable_spec(Parser& parser, std::uint32_t begin) {
    complete<VariableSpec, name, token<":">, core_type, item_attributes>(parser, begin);
}

inline void complete_method_spec(Parser& parser, std::uint32_t begin) {
    complete<MethodSpec, name, token<":">, scheme, item_attributes>(parser, begin);
}

/// The stack holds the flags of `!`, of another keyword and of `virtual`. It keeps the last two
/// for a virtual member, and the first two for any other.
inline bool is_virtual_member(Parser& parser) {
    Ref is_virtual = parser.pop();
    if (!is_virtual) return false;
    if (parser.top(1)) parser.fail("a virtual member overrides nothing");
    parser.top(1) = std::exchange(parser.top(), std::move(is_virtual));
    return true;
}

inline void complete_variable(Parser& parser, std::uint32_t begin) {
    read_flags<mutable_flag>(parser);
    if (is_virtual_member(parser)) return complete_variable_spec(parser, begin);
    expect<name>(parser);
    read_constrained_value(parser, parser.offset(), {}, read_sequence);
    complete<InstanceVariable, item_attributes>(parser, begin);
}

inline void complete_method(Parser& parser, std::uint32_t begin) {
    read_flags<private_flag>(parser);
    if (is_virtual_member(parser)) return complete_method_spec(parser, begin);
    expect<name, maybe<token<":">, sound<annotation>>>(parser);
    if (!parser.top() && accept<sugared_function>(parser)) {
        complete<Method, item_attributes, yes>(parser, begin);
    } else {
        complete<Method, token<"=">, sequence_expr, item_attributes, nothing>(parser, begin);
    }
}

struct shared_member
    : one_of<member<token<"constraint">,
                    complete<ClassConstraint, core_type, token<"=">, core_type, item_attributes>>,
             item_extension, floating_attribute, group_hole<item_attributes, hole_stands_alone<>>> {
};

struct class_field
    : one_of<member<sequence<token<"method">, override_flag>, complete_method>,
             member<sequence<token<"val">, override_flag>, complete_variable>,
             member<sequence<token<"inherit">, override_flag>,
                    complete<Inherit, class_expr, maybe<token<"as">, name>, item_attributes>>,
             member<token<"initializer">, complete<Initializer, sequence_expr, item_attributes>>,
             shared_member> {};

template <class Flag, void (*rest)(Parser&, std::uint32_t)>
void complete_with_flags(Parser& parser, std::uint32_t begin) {
    read_flags<Flag>(parser);
    rest(parser, begin);
}

struct class_type_field
    : one_of<member<token<"method">, complete_with_flags<private_flag, complete_method_spec>>,
             member<token<"val">, complete_with_flags<mutable_flag, complete_variable_spec>>,
             member<token<"inherit">, complete<InheritSpec, class_signature, item_attributes>>,
             shared_member> {};

/// In a template, `;;` ends a member that a hole follows, as it ends an item.
struct member_end : maybe<when<is_lenient>, maybe<token<";;">>> {};

template <class Member>
struct members : list<Member, comments, repeat<Member, member_end, comments>> {};

inline bool read_class_fields(Parser& parser) { return accept<members<class_field>>(parser); }

// Classes

template <class Wrapper>
void read_attributes_after(Parser& parser, std::uint32_t begin) {
    if (parser.peek() == "[@"_t) read_postfix_attributes<Wrapper>(parser, begin);
}

/// The stack holds the parameters and the body.
inline void reduce_class_function(Parser& parser, std::uint32_t begin) {
    const Ref body = parser.pop();
    parser.top() = detail::class_function(parser.top(), body, parser.span_from(begin));
    check_top(parser);
}

inline bool read_simple_class(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<sequence<token<"(">, class_expr>>(parser)) {
        return accept<one_of<whole_hole, class_name<ClassIdent, field_path>,
                             keyword_node<AttributedClass, ClassStructure, token<"object">,
                                          self_pattern, class_fields, token<"end">>>>(parser);
    }
    if (parser.skip(":"_t)) {
        complete<TypedClass, class_type, token<")">>(parser, begin);
    } else {
        expect<token<")">>(parser);
    }
    return true;
}

template <class Wrapper, class Node, class Body>
struct class_open : keyword_node<Wrapper, Node, sequence<tokens<"let", "open">, override_flag>,
                                 module_path, token<"in">, Body> {};

inline bool read_class_expr(Parser& parser) {
    parser.check_depth();
    const std::uint32_t begin = parser.offset();
    if (accept<class_open<AttributedClass, ClassOpen, class_expr>>(parser)) return true;
    if (parser.skip("let"_t)) {
        read_let_bindings(parser, false);
        complete<ClassLet, token<"in">, class_expr>(parser, begin);
    } else if (parser.skip("fun"_t)) {
        const Decoration decoration = read_decoration(parser, false);
        expect<some<parameter>, token<"->">, class_expr>(parser);
        reduce_class_function(parser, begin);
        decorate<AttributedClass>(parser, decoration, begin);
    } else if (read_simple_class(parser)) {
        if (accept<some<argument>>(parser)) parser.reduce<ClassApply>(begin);
    } else if (!accept<extension>(parser)) {
        return false;
    }
    read_attributes_after<AttributedClass>(parser, begin);
    return true;
}

// Class types

inline bool read_class_signature(Parser& parser) {
    parser.check_depth();
    const std::uint32_t begin = parser.offset();
    using primary =
        one_of<whole_hole, class_name<ClassTypeIdent, type_path>,
               keyword_node<AttributedClassType, ClassSignature, token<"object">,
                            maybe<token<"(">, core_type, token<")">>, members<class_type_field>,
                            token<"end">>,
               class_open<AttributedClassType, ClassTypeOpen, class_signature>, extension>;
    if (!accept<primary>(parser)) return false;
    read_attributes_after<AttributedClassType>(parser, begin);
    return true;
}

/// `[a] c` and `[a] -> c` start alike, so this looks for the arrow.
inline bool class_arrow_ahead(const Parser& parser) {
    std::size_t depth = 0;
    for (std::size_t distance = 0;; ++distance) {
        const TokenKind kind = parser.peek(distance);
        if (kind == end_of_input) return false;
        if (depth > 0) {
            if (is_one_of<")", "]", "|]">(kind)) --depth;
            if (is_one_of<"(", "[", "[|", "[<", "[>", "[%", "[%%", "[@", "[@@", "[@@@">(kind))
                ++depth;
        } else if (is_one_of<"(", "[", "[<", "[>", "[%">(kind)) {
            ++depth;
        } else if (kind != lowercase::kind && kind != capitalized::kind && kind != "."_t &&
                   !is_name_hole(kind) && kind != quoted_extension::kind) {
            return is_one_of<"->", "<", "'", "_", "*", "#", ":", "?", "$tup:">(kind) ||
                   kind == optional_label_token::kind;
        }
    }
}

inline bool read_class_type(Parser& parser) {
    parser.check_depth();
    return accept<one_of<node<ClassArrow, when<class_arrow_ahead>, maybe<arrow_label>, tuple_type,
                              token<"->">, class_type>,
                         class_signature>>(parser);
}

// Declarations

inline bool class_hole_ahead(const Parser& parser) {
    return hole_stands_alone<"=", ":">(parser) && !starts_parameter(parser.peek(1));
}

struct class_hole : group_hole<item_attributes, class_hole_ahead> {};

struct class_head : sequence<virtual_flag, maybe<class_parameters<type_parameter>>, name> {};

/// `x y : t = body`
inline bool read_class_definition(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    expect<many<parameter>>(parser);
    const std::uint32_t type_begin = parser.offset();
    const bool has_type = accept<sequence<token<":">, class_type>>(parser);
    expect<token<"=">, class_expr>(parser);
    if (has_type) {
        std::swap(parser.top(), parser.top(1));
        parser.reduce<TypedClass>(type_begin);
    }
    reduce_class_function(parser, begin);
    return true;
}

struct class_declarations
    : joined<
          one_of<class_hole, node<ClassDeclaration, class_head,
                                  call<read_class_definition, "=", ClassExpr>, item_attributes>>> {
};

template <FixedString binder, class Body>
struct class_specifications
    : joined<one_of<class_hole,
                    node<ClassSpecification, class_head, token<binder>, Body, item_attributes>>> {};

} // namespace quote::ocaml::detail::grammar
