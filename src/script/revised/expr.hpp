// Applications, operators, statements, and the expressions that start with a keyword.
#pragma once

#include "script/revised/simple_expr.hpp"

namespace quote::ocaml::detail::grammar::revised {

// Applications

struct labelled_argument
    : node<Labelled, sor<if_must<any_label<Labelled>, to<&Labelled::value, simple_expr>>,
                         if_must<token<"~">, punned_argument>,
                         if_must<token<"?">, punned_argument, set<&Labelled::optional>>>> {};
struct argument : rule<Argument, "an argument", sor<simple_expr, labelled_argument>> {};

struct constructor_arguments
    : seq<act<takes_argument>, not_at<list_hole>,
          suffix<Constructed, &Constructed::head,
                 to<&Constructed::argument, curried_arguments<Tuple, Expr, simple_expr>>>> {};

struct regrouped_arguments
    : seq<when<follows<")">>, sor<more_arguments<Construct, Tuple, Expr, simple_expr>,
                                  more_arguments<Tagged, Tuple, Expr, simple_expr>>> {};

struct application
    : seq<simple_expr,
          opt<sor<constructor_arguments, regrouped_arguments,
                  suffix<Apply, &Apply::function, to<&Apply::arguments, plus<argument>>>>>> {};

// Constructs that close themselves

struct do_block : rule<Expr, "do", token<"do">,
                       sor<if_must<token<"{">, statements_before<token<"}">>>,
                           statements_before<token<"done">>>> {};

/// `do { $e$ }` is `$seq:e$`, and so matches only a sequence.
inline void take_as_sequence(Input& input, std::uint32_t begin) {
    Ref& body = input.top();
    if (!is_plain_hole(body)) return;
    const Ref run = Hole::make(Hole(body).slot, static_cast<HoleId>(HoleTag::seq), body.span());
    body = input.make(input.span_from(begin), Statements{.elements = trust(run)});
}

struct keyword_operand
    : rule<Expr, "an expression",
           sor<only<&Function::cases, token<"fun">, bracketed_cases>,
               node<Match, token<"match">, to<&Match::subject, sequence_expr>, token<"with">,
                    to<&Match::cases, handlers>>,
               node<Try, token<"try">, to<&Try::body, sequence_expr>, token<"with">,
                    to<&Try::cases, handlers>>,
               seq<do_block, act<take_as_sequence>>,
               only<&Assert::condition, token<"assert">, simple_expr>,
               only<&Lazy::body, token<"lazy">, simple_expr>,
               node<While, token<"while">, to<&While::condition, sequence_expr>,
                    to<&While::body, do_block>>,
               node<For, token<"for">, to<&For::counter, simple_pattern>, token<"=">,
                    to<&For::first, sequence_expr>, to<&For::upward, direction>,
                    to<&For::last, sequence_expr>, to<&For::body, do_block>>>> {};

// Prefixes, whose last part is the operand that follows

/// The level of all that is weaker than `where`, but `;`.
inline constexpr Level top_level = level::with;
inline constexpr Level where_level = above(top_level);

template <class Parts, class... Rules>
using before_body = prefix<Parts, &Parts::body, top_level, Rules...>;

template <class In>
struct let_prefix
    : sor<before_body<Scope<LetOpen>, tokens<"let", "open">,
                      opt<to<&LetOpen::overrides, override_flag>>,
                      to<&LetOpen::module, only<&ModuleIdent::path, module_path>>, token<"in">>,
          before_body<Scope<LetModule>, tokens<"let", "module">,
                      to<&LetModule::binding, module_binding>, In>,
          before_body<Scope<Let>, token<"let">, let_bindings<Let>, In>> {};

/// `fun a b when test -> body`, whose last parameter makes a case with the guard.
struct Abstraction {
    List<Parameter> parameters;
    Optional<Expr> guard;
    Expr body;

