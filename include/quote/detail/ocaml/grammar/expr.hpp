// Applications, operators, and the expressions that start with a keyword.
#pragma once

#include <vector>

#include "quote/detail/ocaml/grammar/let.hpp"
#include "quote/detail/ocaml/grammar/simple_expr.hpp"

namespace quote::ocaml::detail::grammar {

// Applications

/// A label that is its own value too.
struct punned_argument : seq<at<name>, to<&Labelled::label, computed<token_value>>,
                             to<&Labelled::value, variable<name>>> {};

inline Ref value_after_bracket(const Input& input) { return input.token(1).value; }
struct typed_punned_argument : if_must<before<"(">, since<4, 14, "a type on a punned label">,
                                       to<&Labelled::label, computed<value_after_bracket>>,
                                       to<&Labelled::value, only<&Variable::path, token<"(">, name>,
                                          named<":", not_at<token<")">>>, closing_constraint>> {};

template <class Label>
struct label_and_value : if_must<to<&Labelled::label, Label>, to<&Labelled::value, simple_expr>> {};

struct labelled_argument
    : rule<Argument, "an argument",
           node<Labelled, sor<label_and_value<label_token>,
                              if_must<token<"~">, sor<punned_argument, typed_punned_argument>>,
                              seq<sor<label_and_value<optional_label_token>,
                                      if_must<token<"?">, punned_argument>>,
                                  set<&Labelled::optional>>>>> {};
struct argument : seq<argument_start, sor<seq<simple_expr_start, simple_expr>, labelled_argument>> {
};

inline bool takes_argument(const Input& input, std::uint32_t begin) {
    const Ref& head = input.top();
    if (is_any<Variable>(head)) return false;
    return is_bare(input, begin) && (is_any<Tagged>(head) || constructor_of(head));
}

struct Constructed {
    Expr head;
    Expr argument;

    Expr finish(Input& input, Span span) const {
        if (const auto* tagged = head.as<Tagged>()) {
            return trust(input.make(span, Tagged{.tag = tagged->tag, .argument = argument}));
        }
        return trust(
            input.make(span, Construct{.path = trust(constructor_of(head)), .argument = argument}));
    }
};

struct constructor_argument
    : seq<act<takes_argument>, simple_expr_start, not_at<list_hole>,
          suffix<Constructed, &Constructed::head, to<&Constructed::argument, simple_expr>>,
          refuse_if<seq<argument_start, not_at<tree_hole>>,
                    "a constructor takes one argument; write several as (a, b)">> {};

struct application
    : seq<simple_expr,
          opt<argument_start,
              sor<constructor_argument,
                  suffix<Apply, &Apply::function, to<&Apply::arguments, plus<argument>>>>>> {};

struct direction : sor<seq<token<"to">, yes>, token<"downto">, terminal<"$to:">> {};
struct loop_body : if_must<token<"do">, sequence_expr, token<"done">> {};

struct keyword_operand
    : rule<Expr, "an expression",
           sor<keyword_node<Match, token<"match">, to<&Match::subject, sequence_expr>,
                            token<"with">, to<&Match::cases, cases>>,
               keyword_node<Function, token<"function">, to<&Function::cases, cases>>,
               keyword_node<Try, token<"try">, to<&Try::body, sequence_expr>, token<"with">,
                            to<&Try::cases, cases>>,
               keyword_node<Assert, token<"assert">, to<&Assert::condition, simple_expr>>,
               keyword_node<Lazy, token<"lazy">, to<&Lazy::body, simple_expr>>,
               keyword_node<While, token<"while">, to<&While::condition, sequence_expr>,
                            to<&While::body, loop_body>>,
               keyword_node<For, token<"for">, to<&For::counter, pattern>, token<"=">,
                            to<&For::first, sequence_expr>, to<&For::upward, direction>,
                            to<&For::last, sequence_expr>, to<&For::body, loop_body>>>> {};

// Prefixes, whose last part is the operand that follows

struct fun_prefix
    : before_body<FunParts, token<"fun">, decoration, to<&Fun::parameters, plus<parameter>>,
                  opt_must<token<":">, to<&Fun::result, atomic_type>>, token<"->">, body_start> {};

struct Conditional : Decorated<If> {
    Ref finish(Input& input, Span span) {
        gather_statements(consequence);
        gather_statements(alternative);
        return Decorated::finish(input, span);
    }
};
struct if_prefix : prefix<Conditional, &If::consequence, level::then_branch, token<"if">,
                          decoration, to<&If::condition, sequence_expr>, token<"then">> {};

/// The compiler folds a sign into a literal: `- 1` is `-1`, though `~- 1` is not.
struct Signed {
    Expr sign;
    Expr operand;

