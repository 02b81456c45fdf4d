#pragma once

#include "quote/detail/erlang/grammar/list.hpp"
#include "quote/detail/erlang/grammar/macro.hpp"

namespace quote::erlang::detail::grammar {

struct end : token<"end"> {};

struct block : node<Block, token<"begin">, exprs, end> {};
struct if_expr : node<If, token<"if">, if_clauses, end> {};
struct case_expr : node<Case, token<"case">, expr, token<"of">, case_clauses, end> {};

struct receive_expr
    : node<Receive, token<"receive">, one_of<sequence<ahead<"after">, nothing>, case_clauses>,
           maybe<token<"after">, expr, body>, end> {};

inline bool is_at_handlers(const Parser& parser) {
    return parser.peek() == "catch"_t || parser.peek() == "after"_t;
}

struct try_expr : node<Try, token<"try">, exprs, maybe<token<"of">, case_clauses>,
                       when<is_at_handlers, "\"catch\" or \"after\"">,
                       maybe<token<"catch">, catch_clauses>, maybe<token<"after">, exprs>, end> {};

struct maybe_steps : commented<extended<expr, ending<MaybeMatch, marked<"?=">, expr>>, ","> {};
struct maybe_expr
    : node<Maybe, token<"maybe">, maybe_steps, maybe<marked<"else">, case_clauses>, end> {};

/// Older code has `maybe` and `else` as atoms.
inline void read_maybe(Parser& parser) {
    const TokenKind next = parser.peek(1);
    const bool is_atom = next == ","_t || next == ";"_t || next == ")"_t || next == "}"_t ||
                         next == "]"_t || next == "->"_t || next == "=>"_t || next == "end"_t ||
                         next == full_stop;
    if (!is_atom) return expect<named<"an expression", maybe_expr>>(parser);
    const std::string_view word = parser.token().value.chars();
    parser.fail(formatted("{} is a keyword since OTP 27; the atom is written '{}'", word, word));
}

struct arity
    : sequence<token<"/">, named<"an arity", one_of<integer, variable, hole, bare_macro>>> {};
struct fun_reference
    : branching<sequence<token<"fun">, mark, label>, "\"/\" or \":\"", ending<LocalFun, arity>,
                ending<RemoteFun, token<":">, mark, label, arity>> {};

inline bool is_at_fun_clauses(const Parser& parser) {
    const TokenKind third = parser.peek(2);
    if (parser.peek(1) == "?"_t) return parser.peek(3) == "("_t;
    return parser.peek(1) == "("_t || third == "("_t || third == ";"_t || third == "end"_t;
}
/// In `-define(PASS(Name), fun Name/1)` the variable is yet to become an atom.
inline bool is_near_macro(const Parser& parser) { return parser.token().detail == near_macro; }
struct fun_expr : one_of<valid<node<Fun, when<is_at_fun_clauses>, token<"fun">, fun_clauses, end>>,
                         sequence<when<is_near_macro>, fun_reference>, valid<fun_reference>> {};

struct parenthesized
    : one_of<node<Parenthesized, when<is_kept_parenthesis>, token<"(">, expr, token<")">>,
             sequence<token<"(">, expr, token<")">>> {};

/// What was read, since parentheses leave no node to tell `(f())#r.a` from `f()#r.a`.
enum class Shape : std::uint8_t { none, primary, map, record, remote, call };

inline Shape read_term(Parser& parser) {
    switch (parser.peek()) {
        case "a variable"_t:
            parser.token().detail == near_macro ? read_texts(parser) : expect<variable>(parser);
            break;
        case "an atom"_t: expect<atom>(parser); break;
        case "an integer"_t: expect<integer>(parser); break;
        case "a float"_t: expect<real>(parser); break;
        case "a character"_t: expect<character>(parser); break;
        case "a string"_t:
        case "?"_t: read_texts(parser); break;
        case "a string sigil"_t: expect<string_sigil>(parser); break;
        case "a binary sigil"_t: read_binary_sigil(parser); break;
        case "a hole"_t: is_at_text(parser) ? read_texts(parser) : parser.shift(); break;
        case "("_t: expect<parenthesized>(parser); break;
        case "{"_t: expect<tuple>(parser); break;
        case "["_t: read_list(parser); break;
        case "<<"_t: read_binary(parser); break;
        case "begin"_t: expect<block>(parser); break;
        case "if"_t: expect<if_expr>(parser); break;
        case "case"_t: expect<case_expr>(parser); break;
        case "receive"_t: expect<receive_expr>(parser); break;
        case "try"_t: expect<try_expr>(parser); break;
        case "maybe"_t:
        case "else"_t: read_maybe(parser); break;
        case "fun"_t: expect<fun_expr>(parser); break;
        case "#"_t:
        case "#_"_t:
            if (parser.peek() == "#_"_t || parser.peek(1) != "{"_t) {
                expect<record>(parser);
                return Shape::record;
            }
            expect<map_or_comprehension>(parser);
            return is_any<Map>(parser.top()) ? Shape::map : Shape::primary;
        default: return Shape::none;
    }
    return Shape::primary;
}

inline constexpr const char* needs_parentheses = "this needs parentheses here";

inline bool read_primary(Parser& parser) {
    parser.check_depth();
    const std::uint32_t begin = parser.offset();
    const Shape shape = read_term(parser);
    if (shape > Shape::primary) parser.fail(begin, needs_parentheses);
    return shape != Shape::none;
}

/// The record or map suffixes of a term; the two kinds do not mix.
inline Shape read_suffixes(Parser& parser, std::uint32_t begin, Shape shape) {
    while (shape != Shape::none && (parser.peek() == "#"_t || parser.peek() == "#_"_t)) {
        const bool is_map = parser.peek() == "#"_t && parser.peek(1) == "{"_t;
        const bool is_native = parser.peek() == "#_"_t || parser.peek(2) == ":"_t;
        const Shape next = is_map ? Shape::map : Shape::record;
        if (shape != Shape::primary && (shape != next || is_native)) {
            parser.fail(begin, needs_parentheses);
        }
        is_map ? read_map_update(parser, begin) : read_record_use(parser, begin);
        shape = next;
    }
    return shape;
}

inline Shape read_accesses(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    return read_suffixes(parser, begin, read_term(parser));
}

/// Before OTP 29 only a primary can stand before `:` or `(`, so `f()(1)` is an error.
inline void read_calls(Parser& parser, std::uint32_t begin, Shape shape) {
    const bool chains = parser.dialect >= 29;
    for (;;) {
        if (parser.peek() == "("_t) {
            if (!chains && shape != Shape::primary && shape != Shape::remote) {
                parser.fail(begin, needs_parentheses);
            }
            ending<Call, arguments>::match_after<expr>(parser, begin);
            shape = Shape::call;
        } else if (parser.peek() == ":"_t && shape != Shape::remote) {
            if (!chains && shape != Shape::primary) parser.fail(begin, needs_parentheses);
            expect<marked<":">>(parser);
            if (!chains || read_accesses(parser) == Shape::none) expect<primary>(parser);
            parser.reduce<Remote>(begin);
            shape = Shape::remote;
        } else {
            return;
        }
    }
}

/// In the pattern of a catch clause a colon ends the pattern, so `has_calls` is false there.
template <bool has_calls>
struct ExprOperators {
    static constexpr std::string_view expected = "an expression";

