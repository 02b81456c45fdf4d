// Parameters, the bindings of a `let`, and the cases of a match.
#pragma once

#include "quote/detail/ocaml/grammar/patt.hpp"

namespace quote::ocaml::detail::grammar {

// Parameters

/// A label that is its own pattern too.
inline bool read_punned_parameter(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<name>(parser)) return false;
    parser.push(parser.top());
    parser.reduce<Var>(begin);
    return true;
}

struct punned_parameter : call<read_punned_parameter, "a label", AnyValue, Patt> {};

/// A Rule that ends with a pattern, and perhaps that pattern's type.
template <class Rule>
struct with_type : sequence<Rule> {
    static bool match(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        if (!accept<Rule>(parser)) return false;
        if (parser.skip(":"_t)) complete<TypedPatt, core_type>(parser, begin);
        return true;
    }
};

struct default_value : maybe<token<"=">, sequence_expr> {};

struct labelled_parameter
    : one_of<
          node<LabelledParameter, token<"~">, nothing,
               one_of<punned_parameter,
                      sequence<token<"(">, with_type<punned_parameter>, token<")">>>,
               nothing>,
          node<LabelledParameter, ahead<"a label">, nothing, label_token, simple_pattern, nothing>,
          node<
              LabelledParameter, token<"?">, yes,
              one_of<sequence<punned_parameter, nothing>,
                     sequence<token<"(">, with_type<punned_parameter>, default_value, token<")">>>>,
          node<LabelledParameter, ahead<"an optional label">, yes, optional_label_token,
               one_of<sequence<one_of<node<Var, lowercase>, node<Any, token<"_">>, hole>, nothing>,
                      sequence<token<"(">, with_type<pattern>, default_value, token<")">>>>> {};

struct parameter
    : named<"a parameter", one_of<node<AbstractTypes, tokens<"(", "type">, names, token<")">>,
                                  labelled_parameter, simple_pattern>> {};

constexpr bool starts_parameter(TokenKind kind) {
    return starts_simple_pattern(kind) || kind == "~"_t || kind == "?"_t ||
           kind == label_token::kind || kind == optional_label_token::kind;
}

/// Pushes whether the body that is next starts with something other than `function`.
inline void push_body_is_enclosed(Parser& parser) {
    parser.push(Ref::of_flag(parser.peek() != "function"_t && version_of(parser) >= Version{5, 2}));
}

/// The stack holds the parameters, the result, the coercion, that flag, and the body.
inline void reduce_function(Parser& parser, std::uint32_t begin) {
    std::swap(parser.top(), parser.top(1));
    if (!detail::is_function(parser.top(1))) parser.top() = Ref();
    parser.reduce<Fun>(begin);
}

/// `x y : t = body`, as a Fun.
inline bool read_sugared_function(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!starts_parameter(parser.peek())) return false;
    expect<some<parameter>, maybe<type_constraint>, token<"=">>(parser);
    push_body_is_enclosed(parser);
    expect<sequence_expr>(parser);
    reduce_function(parser, begin);
    return true;
}

struct sugared_function : call<read_sugared_function, "a parameter", Expr> {};

// Bindings

enum class BindingForm : std::uint8_t {
    plain,
    /// After `let%name`, where `x` alone means `x = x`.
    extended,
    /// After `let*`, where it does too.
    with_operator,
};

inline bool binding_hole_ahead(const Parser& parser) {
    return hole_stands_alone<"=", ":", ":>", ",", "::", "|", "as", "[@", ".">(parser) &&
           (parser.peek() == list_hole::kind || !starts_parameter(parser.peek(1)));
}

inline bool is_simple_pattern(const Ref& node) {
    if (is_any<ConstructPatt, TaggedPatt>(node)) return !node.fields().back();
    return !is_any<Alias, Or, TuplePatt, ConsPatt, LazyPatt, AttributedPatt>(node);
}

