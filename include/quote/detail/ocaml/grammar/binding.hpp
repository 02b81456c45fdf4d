// Parameters, the bindings of a `let`, and the cases of a match.
#pragma once

#include "quote/detail/ocaml/grammar/patt.hpp"

namespace quote::ocaml::detail::grammar {

// Parameters

struct pattern_type
    : suffix<TypedPatt, &TypedPatt::pattern, token<":">, to<&TypedPatt::type, core_type>> {};

template <class... Rules>
struct parameter_pattern : to<&LabelledParameter::pattern, Rules...> {};

/// A label that is its own pattern too.
template <class... Suffixes>
struct punned_parameter
    : named<"a label", seq<at<name>, to<&LabelledParameter::label, computed<token_value>>,
                           parameter_pattern<only<&Var::name, name>, Suffixes...>>> {};

template <class Parameter>
struct with_default
    : if_must<token<"(">, Parameter,
              opt_must<token<"=">, to<&LabelledParameter::fallback, sequence_expr>>, token<")">> {};

template <class TypeOfPun>
struct required_parameter
    : sor<if_must<token<"~">, sor<punned_parameter<>,
                                  if_must<token<"(">, punned_parameter<TypeOfPun>, token<")">>>>,
          if_must<to<&LabelledParameter::label, label_token>, parameter_pattern<simple_pattern>>> {
};
struct labelled_pattern
    : rule<Parameter, "a label", node<LabelledParameter, required_parameter<pattern_type>>> {};

struct optional_parameter
    : sor<if_must<token<"?">,
                  sor<punned_parameter<>, with_default<punned_parameter<opt<pattern_type>>>>>,
          if_must<
              to<&LabelledParameter::label, optional_label_token>,
              sor<parameter_pattern<sor<only<&Var::name, lowercase>, node<Any, token<"_">>, hole>>,
                  with_default<parameter_pattern<pattern, opt<pattern_type>>>>>> {};

struct polymorphic_ahead
    : at<opt<one_of<"~", "?", "a label", "an optional label">>, token<"(">,
         star<not_at<one_of<":", ")">>, token_tree>, token<":">, binders_ahead> {};

template <class Label, class Sign>
struct polymorphic_head : sor<if_must<to<&PolymorphicParameter::label, Label>, token<"(">,
                                      to<&PolymorphicParameter::pattern, pattern>>,
                              if_must<Sign, token<"(">, named<"a label", at<name>>,
                                      to<&PolymorphicParameter::label, computed<token_value>>,
                                      to<&PolymorphicParameter::pattern, only<&Var::name, name>>>> {
};

struct polymorphic_parameter
    : sound<node<PolymorphicParameter, polymorphic_ahead, since<5, 5, "a polymorphic parameter">,
                 sor<if_must<token<"(">, to<&PolymorphicParameter::pattern, pattern>>,
                     polymorphic_head<label_token, token<"~">>,
                     seq<polymorphic_head<optional_label_token, token<"?">>,
                         set<&PolymorphicParameter::optional>>>,
                 token<":">, to<&PolymorphicParameter::type, scheme>,
                 opt_must<token<"=">, to<&PolymorphicParameter::fallback, sequence_expr>>,
                 token<")">>> {};

struct parameter
    : rule<
          Parameter, "a parameter", parameter_start,
          sor<only<&AbstractTypes::names, tokens<"(", "type">, names, token<")">>,
              polymorphic_parameter, node<LabelledParameter, required_parameter<opt<pattern_type>>>,
              node<LabelledParameter, optional_parameter, set<&LabelledParameter::optional>>,
              simple_pattern>> {};

// Functions

/// Where statements may stand, a `$list:` alone is a list of them.
inline void gather_statements(Expr& body) {
    if (is_list_hole(body)) body = trust(make(body.span(), Statements{.elements = body}));
}

struct FunParts : Decorated<Fun> {
    Ref finish(Input& input, Span span) {
        gather_statements(body);
        if (!is_function(body)) apart = false;
        return Decorated::finish(input, span);
    }
};

/// Notes that the body which is next starts with something other than `function`.
struct body_start : opt<not_at<sor<older_than<5, 2>, token<"function">>>, set<&Fun::apart>> {};

/// `x y : t = body`, as a Fun.
struct sugared_function : rule<Expr, "a parameter",
                               node<FunParts, to<&Fun::parameters, plus<parameter>>,
                                    opt<type_constraint<&Fun::result, &Fun::coercion>>, token<"=">,
                                    body_start, to<&Fun::body, sequence_expr>>> {};

// Bindings

inline bool binds_name(const Input& input, std::uint32_t begin) {
    return input.top().is_hole() || (is_any<Var>(input.top()) && is_bare(input, begin));
}

/// Whether a type may follow the pattern with no parentheses.
inline bool binds_simple_pattern(const Input& input, std::uint32_t begin) {
    const Ref& bound = input.top();
    if (!is_bare(input, begin)) return true;
    if (const auto* it = node_cast<ConstructPatt>(bound)) return !it->argument;
    if (const auto* it = node_cast<TaggedPatt>(bound)) return !it->argument;
    return !is_any<Alias, Or, TuplePatt, LabelledTuplePatt, ConsPatt, LazyPatt, AttributedPatt>(
        bound);
}

struct binding_hole
    : group_hole<seq<lone_hole_ahead<"=", ":", ":>", ",", "::", "|", "as", "[@", ".">,
                     not_at<hole, parameter_start>>,
                 "[@@"> {};

struct bound_name : to<&ValueBinding::pattern, only<&Var::name, value_name>> {};

/// `f x = e`
struct function_binding
    : if_must<at<value_name, parameter_start>, bound_name,
              to<&ValueBinding::value, sugared_function>, set<&ValueBinding::sugared>> {};

/// After `let%name` and `let*`, `x` alone means `x = x`.
struct Pun : ValueBinding {
    Binding::Element finish(Input& input, Span span) {
        value = trust(
            input.make(pattern.span(), Variable{.path = trust(fields_of<Var>(pattern).name)}));
        return trust(input.make<ValueBinding>(span, std::move(*this)));
    }
};
template <class... Rules>
struct punned_binding
    : node<Pun,
           at<sor<lowercase, operator_name>,
              not_at<sor<parameter_start, one_of<"=", ":", ":>", "as", "|", ",", "::", "[@">>>>,
           bound_name, Rules...> {};

/// A pattern, with the type after it as its own if the Condition holds.
template <class Condition>
struct bound_pattern
    : to<&ValueBinding::pattern, seq<not_at<one_of<"exception", "effect">>, pattern>,
         opt_must<seq<Condition, pattern_type>, before<"=">>> {};

/// Before 5.1, `let (x) : t` is `let (x : t)`, and `let x : t` is not.
inline bool joins_type(const Input& input, std::uint32_t begin) {
    return is_older<5, 1>(input) && is_any<Var>(input.top()) && !is_bare(input, begin);
}

struct binding_type
    : sor<seq<act<binds_name>,
              opt_must<token<":">, to<&ValueBinding::type, annotation>,
                       opt<older_than<5, 1>, act<check_top>>>,
              opt_must<token<":>">, to<&ValueBinding::coercion, core_type>>>,
          if_must<seq<act<binds_simple_pattern>, token<":">>, to<&ValueBinding::type, core_type>>> {
};
struct binding_value : if_must<token<"=">, to<&ValueBinding::value, sequence_expr>> {};

struct binding
    : rule<Binding::Element, "a pattern or a name",
           sor<binding_hole,
               sound<node<ValueBinding,
                          sor<function_binding,
                              if_must<bound_pattern<act<joins_type>>,
                                      opt<before<":", ":>">, binding_type>, binding_value>>,
                          item_attributes<ValueBinding>>>>> {};
struct bindings : rule<Binding, "a pattern or a name", joined<binding>> {};
struct extended_binding : rule<Binding::Element, "a pattern or a name",
                               sor<punned_binding<item_attributes<ValueBinding>>, binding>> {};

/// The attributes after `let` are the first binding's.
template <class Node>
struct LetParts : Decorated<Node> {
    Attributes leading{};

