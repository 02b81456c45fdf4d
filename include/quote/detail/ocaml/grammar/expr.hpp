// Applications, operators, and the expressions that start with a keyword.
#pragma once

#include <vector>

#include "quote/detail/ocaml/grammar/declaration.hpp"
#include "quote/detail/ocaml/grammar/simple_expr.hpp"
#include "quote/detail/tree/comment.hpp"

namespace quote::ocaml::detail::grammar {

constexpr bool starts_expression(TokenKind kind) {
    return starts_simple_expression(kind) || kind == let_operator::kind ||
           is_one_of<"let", "if", "match", "fun", "function", "try", "while", "for", "assert",
                     "lazy", "-", "-.", "+", "+.">(kind);
}

// Applications

/// After `~` or `?`: a label that is its own value too.
inline bool read_punned_argument(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    const bool has_type = !parser.top() && parser.peek() == "("_t;
    if (has_type) require(parser, {4, 14}, "a type on a punned label");
    if (has_type) parser.skip();
    expect<name>(parser);
    parser.push(parser.top());
    parser.reduce<Variable>(begin);
    if (has_type && parser.peek() == ")"_t) parser.expected_token(":");
    if (has_type) read_closing_constraint(parser, begin);
    return true;
}

struct punned_argument : call<read_punned_argument, "a label", AnyValue, Expr> {};

struct argument
    : named<
          "an argument",
          one_of<node<Labelled, ahead<"a label">, nothing, label_token, simple_expr>,
                 node<Labelled, token<"~">, nothing, punned_argument>,
                 node<Labelled, ahead<"an optional label">, yes, optional_label_token, simple_expr>,
                 node<Labelled, token<"?">, yes, punned_argument>, simple_expr>> {};

constexpr bool starts_argument(TokenKind kind) {
    return starts_simple_expression(kind) || kind == "~"_t || kind == "?"_t ||
           kind == label_token::kind || kind == optional_label_token::kind;
}

template <class Node, FixedString keyword, class... Rules>
struct keyword_expr : keyword_node<AttributedExpr, Node, token<keyword>, Rules...> {};

struct direction
    : one_of<sequence<token<"to">, yes>, sequence<token<"downto">, nothing>, terminal<"$to:">> {};
struct loop_body : sequence<token<"do">, sequence_expr, token<"done">> {};

struct keyword_operand
    : one_of<keyword_expr<Match, "match", sequence_expr, token<"with">, cases>,
             keyword_expr<Function, "function", cases>,
             keyword_expr<Try, "try", sequence_expr, token<"with">, cases>,
             keyword_expr<Assert, "assert", simple_expr>, keyword_expr<Lazy, "lazy", simple_expr>,
             keyword_expr<While, "while", sequence_expr, loop_body>,
             keyword_expr<For, "for", pattern, token<"=">, sequence_expr, direction, sequence_expr,
                          loop_body>> {};

/// Gives the argument that is next to the constructor on top. False if that is no constructor.
inline bool apply_constructor(Parser& parser, std::uint32_t begin) {
    const bool is_tag = is_any<Tagged>(parser.top());
    Ref path = is_tag || is_any<Construct>(parser.top()) ? parser.top().fields()[0]
                                                         : builtin_name(parser.top());
    if (!path || !top_starts_at(parser, begin) || !starts_simple_expression(parser.peek()) ||
        parser.peek() == list_hole::kind) {
        return false;
    }
    parser.top() = std::move(path);
    expect<simple_expr>(parser);
    is_tag ? parser.reduce<Tagged>(begin) : parser.reduce<Construct>(begin);
    if (starts_argument(parser.peek()) && !is_tree_hole(parser.peek())) {
        parser.fail("a constructor takes one argument; write several as (a, b)");
    }
    return true;
}

inline bool read_application(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!starts_simple_expression(parser.peek())) return accept<keyword_operand>(parser);
    if (parser.peek() == "object"_t && version_of(parser) < Version{4, 14}) {
        return accept<object>(parser);
    }
    read_simple_expression(parser);
    if (!starts_argument(parser.peek()) || apply_constructor(parser, begin)) return true;
    const std::size_t base = parser.height();
    do {
        expect<argument>(parser);
    } while (starts_argument(parser.peek()));
    parser.reduce_run(base);
    parser.reduce<Apply>(begin);
    return true;
}

// What waits for a right operand

/// Where statements may stand, a `$list:` alone is a list of them.
inline void gather_statements(Parser& parser) {
    if (is_list_hole(parser.top())) parser.reduce<Statements>(parser.top().span().begin);
}

template <class Node>
void reduce_with_body(Parser& parser, const Pending& it) {
    gather_statements(parser);
    parser.reduce<Node>(it.begin);
}

template <class Node>
void wait_for_body(Climb& climb, Level lowest = level::sequence) {
    climb.wait(reduce_with_body<Node>, lowest, sizeof(Node) / sizeof(Ref) - 1);
}

