// Parameters, the bindings of a `let` or a `value`, and the cases of a match.
#pragma once

#include "script/revised/patt.hpp"

namespace quote::ocaml::detail::grammar::revised {

// Parameters

template <class Parameter>
struct with_default
    : if_must<token<"(">, Parameter,
              opt_must<token<"=">, to<&LabelledParameter::fallback, expression>>, token<")">> {};

/// `~a:`, or `~ $a$ :`. After `~ a`, a colon starts the function's result.
template <class Token, FixedString sign>
struct parameter_label : to<&LabelledParameter::label,
                            sor<Token, seq<token<sign>, when<is_at_hole>, name, token<":">>>> {};

struct required_parameter
    : sor<if_must<parameter_label<label_token, "~">, parameter_pattern<simple_pattern>>,
          if_must<token<"~">, punned_parameter<>>> {};

struct typed_pun : punned_parameter<opt<pattern_type>> {};
struct optional_parameter
    : sor<if_must<parameter_label<optional_label_token, "?">,
                  with_default<parameter_pattern<pattern, opt<pattern_type>>>>,
          if_must<token<"?">,
                  sor<punned_parameter<>,
                      with_default<sor<typed_pun, if_must<token<"(">, typed_pun, token<")">>>>>>> {
};

struct parameter
    : rule<Parameter, "a parameter",
           sor<only<&AbstractTypes::names, tokens<"(", "type">, names, token<")">>,
               node<LabelledParameter, required_parameter>,
               node<LabelledParameter, optional_parameter, set<&LabelledParameter::optional>>,
               simple_pattern>> {};

// Bindings

/// `x y : t = body`, as a Fun.
struct sugared_function : rule<Expr, "a parameter",
                               node<FunParts, to<&Fun::parameters, plus<parameter>>,
                                    opt<type_constraint<&Fun::result, &Fun::coercion>>, token<"=">,
                                    to<&Fun::body, expression>>> {};

struct binding_hole
    : seq<lone_hole_ahead<"=", ":", ":>", ".">, not_at<hole, parameter_start>, tree_hole> {};

struct binding
    : rule<Binding::Element, "a pattern or a name",
           sor<binding_hole,
               sound<node<ValueBinding, at<value_name, parameter_start>, bound_name,
                          to<&ValueBinding::value, sugared_function>, set<&ValueBinding::sugared>>>,
               sound<node<
                   ValueBinding, to<&ValueBinding::pattern, simple_pattern>,
                   opt<type_constraint<&ValueBinding::type, &ValueBinding::coercion, annotation>>,
                   token<"=">, to<&ValueBinding::value, expression>>>>> {};
struct bindings : rule<Binding, "a pattern or a name", joined<binding>> {};

/// `rec a = b and c = d`
template <class Node, class Bindings = bindings>
struct let_bindings : must<opt<to<&Node::recursive, rec_flag>>, to<&Node::bindings, Bindings>> {};

// Cases

struct case_pattern
    : sor<only<&Alternatives::elements, at<list_hole, one_of<"->", "when">>, list_hole>,
          seq<pattern, opt<pattern_alias>>> {};
struct guard : named<"an expression",
                     sor<only<&Tests::tests, at<list_hole, token<"->">>, list_hole>, expression>> {
};

struct match_case : rule<MatchCase::Element, "a case",
                         sor<case_hole, node<Case, to<&Case::pattern, case_pattern>,
                                             opt_must<token<"when">, to<&Case::guard, guard>>,
                                             token<"->">, to<&Case::body, expression>>>> {};
struct cases : rule<MatchCase, "a case", list_must<match_case, token<"|">>> {};
struct bracketed_cases : if_must<token<"[">, cases, token<"]">> {};

/// After `with`, one case that cannot fail needs no brackets.
struct handlers : rule<MatchCase, "[",
                       sor<no_streams, bracketed_cases,
                           node<Case, to<&Case::pattern, seq<not_at<capitalized>, simple_pattern>>,
                                token<"->">, to<&Case::body, expression>>>> {};

} // namespace quote::ocaml::detail::grammar::revised
