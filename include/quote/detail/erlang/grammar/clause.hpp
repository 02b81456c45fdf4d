#pragma once

#include "quote/detail/erlang/grammar/common.hpp"

namespace quote::erlang::detail::grammar {

inline bool read_catch_pattern(Parser& parser);
inline bool read_macro_clause(Parser& parser);

struct exprs : commented<expr, ","> {};
struct arguments : sequence<token<"(">, until<expr, ")">> {};
struct body : sequence<token<"->">, exprs> {};
struct when_guard : maybe<token<"when">, guard> {};

template <class Node, class Item, FixedString separator>
bool read_joined(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    const std::size_t base = parser.height();
    if (!accept<sequence<Item, repeat<token<separator>, Item>>>(parser)) return false;
    gather<Node>(parser, base, begin);
    return true;
}

inline bool read_guard(Parser& parser) {
    using conjunction = call<read_joined<AllOf, expr, ",">, "an expression", Conjunction>;
    const std::uint32_t begin = parser.offset();
    if (!read_joined<AnyOf, conjunction, ";">(parser)) return false;
    if (detail::is_list_hole(parser.top())) parser.reduce<AllOf>(begin);
    return true;
}

struct clause_hole : lone_hole<";", ")", "end", "after", "catch", "a full stop", "."> {};

template <class Item>
struct clauses_of : commented<named<"a clause", one_of<clause_hole, Item>>, ";"> {};

struct case_clauses : clauses_of<node<CaseClause, expr, when_guard, body>> {};
struct if_clauses : clauses_of<node<CaseClause, nothing, guard, body>> {};

/// A clause that may be meant for a case or for an if.
inline bool read_any_clause(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    const bool has_when = parser.skip("when"_t);
    expect<guard>(parser);
    const bool is_open = detail::is_plain_hole(parser.top()) && parser.peek() == "->"_t;
    if (has_when || is_open || is_any<AllOf, AnyOf>(parser.top())) {
        parser.push(std::exchange(parser.top(), {}));
    } else {
        expect<when_guard>(parser);
    }
    expect<body>(parser);
    parser.reduce<CaseClause>(begin);
    return true;
}
struct any_clauses : clauses_of<call<read_any_clause, "a clause", CaseClause>> {};

struct clause_name : one_of<label, sequence<ahead<"(">, nothing>> {};
struct fun_clauses
    : clauses_of<one_of<call<read_macro_clause, "a macro", MacroClause>,
                        valid<node<FunctionClause, clause_name, arguments, when_guard, body>>>> {};

inline bool read_handler_head(Parser& parser) {
    using pattern = call<read_catch_pattern, "a pattern", Expr>;
    if (!accept<pattern>(parser)) return false;
    if (parser.skip(":"_t)) {
        expect<pattern, maybe<token<":">, primary>>(parser);
    } else {
        parser.push(std::exchange(parser.top(), {}));
        parser.push_nothing();
    }
    return true;
}
struct handler_head : call<read_handler_head, "a pattern", Expr, Expr, Expr> {};
struct catch_clauses : clauses_of<valid<node<Handler, handler_head, when_guard, body>>> {};

} // namespace quote::erlang::detail::grammar