    static bool prefix(Climb& climb) {
        if (climb.parser.skip("catch"_t)) {
            climb.wait<Catch>(static_cast<int>(Level::loosest));
            return true;
        }
        if (!is_at_prefix(climb.parser)) return false;
        climb.parser.shift();
        climb.wait<Prefix>(static_cast<int>(Level::prefix));
        return true;
    }

    static bool operand(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        const Shape shape = read_accesses(parser);
        if (has_calls && shape != Shape::none) read_calls(parser, begin, shape);
        return shape != Shape::none;
    }

    static int level(Parser& parser) { return parser.token().level; }

    static Climb::Next infix(Climb& climb) {
        if (!climb.parser.skip("="_t)) return wait_for_right<Infix>(climb);
        return climb.wait<Match>(static_cast<int>(Level::match));
    }
};

/// The first term was already read, from `operand_begin` on.
struct ResumedOperators : ExprOperators<true> {
    static bool prefix(Climb& climb) {
        if (climb.waiting() != nullptr) return ExprOperators::prefix(climb);
        climb.begin = climb.parser.operand_begin;
        return false;
    }

    static bool operand(Parser& parser) {
        const std::uint32_t begin = std::exchange(parser.operand_begin, 0);
        if (begin == 0) return ExprOperators::operand(parser);
        read_calls(parser, begin, read_suffixes(parser, begin, Shape::primary));
        return true;
    }
};

inline void resume_expr(Parser& parser, std::uint32_t begin) {
    parser.operand_begin = begin;
    Climb::read<ResumedOperators>(parser, 1);
}

inline bool read_expr(Parser& parser) {
    // Half of all expressions are one name, with no operator to climb.
    const TokenKind next = parser.peek(1);
    if ((next == ","_t || next == ")"_t || next == "}"_t || next == "]"_t) &&
        accept<one_of<variable, atom, integer>>(parser)) {
        return true;
    }
    return Climb::read<ExprOperators<true>>(parser, 1);
}

inline bool read_catch_pattern(Parser& parser) {
    return Climb::read<ExprOperators<false>>(parser, 1);
}

} // namespace quote::erlang::detail::grammar
