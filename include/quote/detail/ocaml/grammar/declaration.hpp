// Declarations of types and of their constructors.
#pragma once

#include "quote/detail/ocaml/grammar/arrow.hpp"

namespace quote::ocaml::detail::grammar {

// Constructors

struct record_body : sound<only<&RecordBody::fields, token<"{">, record_fields, token<"}">>> {};
struct constructor_arguments
    : to<&ConstructorDecl::arguments,
         named<"a type", sor<record_body, list_must<atomic_type, token<"*">>>>> {};

/// In `C : t`, what was read as the arguments is the result.
struct Generalized : ConstructorDecl {
    Constructor::Element finish(Input& input, Span span) {
        if (!result) result = trust(std::move(arguments).release());
        return trust(input.make<ConstructorDecl>(span, std::move(*this)));
    }
};

/// `'a. a * b -> r`
struct constructor_signature
    : must<opt<binders_ahead, since<4, 14, "naming a constructor's type variables">,
               to<&ConstructorDecl::variables, binders>>,
           constructor_arguments,
           sor<if_must<token<"->">, to<&ConstructorDecl::result, atomic_type>>,
               seq<when<top_is_one_type>, not_at<after<RecordBody>>>>> {};

template <class Node, class Next>
struct constructor_head : seq<to<&Node::name, constructor_name>, Next> {};

struct constructor
    : rule<Constructor::Element, "a constructor",
           sor<group_hole<lone_hole_ahead<"of", ":", "=">, "[@">,
               node<ConstructorDecl, constructor_head<ConstructorDecl, not_at<one_of<":", "=">>>,
                    opt_must<token<"of">, constructor_arguments>, attributes<ConstructorDecl>>,
               node<Generalized, constructor_head<Generalized, token<":">>, constructor_signature,
                    attributes<ConstructorDecl>>,
               node<Rebind, constructor_head<Rebind, token<"=">>,
                    to<&Rebind::path, constructor_path>, attributes<Rebind>>,
               tag_row>> {};

struct constructors : rule<Constructor, "a constructor", barred<constructor>> {};

// What follows the `=`

struct sure_constructor : sor<seq<capitalized, not_at<one_of<".", "(">>>, one_of<"true", "false">,
                              seq<token<"(">, one_of<")", "::">>, tokens<"[", "]">> {};
struct variant_ahead
    : at<sor<
          seq<token<"|">, sor<sure_constructor, name_hole, list_hole>>, sure_constructor,
          seq<name_hole, one_of<"|", "of", ":">>,
          seq<list_hole, not_at<sor<one_of<"*", "->", "#">, lowercase, capitalized, path_hole>>>>> {
};

struct representation
    : rule<TypeBody, "a type",
           sor<sound<only<&VariantBody::constructors, variant_ahead, constructors>>, record_body,
               node<VariantBody, token<"|">>, node<ExtensibleBody, token<"..">>>> {};
struct external_body
    : node<ExternalBody, before<"external">, since<5, 5, "an external type">, token<"external">,
           to<&ExternalBody::name, named<"a string", sor<string_token, hole>>>> {};
struct type_body : sor<representation, external_body, core_type> {};

struct private_type : to<&TypeDeclaration::is_private, private_flag> {};
struct type_definition
    : named<"a type",
            sor<if_must<private_type,
                        refuse_if<before<"external">, "an external type is not private">,
                        to<&TypeDeclaration::body, type_body>>,
                to<&TypeDeclaration::body, sor<representation, external_body>>,
                seq<to<&TypeDeclaration::equation, core_type>,
                    opt_must<token<"=">, opt<private_type>,
                             to<&TypeDeclaration::body,
                                named<"constructors or fields", sor<representation, hole>>>>>>> {};

// Parameters

/// `+`, `-` and `!`, which the lexer may have joined.
inline bool is_at_variance(const Input& input) {
    const std::string_view marks = input.spelling();
    return !marks.empty() && marks.find_first_not_of("+-!") == std::string_view::npos;
}
/// Only a `!` and one sign may stand apart.
inline bool is_at_second_mark(const Input& input) {
    return input.peek() == "!"_t ? is_one_of<"+", "-">(input.previous())
                                 : is_one_of<"+", "-">(input.peek()) && input.previous() == "!"_t;
}
template <auto is_next>
struct mark : seq<when<is_next>, computed<token_spelling>, any_token> {};
struct variance : concatenated<mark<is_at_variance>, opt<mark<is_at_second_mark>>> {};

struct bare_parameter : named<"a type variable", sor<type_variable, any_type, tree_hole>> {};
struct type_parameter
    : rule<TypeParameter, "a type variable",
           sor<bare_parameter, seq<sound<node<Variance, to<&Variance::marks, variance>,
                                              to<&Variance::parameter, bare_parameter>>>,
                                   act<check_release>>>> {};

/// The hole that is next is a parameter, and not the type's name or its whole declaration.
struct parameter_hole_ahead
    : at<tree_hole, sor<lowercase, capitalized, path_hole, seq<hole, one_of<"=", "+=", ":=">>>> {};

struct type_parameters
    : rule<List<TypeParameter>, "a type's name",
           opt<sor<if_must<token<"(">, list_must<type_parameter, token<",">>, token<")">>,
                   seq<sor<not_at<tree_hole>, parameter_hole_ahead>, type_parameter>>>> {};

// Declarations

struct constraints
    : star<sor<seq<token<"constraint">, list_hole>,
               node<TypeConstraint, token<"constraint">, to<&TypeConstraint::left, core_type>,
                    token<"=">, to<&TypeConstraint::right, core_type>>>> {};

/// A type that no second `=` follows is the body, and no equation.
struct Declared : TypeDeclaration {
    TypeDecl::Element finish(Input& input, Span span) {
        if (!body) body = trust(std::move(equation).release());
        return trust(input.make<TypeDeclaration>(span, std::move(*this)));
    }
};

struct declaration_hole
    : group_hole<
          seq<lone_hole_ahead<"=", "+=", ":=", ".", "constraint">, not_at<parameter_hole_ahead>>,
          "[@@"> {};

template <FixedString binder>
struct type_declaration
    : rule<TypeDecl::Element, "a type's name",
           sor<declaration_hole,
               node<Declared, to<&Declared::parameters, type_parameters>,
                    to<&Declared::name, named<"a type's name", name>>,
                    opt_must<token<binder>, type_definition>,
                    to<&Declared::constraints, constraints>, item_attributes<TypeDeclaration>>>> {};
struct type_declarations : joined<type_declaration<"=">> {};

} // namespace quote::ocaml::detail::grammar