/// After the pattern: its type, its coercion, and the `=`.
inline void read_binding_type(Parser& parser, std::uint32_t begin, BindingForm form) {
    const bool is_bare = top_starts_at(parser, begin);
    const bool is_name = parser.top().is_hole() || (is_bare && is_any<Var>(parser.top()));
    if (is_name && form != BindingForm::with_operator) {
        expect<maybe<token<":">, annotation>>(parser);
        if (version_of(parser) < Version{5, 1}) check_top(parser);
        expect<maybe<token<":>">, core_type>>(parser);
    } else if ((!is_bare || is_simple_pattern(parser.top())) && parser.skip(":"_t)) {
        expect<core_type>(parser);
        // Before 5.1, `let (x) : t` is `let (x : t)`, and `let x : t` is not.
        const bool joins_pattern =
            form == BindingForm::with_operator ||
            (is_any<Var>(parser.top(1)) && version_of(parser) < Version{5, 1});
        if (joins_pattern) parser.reduce<TypedPatt>(begin);
        parser.push_nothing(joins_pattern ? 2 : 1);
    } else {
        parser.push_nothing(2);
    }
    expect<token<"=">>(parser);
}

inline bool read_binding(Parser& parser, BindingForm form) {
    const std::uint32_t begin = parser.offset();
    if (accept<group_hole<item_attributes, binding_hole_ahead>>(parser)) return true;
    if (is_one_of<"exception", "effect">(parser.peek())) return false;
    const bool hole_names_function =
        is_name_hole(parser.peek()) && starts_parameter(parser.peek(1));
    if (!(hole_names_function ? accept<node<Var, name_hole>>(parser) : read_pattern(parser))) {
        return false;
    }
    const bool is_name = is_any<Var>(parser.top()) && top_starts_at(parser, begin);
    const bool sugared = is_name && starts_parameter(parser.peek());
    if (sugared) {
        expect<nothing, nothing, sugared_function>(parser);
    } else if (is_name && form != BindingForm::plain && !is_one_of<"=", ":", ":>">(parser.peek())) {
        parser.push_nothing(2);
        parser.push(parser.top(2).fields()[0]);
        parser.reduce<Variable>(begin);
    } else {
        read_binding_type(parser, begin, form);
        expect<sequence_expr>(parser);
    }
    form == BindingForm::with_operator ? parser.push_nothing() : expect<item_attributes>(parser);
    parser.push(Ref::of_flag(sugared));
    parser.reduce<ValueBinding>(begin);
    if (!sugared) check_top(parser);
    return true;
}

template <BindingForm form>
bool read_binding_as(Parser& parser) {
    return read_binding(parser, form);
}

template <BindingForm form>
struct binding_as : call<read_binding_as<form>, "a pattern or a name", Binding::Element> {};
struct bindings : joined<binding_as<BindingForm::plain>> {};

/// After `let`: pushes whether it is recursive and the bindings, and returns its extension.
inline Decoration read_let_bindings(Parser& parser, bool may_extend = true) {
    Decoration decoration = read_decoration(parser, may_extend);
    expect<rec_flag>(parser);
    decoration.extension ? expect<joined<binding_as<BindingForm::extended>>>(parser)
                         : expect<bindings>(parser);
    if (decoration.attributes) {
        const Ref item = detail::make<LetItem>({}, Ref(), parser.top());
        parser.top() =
            detail::add_attributes(item, decoration.attributes, Side::leading).fields()[1];
    }
    return {std::move(decoration.extension), {}};
}

template <class Keyword>
struct operator_binding : node<OperatorBinding, Keyword, binding_as<BindingForm::with_operator>> {};
struct operator_bindings : list<operator_binding<let_operator>, operator_binding<let_operator>,
                                repeat<operator_binding<and_operator>>> {};

// Cases

inline bool case_hole_ahead(const Parser& parser) {
    return hole_stands_alone<"->", "when", ",", "::", "as", "[@", ".", "..">(parser) &&
           (parser.peek() == list_hole::kind || !starts_simple_pattern(parser.peek(1)));
}

struct case_pattern
    : one_of<node<Alternatives, one_of<ahead<"$list:", "->">, ahead<"$list:", "when">>, list_hole>,
             pattern> {};

struct match_case
    : named<"a case",
            one_of<
                sequence<when<case_hole_ahead>, tree_hole>,
                node<Case, case_pattern,
                     one_of<sequence<token<"->">, nothing,
                                     named<"an expression",
                                           one_of<sequence<token<".">, nothing>, sequence_expr>>>,
                            sequence<token<"when">, sequence_expr, token<"->">, sequence_expr>>>>> {
};

struct cases : barred<match_case> {};

} // namespace quote::ocaml::detail::grammar
