// Declarations of types and of their constructors.
#pragma once

#include "quote/detail/ocaml/grammar/type.hpp"

namespace quote::ocaml::detail::grammar {

struct record_body : sound<node<RecordBody, token<"{">, record_fields, token<"}">>> {};
struct constructor_arguments
    : named<"a type", one_of<record_body, separated<atomic_type, token<"*">>>> {};

/// What follows the colon of `C : 'a. a * b -> r`: the variables, the arguments and the result.
inline bool read_constructor_signature(Parser& parser) {
    if (binders_ahead(parser)) require(parser, {4, 14}, "naming a constructor's type variables");
    expect<maybe<binders>, constructor_arguments>(parser);
    const bool may_be_result = parser.top().elements().size() == 1 &&
                               !is_any<RecordBody>(parser.top()) && !is_list_hole(parser.top());
    if (parser.peek() == "->"_t || !may_be_result) {
        expect<token<"->">, atomic_type>(parser);
    } else {
        parser.push_nothing();
        std::swap(parser.top(), parser.top(1));
    }
    return true;
}

inline bool read_constructor(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<constructor_name>(parser)) return false;
    if (parser.skip("of"_t)) {
        complete<ConstructorDecl, nothing, constructor_arguments, nothing, attributes>(parser,
                                                                                       begin);
    } else if (parser.skip(":"_t)) {
        read_constructor_signature(parser);
        complete<ConstructorDecl, attributes>(parser, begin);
    } else if (parser.skip("="_t)) {
        complete<Rebind, constructor_path, attributes>(parser, begin);
    } else {
        parser.push_nothing(3);
        complete<ConstructorDecl, attributes>(parser, begin);
    }
    return true;
}

struct constructor
    : named<"a constructor",
            one_of<group_hole<attributes, hole_stands_alone<"of", ":", "=">>,
                   call<read_constructor, "a constructor", Constructor::Element>, tag_row>> {};

/// A comment on the line of the last constructor is that constructor's.
inline bool read_constructors(Parser& parser) {
    const std::size_t base = parser.height();
    expect<barred<constructor>>(parser);
    parser.peek() == "[@@"_t ? parser.push_comments() : parser.push_comments_beside();
    parser.reduce_run(base);
    return true;
}

struct constructors : call<read_constructors, "a constructor", Constructor> {};

inline bool constructor_at(const Parser& parser, std::size_t distance) {
    const TokenKind second = parser.peek(distance + 1);
    switch (parser.peek(distance)) {
        case capitalized::kind: return second != "."_t && second != "("_t;
        case "true"_t:
        case "false"_t: return true;
        case "("_t: return second == ")"_t || second == "::"_t;
        case "["_t: return second == "]"_t;
        case path_hole::kind:
        case hole::kind: return distance > 0 || is_one_of<"|", "of", ":">(second);
        case list_hole::kind:
            return distance > 0 || !(is_one_of<"*", "->", "#", "$id:">(second) ||
                                     second == lowercase::kind || second == capitalized::kind);
        default: return false;
    }
}

inline bool variant_ahead(const Parser& parser) {
    return constructor_at(parser, parser.peek() == "|"_t ? 1 : 0);
}

struct representation
    : one_of<sound<node<VariantBody, when<variant_ahead>, constructors>>, record_body,
             node<VariantBody, token<"|">, nothing>, node<ExtensibleBody, token<"..">>> {};
struct type_body : named<"a type", one_of<representation, core_type>> {};

/// What follows the `=`: the equation, whether it is private, and the body.
inline bool read_type_definition(Parser& parser) {
    expect<nothing, private_flag>(parser);
    if (accept<representation>(parser)) return true;
    expect<core_type>(parser);
    if (!parser.top(1) && parser.skip("="_t)) {
        parser.top(2) = Ref(parser.top());
        parser.pop();
        parser.pop();
        expect<private_flag, named<"constructors or fields", one_of<representation, hole>>>(parser);
    }
    return true;
}

/// `+`, `-` and `!`, which the lexer may have joined.
inline bool read_variance(Parser& parser) {
    std::string marks;
    while (!token_text(parser).empty() &&
           token_text(parser).find_first_not_of("+-!") == std::string_view::npos) {
        marks += token_text(parser);
        parser.skip();
    }
    if (!marks.empty()) parser.push_text(marks);
    return !marks.empty();
}

struct bare_parameter : named<"a type variable", one_of<type_variable, any_type, tree_hole>> {};
struct type_parameter
    : named<"a type variable",
            one_of<bare_parameter, sound<node<Variance, call<read_variance, "a variance", AnyValue>,
                                              bare_parameter>>>> {};

/// Whether the hole that is next is a parameter, and not the type's name or its whole declaration.
inline bool parameter_hole_ahead(const Parser& parser) {
    const TokenKind second = parser.peek(1);
    return second == lowercase::kind || second == capitalized::kind || second == path_hole::kind ||
           (second == hole::kind && is_one_of<"=", "+=", ":=">(parser.peek(2)));
}

inline bool read_type_parameters(Parser& parser) {
    if (is_tree_hole(parser.peek()) && !parameter_hole_ahead(parser))
        return accept<nothing>(parser);
    return accept<one_of<sequence<token<"(">, separated<type_parameter, token<",">>, token<")">>,
                         type_parameter, nothing>>(parser);
}

struct type_parameters : call<read_type_parameters, "a type's name", List<TypeParameter>> {};

struct constraints
    : many<one_of<sequence<ahead<"constraint", "$list:">, token<"constraint">, list_hole>,
                  node<TypeConstraint, token<"constraint">, core_type, token<"=">, core_type>>> {};

/// The rest of a declaration whose parameters and name were read.
template <FixedString binder>
void complete_type_declaration(Parser& parser, std::uint32_t begin) {
    using definition = call<read_type_definition, "a type", AnyValue, AnyValue, AnyValue>;
    complete<TypeDeclaration, maybe<token<binder>, definition>, constraints, item_attributes>(
        parser, begin);
}

inline bool declaration_hole_ahead(const Parser& parser) {
    return hole_stands_alone<"=", "+=", ":=", ".", "constraint">(parser) &&
           !parameter_hole_ahead(parser);
}

template <FixedString binder>
bool read_type_declaration(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (accept<group_hole<item_attributes, declaration_hole_ahead>>(parser)) return true;
    expect<type_parameters, named<"a type's name", name>>(parser);
    complete_type_declaration<binder>(parser, begin);
    return true;
}

template <FixedString binder>
struct type_declaration : call<read_type_declaration<binder>, "a type's name", TypeDecl::Element> {
};
struct type_declarations : joined<type_declaration<"=">> {};

} // namespace quote::ocaml::detail::grammar