inline void reduce_then(Parser& parser, const Pending& it) {
    gather_statements(parser);
    complete<If, nothing>(parser, it.begin);
}

inline void reduce_sequence(Parser& parser, const Pending& it) {
    const Ref& rest = parser.top();
    if (!is_list_hole(parser.top(1)) && !is_list_hole(rest) && !is_any<Statements>(rest)) {
        return parser.reduce<Sequence>(it.begin);
    }
    parser.top() = is_any<Statements>(rest) ? rest.fields()[0] : detail::statements_of(rest);
    parser.reduce_run(it.base);
    parser.reduce<Statements>(it.begin);
}

inline void reduce_decoration(Parser& parser, const Pending& it) {
    Ref inner = parser.pop();
    Ref found = parser.pop();
    const Decoration decoration{parser.pop(), std::move(found)};
    parser.push(std::move(inner));
    decorate<AttributedExpr>(parser, decoration, it.begin);
}

/// Makes a decoration wait beneath the top `values`, for the node that they will become.
inline void wait_to_decorate(Climb& climb, Decoration decoration, Level lowest,
                             std::size_t values) {
    if (!decoration) return;
    Parser& parser = climb.parser;
    parser.push(std::move(decoration.extension));
    parser.push(std::move(decoration.attributes));
    const std::span<Ref> moved = parser.values_from(parser.height() - values - 2);
    std::rotate(moved.begin(), moved.end() - 2, moved.end());
    climb.wait(reduce_decoration, lowest, values + 2);
}

/// The compiler folds a sign into a literal: `- 1` is `-1`, though `~- 1` is not.
inline void reduce_sign(Parser& parser, const Pending& it) {
    const Ref sign = parser.top(1).fields()[0];
    const auto* wrapper = node_cast<AttributedExpr>(parser.top());
    const bool drops_attributes = wrapper != nullptr && version_of(parser) < Version{5, 2};
    const Ref operand = drops_attributes ? Ref(wrapper->inner) : parser.top();
    const bool folds =
        is_any<Float>(operand) || (is_any<Integer>(operand) && sign.chars().size() == 1);
    if (folds && !operand.fields()[0].is_hole()) {
        parser.pop();
        const Span span = parser.span_from(it.begin);
        parser.top() = sign.chars()[0] == '-' ? negated(operand, span) : operand.with_span(span);
    } else {
        parser.top(1) = parser.top(1).with_field(0, Ref::of_text(formatted("~{}", sign.chars())));
        parser.reduce<Apply>(it.begin);
    }
}

/// The comments before a statement stay with it.
inline void reduce_comments(Parser& parser, const Pending& it) {
    Ref statement = parser.pop();
    const auto found = parser.values_from(it.base);
    std::vector<Ref> kept(found.begin(), found.end());
    while (parser.height() > it.base) parser.pop();
    // In parentheses, a sequence's comments are those of its first statement.
    const bool is_sequence = is_any<Sequence>(statement);
    const Ref& target = is_sequence ? statement.fields()[0] : statement;
    for (Ref& comment : kept) {
        const bool stays_beside =
            !is_sequence && Comment(comment).place() == Comment::Place::beside;
        if (!stays_beside) comment = Comment(comment).placed(Comment::Place::before);
    }
    kept.insert(kept.end(), target.comments().begin(), target.comments().end());
    Ref commented = is_any<Sequence>(target) ? target : target.with_comments(Ref::of_runs(kept));
    parser.push(is_sequence ? statement.with_field(0, std::move(commented)) : std::move(commented));
}

/// After `let`, up to the body.
inline void read_let(Climb& climb) {
    Parser& parser = climb.parser;
    const auto read_rest = [&]<class Node, class... Rules>(Yields<Node, Rules...> /*parts*/) {
        Decoration decoration = read_decoration(parser);
        expect<Rules..., token<"in">>(parser);
        constexpr std::size_t values = sizeof(Node) / sizeof(Ref) - 1;
        wait_to_decorate(climb, std::move(decoration), level::sequence, values);
        climb.wait(
            [](Parser& input, const Pending& it) {
                reduce_with_body<Node>(input, it);
                check_top(input);
            },
            level::sequence, values);
    };
    if (parser.skip("open"_t)) {
        expect<override_flag>(parser);
        read_rest(Yields<LetOpen, module_expr>{});
    } else if (parser.skip("module"_t)) {
        read_rest(Yields<LetModule, module_binding>{});
    } else if (parser.skip("exception"_t)) {
        read_rest(Yields<LetException, constructor>{});
    } else {
        Decoration decoration = read_let_bindings(parser);
        expect<token<"in">>(parser);
        wait_to_decorate(climb, std::move(decoration), level::sequence, 2);
        wait_for_body<Let>(climb);
    }
}

inline void read_fun(Climb& climb) {
    Parser& parser = climb.parser;
    wait_to_decorate(climb, read_decoration(parser), level::sequence, 0);
    expect<some<parameter>, maybe<token<":">, atomic_type>, nothing, token<"->">>(parser);
    push_body_is_enclosed(parser);
    const Climb::Reduce reducer = [](Parser& input, const Pending& it) {
        gather_statements(input);
        reduce_function(input, it.begin);
    };
    climb.wait(reducer, level::sequence, 4);
}

