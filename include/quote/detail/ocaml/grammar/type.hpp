#pragma once

#include "quote/detail/ocaml/grammar/list.hpp"

namespace quote::ocaml::detail::grammar {

inline bool read_atomic_type(Parser& parser);
inline bool read_plain_type(Parser& parser);

struct atomic_type : call<read_atomic_type, "a type", Type> {};
/// A type that leaves any attributes after it to what holds it.
struct plain_type : call<read_plain_type, "a type", Type> {};

struct type_variable_name : sequence<token<"'">, any_name> {};
struct type_variable : node<TypeVariable, type_variable_name> {};
struct any_type : node<AnyType, token<"_">> {};

inline bool binders_ahead(const Parser& parser) {
    std::size_t distance = 0;
    while (parser.peek(distance) == "'"_t || parser.peek(distance) == list_hole::kind) {
        distance += parser.peek(distance) == "'"_t ? 2 : 1;
    }
    return distance > 0 && parser.peek(distance) == "."_t;
}

/// `'a 'b.`
struct binders
    : sequence<when<binders_ahead>, some<one_of<type_variable_name, list_hole>>, token<".">> {};

template <class Body>
struct scheme_of : named<"a type", one_of<node<Polymorphic, binders, Body>, Body>> {};
struct scheme : scheme_of<core_type> {};
struct annotation
    : named<"a type",
            one_of<node<LocallyAbstract, token<"type">, names, token<".">, core_type>, scheme>> {};

/// `: t`, `:> u` or both.
struct type_constraint : one_of<sequence<token<":">, core_type, maybe<token<":>">, core_type>>,
                                sequence<token<":>">, nothing, core_type>> {};

// Fields and methods

struct field_hole : group_hole<attributes, hole_stands_alone<":">> {};

template <class Mutability>
struct field_with
    : node<FieldDecl, Mutability, name, token<":">, scheme_of<plain_type>, attributes> {};

/// Attributes after a field's semicolon are that field's too.
inline bool read_field_separator(Parser& parser) {
    if (!parser.skip(";"_t)) return false;
    if (const Decoration more = read_decoration(parser, false)) {
        std::size_t below = 0;
        while (parser.top(below).kind() == kinds::comment) ++below;
        Ref& field = parser.top(below);
        field = detail::add_attributes(field, more.attributes, Side::trailing);
        if (!field)
            parser.fail(parser.previous_end(), "an inherited type takes no attributes here");
    }
    return true;
}

struct field_separator : call<read_field_separator, ";"> {};

inline bool label_ahead(const Parser& parser) {
    return parser.peek(1) == ":"_t &&
           (parser.peek() == lowercase::kind || is_name_hole(parser.peek()));
}

inline bool record_field_ahead(const Parser& parser) {
    return parser.peek() == lowercase::kind || is_name_hole(parser.peek()) ||
           is_one_of<"mutable", "$mutable:">(parser.peek());
}

struct record_fields
    : terminated<one_of<field_hole, field_with<sequence<when<record_field_ahead>, mutable_flag>>>,
                 field_separator> {};

struct object_field : one_of<field_with<sequence<when<label_ahead>, nothing>>,
                             group_hole<attributes, hole_stands_before<";", ">", "[@", "$..:">>,
                             node<InheritedRow, atomic_type>> {};

struct object_type : node<ObjectType, token<"<">, terminated<object_field, field_separator>,
                          open_end<"..">, token<">">> {};

// Polymorphic variants

struct tag_row
    : node<TagRow, tag_name, maybe<token<"of">, flag<"&">, separated<plain_type, token<"&">>>,
           attributes> {};

struct row : named<"a tag or a type",
                   one_of<tag_row, group_hole<attributes, hole_stands_before<"|", "]", ">", "[@">>,
                          node<InheritedRow, core_type>>> {};

struct rows : list<row, barred<row>, comments> {};

inline bool read_exact_tags(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!parser.skip("["_t)) return false;
    const bool has_bar = parser.peek() == "|"_t;
    expect<text<"[">, rows>(parser);
    if (!has_bar && is_any<InheritedRow>(parser.top())) parser.expected_token("|");
    complete<TagsType, nothing, token<"]">>(parser, begin);
    return true;
}