    Expr finish(Input& input, Span span) {
        gather_statements(body);
        if (guard) {
            const Ref written = parameters;
            const auto all = written.elements();
            if (is_any<LabelledParameter, AbstractTypes>(all.back()) || is_list_hole(all.back())) {
                input.fail(guard.span().begin, "only a plain pattern can have a guard");
            }
            const Span rest{span.source, all.back().span().begin, span.end};
            const Ref only_case =
                input.make(rest, Case{.pattern = trust(all.back()), .guard = guard, .body = body});
            body = trust(input.make(rest, Function{.cases = trust(only_case)}));
            parameters = trust(copy_run(all.first(all.size() - 1)));
        }
        if (!parameters) return trust(with_span(body, span));
        return trust(input.make(span, Fun{.parameters = parameters, .body = body}));
    }
};

struct fun_prefix
    : before_body<Abstraction, seq<token<"fun">, not_at<token<"[">>>,
                  to<&Abstraction::parameters, plus<parameter>>,
                  opt_must<token<"when">, to<&Abstraction::guard, expression>>, token<"->">> {};

struct if_prefix
    : prefix<Conditional, &If::alternative, top_level, token<"if">, to<&If::condition, expression>,
             token<"then">, to<&If::consequence, expression>, token<"else">> {};

// Infixes

/// `cell.val := v` is the ordinary `cell := v`, and any other `:=` is `<-`.
struct Assignment : Assign {
    Expr finish(Input& input, Span span) {
        const auto* read = target.as<Apply>();
        if (read != nullptr && applied_name(*read) == "!" && is_whole_operation(*read)) {
            return trust(written_chain(":=", run_of(read->arguments, value), span));
        }
        Ref built = input.make<Assign>(span, std::move(*this));
        validate(built);
        return trust(std::move(built));
    }
};

struct ExpressionOperators {
    using Value = Expr;
    using prefixes = sor<if_prefix, fun_prefix, let_prefix<token<"in">>, sign_prefix>;
    using operand = named<"an expression", sor<application, keyword_operand>>;
    using infixes =
        sor<suffix<Scope<Let>, &Let::body, token<"where">, let_bindings<Let, binding>>,
            postfix_attributes<AttributedExpr>,
            infix<Assignment, &Assign::target, &Assign::value, level::assignment, token<":=">>,
            infix<Binary, &Binary::left, &Binary::right, right_of_operator,
                  to<&Binary::function, variable<any_terminal>>>>;

    static int level(const Input& input) {
        if (is_one_of<"[@">(input.peek())) return top_level;
        if (is_one_of<"where">(input.peek())) return where_level;
        return input.token().level;
    }
};

struct expression : named<"an expression", climb<ExpressionOperators, top_level>> {};

// Statements

inline bool starts_statement(Climb& run) {
    return run.waiting() == nullptr || run.waiting()->level == level::sequence;
}

/// `let x = a;` and `let open M in` hold for all the statements after them, and `let x = a in`
/// for one.
inline void widen_scope(Climb& run) {
    if (follows<";">(run.input) || run.waits<Scope<LetOpen>>()) {
        run.waiting()->level = level::sequence;
    }
}

inline void end_statements(Climb& run) { run.stop(); }

struct statements_end
    : before<"}", ")", "end", "done", "with", "to", "downto", "the end of the input"> {};

struct StatementOperators {
    using Value = Expr;
    using prefixes = seq<act<starts_statement>, let_prefix<one_of<"in", ";">>, act<widen_scope>>;
    using operand = expression;
    using infixes = sor<infix<Chained, &Sequence::first, &Sequence::rest, level::sequence,
                              seq<token<";">, not_at<statements_end>>>,
                        seq<token<";">, act<end_statements>>>;

    static int level(const Input& input) {
        return is_one_of<";">(input.peek()) ? level::sequence : level::none;
    }
};

struct sequence_expr : rule<Expr, "an expression", climb<StatementOperators, level::sequence>,
                            opt<suffix<Statements, &Statements::elements, after_list_hole>>> {};

} // namespace quote::ocaml::detail::grammar::revised
