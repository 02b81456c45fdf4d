// Declarations of types, and of their constructors and fields.
#pragma once

#include "script/revised/type.hpp"

namespace quote::ocaml::detail::grammar::revised {

// Constructors

/// In `C : a -> b -> r`, the last of the types is the result.
struct Generalized : ConstructorDecl {
    Constructor::Element finish(Input& input, Span span) {
        const Ref written = arguments;
        const auto types = written.elements();
        if (is_list_hole(types.back())) input.fail(span.end, "a constructor has one result");
        result = trust(types.back());
        arguments = trust(copy_run(types.first(types.size() - 1)));
        return trust(input.make<ConstructorDecl>(span, std::move(*this)));
    }
};

struct constructor
    : rule<Constructor::Element, "a constructor",
           sor<seq<lone_hole_ahead<"of", ":", "=", "==">, tree_hole>,
               node<Generalized, constructor_head<Generalized, token<":">>,
                    to<&ConstructorDecl::arguments, list_must<applied_type, one_of<"->", "and">>>>,
               node<Rebind, constructor_head<Rebind, one_of<"=", "==">>,
                    to<&Rebind::path, constructor_path>>,
               node<ConstructorDecl,
                    to<&ConstructorDecl::name, sor<module_name, spelled<"true">, spelled<"false">>>,
                    opt_must<token<"of">, to<&ConstructorDecl::arguments, joined<core_type>>>>,
               tag_row>> {};
struct constructors : rule<Constructor, "a constructor", list_must<constructor, token<"|">>> {};
struct bracketed_constructors
    : if_must<seq<token<"[">, not_at<one_of<"=", "<", ">">>>, opt<constructors>, token<"]">> {};

// Fields

struct field_declaration
    : node<FieldDecl, to<&FieldDecl::name, sor<name, seq<token<"val">, text<"contents">>>>,
           token<":">, opt<to<&FieldDecl::is_mutable, mutable_flag>>,
           to<&FieldDecl::type, scheme>> {};
struct record_fields
    : rule<Field, "a field",
           terminated<sor<seq<lone_hole_ahead<":">, tree_hole>, field_declaration>>> {};

// What follows the `=`

struct representation
    : rule<TypeBody, "a type",
           sor<sound<only<&VariantBody::constructors, bracketed_constructors>>,
               sound<only<&RecordBody::fields, token<"{">, record_fields, token<"}">>>,
               node<ExtensibleBody, token<"..">>>> {};
struct type_body : named<"a type", sor<representation, core_type>> {};

struct type_definition
    : named<"a type",
            sor<if_must<private_type, to<&TypeDeclaration::body, type_body>>,
                to<&TypeDeclaration::body, representation>,
                seq<to<&TypeDeclaration::equation, core_type>,
                    opt_must<token<"==">, opt<private_type>,
                             to<&TypeDeclaration::body,
                                named<"constructors or fields", sor<representation, hole>>>>>>> {};

// Declarations

struct type_parameters : star<type_parameter> {};

struct constraints
    : star<sor<seq<token<"constraint">, list_hole>,
               node<TypeConstraint, token<"constraint">, to<&TypeConstraint::left, core_type>,
                    token<"=">, to<&TypeConstraint::right, core_type>>>> {};

struct type_declaration
    : rule<TypeDecl::Element, "a type's name",
           sor<seq<hole_before<"and", ";", "end", "]", "the end of the input">, tree_hole>,
               node<Declared, to<&Declared::name, name>, to<&Declared::parameters, type_parameters>,
                    opt_must<token<"=">, type_definition>,
                    to<&Declared::constraints, constraints>>>> {};

struct type_extension
    : sound<node<TypeExtension,
                 seq<to<&TypeExtension::path, type_path>,
                     to<&TypeExtension::parameters, type_parameters>, token<"+=">>,
                 opt<to<&TypeExtension::is_private, private_flag>>,
                 to<&TypeExtension::constructors, at<token<"[">, not_at<token<"]">>>,
                    bracketed_constructors>>> {};

} // namespace quote::ocaml::detail::grammar::revised
