#pragma once

#include "quote/detail/erlang/grammar/expr.hpp"
#include "quote/detail/erlang/grammar/holes.hpp"
#include "quote/detail/erlang/grammar/type.hpp"

namespace quote::erlang::detail::grammar {

struct stop : token<"a full stop"> {};
/// In a template a hole may follow the dot at once, and the last form needs none.
struct at_end_of_form : before<"a full stop", ".", "the end of the input"> {};

/// In `-type(t() :: ok).` the parentheses are optional.
template <class... Rules>
struct wrappable
    : sor<if_must<at<any_parentheses, at_end_of_form>, token<"(">, Rules..., token<")">>,
          must<Rules...>> {};

struct record_head : sor<if_must<token<"#">, set<&RecordDefinition::native>,
                                 to<&RecordDefinition::name, plain_record_name>>,
                         must<to<&RecordDefinition::name, name>, token<",">>> {};
struct record_definition
    : node<RecordDefinition, seq<token<"-">, word<"record">>,
           wrappable<record_head, to<&RecordDefinition::fields, record_fields>>> {};

struct type_keyword : to<&TypeDefinition::keyword, keyword<"type", "opaque", "nominal">> {};
struct type_definition
    : node<TypeDefinition, seq<token<"-">, type_keyword, at<opt<token<"(">>, name, token<"(">>>,
           wrappable<to<&TypeDefinition::name, name>,
                     to<&TypeDefinition::parameters, type_arguments>, token<"::">,
                     to<&TypeDefinition::type, type>>> {};

struct spec : node<Spec, seq<token<"-">, to<&Spec::keyword, keyword<"spec", "callback">>>,
                   wrappable<opt<to<&Spec::module, name>, token<":">>, to<&Spec::name, name>,
                             to<&Spec::signatures, signatures>>> {};

struct define
    : node<Define, seq<token<"-">, word<"define">>, token<"(">, to<&Define::name, macro_name>,
           opt<to<&Define::parameters, arguments>, set<&Define::applied>>, token<",">,
           to<&Define::body, replacement>, token<")">> {};

struct attribute_word : named<"an attribute's name", sor<name, spelled<"if">, spelled<"else">>> {};
struct other_attribute : node<Attribute, token<"-">, to<&Attribute::name, attribute_word>,
                              sor<at_end_of_form, wrappable<to<&Attribute::arguments, exprs>>>> {};

/// Otherwise `-module(m) -export([])` would be read as a subtraction.
inline void demand_full_stop(const Input& input) {
    input.fail(input.previous_end(), "this attribute needs a full stop");
}
struct unended_attribute : seq<token<"-">, any_token, any_parentheses,
                               at<opt<token<"-">>, token<"an atom">>, act<demand_full_stop>> {};

struct attribute
    : sor<unended_attribute, spec, record_definition, define, type_definition, other_attribute> {};
struct macro_form
    : only<&MacroForm::use, at<any_macro, at_end_of_form>, macro_use<macro_argument>> {};
struct function : only<&Function::clauses, before<"an atom", "a hole", "?">, fun_clauses> {};

inline bool is_at_atom(const Input& input) {
    return input.peek() == "an atom"_t ||
           (input.peek() == "a hole"_t && tag_of(input.token().value) == HoleTag::atom);
}
struct at_named_hole : at<when<is_at_atom>, any_token, hole> {};
struct open_form
    : node<OpenForm,
           sor<at<hole, at_end_of_form>, if_must<at_named_hole, to<&OpenForm::name, name>>>,
           to<&OpenForm::parts, hole>> {};

/// A form up to its full stop.
struct form
    : rule<Tree<Sort::form>, "a function or an attribute",
           sor<attribute, macro_form, open_form, function>, at_end_of_form, act<validate_top>> {};

/// A hole for forms needs no full stop.
struct form_hole : seq<not_at<at_named_hole>, hole, not_at<one_of<"(", ";", "a full stop", ".">>> {
};

struct template_forms
    : star<not_at<at_end>,
           sor<form_hole, must<form, act<name_holes>, opt<one_of<"a full stop", ".">>>>> {};

} // namespace quote::erlang::detail::grammar