    Ref finish(Input& input, Span span) {
        if (leading) {
            const Ref item = make(span, LetItem{.recursive = false, .bindings = this->bindings});
            this->bindings =
                fields_of<LetItem>(add_attributes(item, leading, Side::leading)).bindings;
        }
        if (this->body) {
            if constexpr (std::is_same_v<Node, Let>) gather_statements(this->body);
            return Decorated<Node>::finish(input, span);
        }
        LetItem item{.recursive = std::move(this->recursive),
                     .bindings = std::move(this->bindings)};
        return decorate_item(input.make(span, std::move(item)), this->decoration, span);
    }
};

template <class Node, class Bindings = bindings>
struct let_bindings : must<opt<to<&LetParts<Node>::leading, some_attributes<"[@">>>,
                           opt<to<&Node::recursive, rec_flag>>, to<&Node::bindings, Bindings>> {};
struct let_head
    : seq<token<"let">, if_then_else<infix_extension, let_bindings<Let, joined<extended_binding>>,
                                     let_bindings<Let>>> {};

struct operand_binding
    : rule<Binding::Element, "a pattern or a name",
           sor<binding_hole, punned_binding<>, node<ValueBinding, function_binding>,
               node<ValueBinding, bound_pattern<act<binds_simple_pattern>>, binding_value>>> {};
template <class Keyword>
struct operator_binding : node<OperatorBinding, to<&OperatorBinding::keyword, Keyword>,
                               to<&OperatorBinding::binding, operand_binding>> {};

// Cases

struct case_hole : seq<lone_hole_ahead<"->", "when", ",", "::", "as", "[@", ".", "..">,
                       not_at<hole, patt_start<>>, tree_hole> {};
struct case_pattern
    : sor<only<&Alternatives::elements, at<list_hole, one_of<"->", "when">>, list_hole>, pattern> {
};
struct case_body : to<&Case::body, sequence_expr> {};

/// `when $list:tests$` joins them by `&&`, and with none is no guard.
struct Tests {
    Expr tests;

    Expr finish(Input& /*input*/, Span span) const {
        return trust(written_chain("&&", tests, span));
    }
};
struct guard
    : named<"an expression",
            sor<only<&Tests::tests, at<list_hole, token<"->">>, list_hole>, sequence_expr>> {};

struct match_case
    : named<
          "a case",
          sor<case_hole,
              node<Case, to<&Case::pattern, case_pattern>,
                   sor<if_must<token<"->">, named<"an expression", sor<token<".">, case_body>>>,
                       if_must<token<"when">, to<&Case::guard, guard>, token<"->">, case_body>>>>> {
};
struct cases : rule<MatchCase, "a case", barred<match_case>> {};

} // namespace quote::ocaml::detail::grammar