struct tags_type : one_of<call<read_exact_tags, "[", TagsType>,
                          node<TagsType, tokens<"[>", "]">, text<"[>">, nothing, nothing>,
                          node<TagsType, token<"[>">, text<"[>">, rows, nothing, token<"]">>,
                          node<TagsType, token<"[<">, text<"[<">, rows,
                               maybe<token<">">, some<one_of<tag_name, tree_hole>>>, token<"]">>> {
};

// Types

struct package_type
    : keyword_node<AttributedType, PackageType, tokens<"(", "module">, module_type, token<")">> {};

struct type_application : suffix<NamedType, type_path> {};
struct subclass_application : suffix<SubclassType, token<"#">, type_path> {};

/// `(t)`, or the arguments of `(a, b) t` with their constructor.
inline bool read_parenthesized_type(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<sequence<token<"(">, separated<core_type, token<",">>, token<")">>>(parser)) {
        return false;
    }
    const bool is_list = is_list_hole(parser.top());
    if (!is_list && parser.top().elements().size() == 1) return true;
    parser.operand_begin = begin;
    if (accept<one_of<type_application, subclass_application>>(parser)) return true;
    if (!is_list) parser.expected("the name of a type that takes these arguments");
    parser.reduce<TupleType>(begin);
    return true;
}

struct delimited_type : one_of<package_type, call<read_parenthesized_type, "(", Type>, tags_type,
                               object_type, extension> {};

/// `M.t` or `M.(t)`
inline bool read_qualified_type(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (parser.peek() != capitalized::kind &&
        (!is_name_hole(parser.peek()) || parser.peek(1) != "."_t)) {
        return false;
    }
    read_modules(parser, true);
    expect<token<".">>(parser);
    if (accept<name>(parser)) {
        parser.reduce<Dot>(begin);
        parser.push_nothing();
        std::swap(parser.top(), parser.top(1));
        parser.reduce<NamedType>(begin);
        return true;
    }
    if (!is_one_of<"(", "[", "[>", "[<">(parser.peek())) parser.expected("a type's name");
    require(parser, {5, 2}, "opening a module in a type");
    complete<OpenType,
             one_of<package_type, sequence<token<"(">, core_type, token<")">>, tags_type>>(parser,
                                                                                           begin);
    return true;
}

struct primary_type : one_of<node<NamedType, ahead<"a lowercase name">, nothing, lowercase>,
                             type_variable, call<read_qualified_type, "a type", Type>, any_type,
                             delimited_type, node<SubclassType, token<"#">, nothing, type_path>,
                             tree_hole, node<NamedType, ahead<"$id:">, nothing, path_hole>,
                             node<TupleType, terminal<"$tup:">>> {};

inline bool read_atomic_type(Parser& parser) {
    parser.check_depth();
    return accept<suffixed<primary_type, type_application, subclass_application>>(parser);
}

inline bool read_tuple_type(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<separated<atomic_type, token<"*">>>(parser)) return false;
    if (parser.top().kind() == kinds::list) parser.reduce<TupleType>(begin);
    return true;
}

struct tuple_type : call<read_tuple_type, "a type", Type> {};

/// Whether it is optional, and its name.
struct arrow_label : one_of<sequence<when<label_ahead>, nothing, name, token<":">>,
                            sequence<ahead<"an optional label">, yes, optional_label_token>,
                            sequence<token<"?">, yes, name, token<":">>> {};

inline bool read_function_type(Parser& parser) {
    Climb chain(parser);
    for (;;) {
        chain.begin = parser.offset();
        if (accept<sequence<arrow_label, tuple_type, token<"->">>>(parser)) {
            chain.wait<Arrow>(level::arrow);
            continue;
        }
        if (!accept<tuple_type>(parser)) {
            if (chain.waiting() == nullptr) return false;
            parser.expected("a type");
        }
        if (!parser.skip("->"_t)) break;
        if (is_list_hole(parser.top())) {
            chain.wait<Arrows>(level::arrow);
        } else {
            parser.push_nothing(2);
            std::swap(parser.top(), parser.top(2));
            chain.wait<Arrow>(level::arrow);
        }
    }
    while (chain.waiting() != nullptr) chain.reduce();
    return true;
}

inline bool read_plain_type(Parser& parser) {
    return accept<suffixed<call<read_function_type, "a type", Type>,
                           suffix<AliasType, token<"as">, type_variable_name>>>(parser);
}

inline bool read_type(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!read_plain_type(parser)) return false;
    if (parser.peek() == "[@"_t) read_postfix_attributes<AttributedType>(parser, begin);
    return true;
}

} // namespace quote::ocaml::detail::grammar
