// What every part of the revised grammar uses. Its namespace lies inside that of the ordinary
// grammar: a rule that is declared here hides the ordinary one, and any other is shared.
#pragma once

#include "quote/detail/ocaml/grammar/expr.hpp"
#include "quote/detail/ocaml/grammar/module.hpp"

namespace quote::ocaml::detail::grammar::revised {

// Rules that are used before they are defined

/// Statements, as between the braces of a `do`.
struct sequence_expr;
struct expression;
struct simple_expr;
struct pattern;
struct simple_pattern;
struct core_type;
struct module_expr;
struct module_type;
struct module_binding;
struct structure;
struct signature;

// What is refused

inline constexpr FixedString no_classes =
    "classes and objects are not supported in the revised syntax";
template <FixedString... spellings>
struct no_objects : seq<before<spellings...>, refuse<no_classes>> {};
struct no_streams : seq<at<sor<token<"parser">, tokens<"[", ":">>>,
                        refuse<"streams and stream parsers are not supported">> {};

// Paths

struct applied_modules;

/// `A.B` or `(F A).B`
struct extended_modules
    : rule<Ident, "a module's name",
           sor<module_name,
               if_must<seq<token<"(">, not_at<token<")">>>, applied_modules, token<")">>>,
           star<submodule>> {};
/// `F A B`
struct applied_modules : rule<Ident, "a module's name", extended_modules,
                              star<suffix<PathApply, &PathApply::functor,
                                          to<&PathApply::argument, extended_modules>>>> {};

/// The parenthesis that is next holds a functor's application.
struct application_ahead
    : at<token<"(">, list<capitalized, token<".">>, one_of<"a capitalized name", "(">> {};
struct path_ahead : sor<module_ahead, application_ahead> {};

struct type_path
    : named<"a type's name",
            sor<lowercase, seq<path_ahead, rule<Ident, "a name", extended_modules, dot_then<name>>>,
                name_hole>> {};

/// A reference's one field is `val`.
struct field_path : sor<grammar::field_path, seq<token<"val">, text<"contents">>> {};

// Attributes

struct attribute
    : sor<if_must<seq<token<"[@">, list_hole>, token<"]">>,
          node<Attribute, token<"[@">, to<&Attribute::name, attribute_name>,
               to<&Attribute::payload, only<&ItemsPayload::items, structure>>, token<"]">>> {};
struct some_attributes : rule<Attributes, "[@", plus<attribute>> {};

template <class Wrapper>
struct postfix_attributes
    : suffix<Postfixed<Wrapper>, &Wrapper::inner, to<&Wrapper::attributes, some_attributes>> {};

// Runs

template <class Declaration>
struct joined : list_must<Declaration, token<"and">> {};

template <class Node, class Element>
struct TupleParts {
    Element first;
    List<Element> others;

    Element finish(Input& input, Span span) const {
        return trust(input.make(span, Node{.elements = trust(run_of(first, others))}));
    }
};

/// Makes a tuple of the value before and of those that the Rules yield.
template <class Node, class Element, class... Rules>
struct more_elements : suffix<TupleParts<Node, Element>, &TupleParts<Node, Element>::first,
                              to<&TupleParts<Node, Element>::others, Rules...>> {};

/// `, b, c` after the first element, or nothing after a `$list:`.
template <class Node, class Element, FixedString separator, class Rule>
struct rest_of_tuple
    : sor<more_elements<Node, Element, token<separator>, list_must<Rule, token<separator>>>,
          suffix<Node, &Node::elements, after_list_hole>> {};

/// A constructor's arguments, `a b c`: one, or their tuple.
template <class Node, class Element, class Rule>
struct curried_arguments : group<Element, Rule, opt<more_elements<Node, Element, plus<Rule>>>> {};

/// `(C a) b` is `C a b`, for a Head that is a constructor or a tag.
template <class Head, class Several, class Element>
struct Regrouped {
    Element head;
    List<Element> more;

    Element finish(Input& input, Span span) const {
        const Ref& earlier = fields_of<Head>(head).argument;
        // A tuple that ends before its constructor does was in parentheses, and is one argument.
        const bool is_curried = is_any<Several>(earlier) && earlier.span().end == head.span().end;
        Ref all = run_of(is_curried ? fields_of<Several>(earlier).elements.ref() : earlier, more);
        if (all.elements().size() > 1 || is_list_hole(all)) {
            all = input.make(span, Several{.elements = trust(all)});
        }
        return trust(with_span(with(head, &Head::argument, all), span));
    }
};
template <class Head, class Several, class Element, class Rule>
struct more_arguments
    : suffix<Regrouped<Head, Several, Element>, &Regrouped<Head, Several, Element>::head,
             seq<after<Head>, to<&Regrouped<Head, Several, Element>::more, plus<Rule>>>> {};

/// `a; b :: rest`, as one Link for each element.
template <class Link>
Ref linked(Input& input, const Ref& elements, Ref rest, Span span) {
    const auto heads = elements.elements();
    for (std::size_t i = heads.size(); i-- > 0;) {
        const std::uint32_t begin = i == 0 ? span.begin : heads[i].span().begin;
        rest = input.make({span.source, begin, span.end},
                          Link{.head = trust(heads[i]), .tail = trust(std::move(rest))});
    }
    return rest;
}

/// `[a; b]` or `[a; b :: rest]`
template <class Parts, class Rule>
struct list_of : node<Parts, token<"[">,
                      opt<to<&Parts::elements, Rule, star<token<";">, Rule>>,
                          sor<if_must<token<"::">, to<&Parts::rest, Rule>>, opt<token<";">>>>,
                      token<"]">> {};

} // namespace quote::ocaml::detail::grammar::revised