struct ExpressionOperators {
    static constexpr std::string_view expected = "an expression";

    static bool prefix(Climb& climb) {
        Parser& parser = climb.parser;
        if (climb.waiting() == nullptr || climb.waiting()->level <= level::assignment) {
            const std::size_t base = parser.height();
            parser.push_comments();
            const std::size_t count = parser.height() - base;
            if (count > 0) climb.wait(reduce_comments, level::assignment, count);
        }
        switch (parser.peek()) {
            case "let"_t:
                parser.skip();
                read_let(climb);
                return true;
            case "fun"_t:
                parser.skip();
                read_fun(climb);
                return true;
            case "if"_t:
                parser.skip();
                wait_to_decorate(climb, read_decoration(parser), level::then_branch, 0);
                expect<sequence_expr, token<"then">>(parser);
                climb.wait(reduce_then, level::then_branch, 1);
                return true;
            case let_operator::kind:
                expect<operator_bindings, token<"in">>(parser);
                wait_for_body<LetOperator>(climb);
                return true;
            case "-"_t:
            case "-."_t:
            case "+"_t:
            case "+."_t:
                shift_operator(parser);
                climb.wait(reduce_sign, level::negation, 1);
                return true;
            default: return false;
        }
    }

    static bool operand(Parser& parser) { return read_application(parser); }

    static int level(const Parser& parser) {
        switch (parser.peek()) {
            case ";"_t: return level::sequence;
            case "else"_t: return level::then_branch;
            case ","_t: return level::comma;
            case "[@"_t: return level::attribute;
            case "::"_t: return level::cons;
            case "<-"_t: return level::atom; // It takes just the operand before it.
            default: return parser.token().level;
        }
    }

    static Climb::Next infix(Climb& climb) {
        Parser& parser = climb.parser;
        switch (parser.peek()) {
            case ";"_t: return semicolon(climb);
            case "else"_t: return else_branch(climb);
            case ","_t: parser.skip(); return climb.wait_in_list<Tuple>(level::comma);
            case "::"_t: parser.skip(); return climb.wait<Cons>(level::cons);
            case "[@"_t:
                read_postfix_attributes<AttributedExpr>(parser, climb.begin);
                return Climb::Next::an_operator;
            case "<-"_t:
                if (!detail::is_assignable(parser.top()) || !top_starts_at(parser, climb.begin)) {
                    parser.fail("only a field, an element or an instance variable can be assigned");
                }
                if (detail::is_string_element(parser.top()) &&
                    version_of(parser) >= Version{5, 0}) {
                    parser.fail(detail::immutable_strings);
                }
                parser.skip();
                return climb.wait<Assign>(level::assignment);
            default: break;
        }
        const Level right = infix_strength(static_cast<Level>(parser.token().level)).right;
        shift_operator(parser);
        return climb.wait([](Parser& input, const Pending& it) { reduce_infix(input, it.begin); },
                          right, 2);
    }

private:
    static void shift_operator(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        parser.shift();
        parser.reduce<Variable>(begin);
    }

    static bool waits(const Climb& climb, Climb::Reduce reducer) {
        return climb.waiting() != nullptr && climb.waiting()->reduce == reducer;
    }

    static Climb::Next else_branch(Climb& climb) {
        while (climb.waiting() != nullptr && !waits(climb, reduce_then)) climb.reduce();
        if (climb.waiting() == nullptr) return Climb::Next::stop;
        climb.parser.skip();
        gather_statements(climb.parser);
        Pending& branch = climb.parser.pending.back();
        branch.reduce = reduce_with_body<If>;
        branch.level = level::assignment;
        return Climb::Next::operand;
    }

    static Climb::Next semicolon(Climb& climb) {
        Parser& parser = climb.parser;
        parser.skip();
        if (parser.peek() == "%"_t) {
            expect<token<"%">, attribute_name>(parser);
            wait_to_decorate(climb, {parser.pop(), {}}, level::sequence, 1);
        } else if (!starts_expression(parser.peek())) {
            // A last semicolon ends the innermost `let` or `fun`.
            while (waits(climb, reduce_sequence) || waits(climb, reduce_decoration)) climb.reduce();
            if (climb.waiting() == nullptr) return Climb::Next::stop;
            climb.reduce();
            if (waits(climb, reduce_decoration)) climb.reduce();
            return Climb::Next::an_operator;
        }
        return climb.wait(reduce_sequence, level::sequence, 1);
    }
};

inline bool read_expression(Parser& parser) {
    return Climb::read<ExpressionOperators>(parser, level::assignment);
}

inline bool read_sequence(Parser& parser) {
    if (!Climb::read<ExpressionOperators>(parser, level::sequence)) return false;
    gather_statements(parser);
    return true;
}

} // namespace quote::ocaml::detail::grammar