    Expr finish(Input& input, Span span) const {
        const std::string_view symbol = fields_of<Variable>(sign).path.chars();
        const auto* wrapper = operand.as<AttributedExpr>();
        const Ref& bare = wrapper != nullptr && is_older<5, 2>(input) ? wrapper->inner : operand;
        const bool folds = is_any<Float>(bare) || (is_any<Integer>(bare) && symbol.size() == 1);
        if (folds && !digits_of(bare).is_hole()) {
            return trust(symbol[0] == '-' ? negated(bare, span) : with_span(bare, span));
        }
        const Ref function = with(sign, &Variable::path, Ref::of_text(formatted("~{}", symbol)));
        return trust(input.make(span, Apply{.function = trust(function), .arguments = operand}));
    }
};
struct sign_prefix : prefix<Signed, &Signed::operand, level::negation, before<"-", "-.", "+", "+.">,
                            to<&Signed::sign, variable<any_terminal>>> {};

// Infixes

/// A chain of statements that holds a `$list:` is one flat node.
struct Chained : Decorated<Sequence> {
    Ref finish(Input& input, Span span) {
        const auto* flat = rest.as<Statements>();
        if (flat == nullptr && !is_list_hole(first) && !is_list_hole(rest)) {
            return Decorated::finish(input, span);
        }
        const Ref all = run_of(first, flat != nullptr ? flat->elements.ref() : statements_of(rest));
        return decorate<AttributedExpr>(make(span, Statements{.elements = trust(all)}), decoration,
                                        span);
    }
};

/// A last semicolon ends the innermost `let` or `fun`.
inline void end_body(Climb& run) {
    while (run.waits<Chained>()) run.reduce();
    run.waiting() != nullptr ? run.reduce() : run.stop();
}

struct semicolon : sor<infix<Chained, &Sequence::first, &Sequence::rest, level::sequence,
                             seq<token<";">, sor<expression_start, infix_extension>>>,
                       seq<token<";">, act<end_body>>> {};

/// Since 5.2 a `function` is no left operand, so what follows one goes on from the construct that
/// it ends: `let x = a in function _ -> . + b` is `(let x = a in function _ -> .) + b`.
/// Only a tuple can start with it, and then takes it from any infix operator that waits.
inline void end_function(Climb& run) {
    const TokenKind next = run.input.peek();
    if (is_older<5, 2>(run.input) || next == "else"_t) return;
    if (next != ","_t || run.waits<Signed>()) return end_body(run);
    run.wait<TupleParts>(run.input.height() - 1, field_id<TupleParts>(&TupleParts::elements),
                         level::comma);
    run.waiting()->operand = run.waiting()->base;
}

/// Ends all that stands between here and the nearest `then`, if there is one.
inline bool reach_then(Climb& run) {
    while (run.waiting() != nullptr && run.waiting()->level != level::then_branch) run.reduce();
    return run.waiting() != nullptr;
}
inline void wait_for_alternative(Climb& run) {
    run.wait_again(field_id<Conditional>(&If::alternative), level::assignment);
}
struct else_branch
    : seq<before<"else">, act<reach_then>, token<"else">, act<wait_for_alternative>> {};

inline void require_assignable(const Input& input, std::uint32_t begin) {
    if (!is_assignable(input.top()) || !is_bare(input, begin)) {
        input.fail("only a field, an element or an instance variable can be assigned");
    }
    if (is_string_element(input.top()) && !is_older<5, 0>(input)) input.fail(immutable_strings);
}

/// A token that was added as an operator of another sort is still OCaml's own here.
inline bool is_at_own_operator(const Input& input) {
    const int own = input.token().level;
    return own != level::none && (input.peek() != added_operator ||
                                  input.added->operator_level(input, Expr::field.sort) == own);
}

inline Level right_of_operator(const Input& input) {
    return infix_strength(static_cast<Level>(input.token().level)).right;
}

struct ExpressionOperators {
    using Value = Expr;
    using prefixes = seq<before<"let", "a let operator", "fun", "if", "-", "-.", "+", "+.">,
                         sor<if_prefix, fun_prefix, let_prefix, sign_prefix>>;
    using operand = named<
        "an expression",
        sor<seq<before<"object">, older_than<4, 14>, object>, seq<simple_expr_start, application>,
            seq<before<"function">, keyword_operand, act<end_function>>, keyword_operand,
            labelled_element<TupleParts, labelled_argument>, added<Sort::expr>>>;
    using infixes =
        sor<semicolon, else_branch,
            infix_list<TupleParts, &TupleParts::elements, level::comma, token<",">>,
            infix<Consed, &Cons::head, &Cons::tail, level::cons, token<"::">>,
            postfix_attributes<AttributedExpr>,
            infix<Assign, &Assign::target, &Assign::value, level::assignment, before<"<-">,
                  act<require_assignable>, token<"<-">>,
            added_infix<Sort::expr>,
            infix<Binary, &Binary::left, &Binary::right, right_of_operator,
                  when<is_at_own_operator>, to<&Binary::function, variable<any_terminal>>>>;

    static int level(const Input& input) {
        switch (input.peek()) {
            case ";"_t: return level::sequence;
            case "else"_t: return level::then_branch;
            case ","_t: return level::comma;
            case "[@"_t: return level::attribute;
            case "::"_t: return level::cons;
            case "<-"_t: return level::atom; // It takes just the operand before it.
            case added_operator: return added_infix<Sort::expr>::level(input);
            default: return input.token().level;
        }
    }
};

struct expression : named<"an expression", climb<ExpressionOperators, level::assignment>> {};
struct sequence_expr : rule<Expr, "an expression", climb<ExpressionOperators, level::sequence>,
                            opt<suffix<Statements, &Statements::elements, after_list_hole>>> {};

} // namespace quote::ocaml::detail::grammar
