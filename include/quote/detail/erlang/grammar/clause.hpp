#pragma once

#include "quote/detail/erlang/grammar/name.hpp"

namespace quote::erlang::detail::grammar {

struct catch_pattern;
struct macro_clause;
struct lone_macro;

struct exprs : rule<Exprs, "an expression", separated<expr, ",">> {};
struct arguments : rule<Exprs, "(", token<"(">, up_to<expr, ")">> {};
struct body : if_must<token<"->">, exprs> {};

struct conjunction : one_or_several<&AllOf::tests, list_must<expr, token<",">>> {};
struct guard : rule<Guard, "a guard",
                    one_or_several<&AnyOf::alternatives, list_must<conjunction, token<";">>>,
                    opt<suffix<AllOf, &AllOf::tests, when<has_read_list_hole>>>> {};

template <class Node>
struct guard_and_body
    : if_must<opt_must<token<"when">, to<&Node::guard, guard>>, to<&Node::body, body>> {};

struct clause_hole : lone_hole<";", ")", "end", "after", "catch", "a full stop", "."> {};

template <class Clauses, class Item>
struct clauses_of
    : rule<Clauses, "a clause", separated<named<"a clause", sor<clause_hole, Item>>, ";">> {};

struct case_clause : node<CaseClause, to<&CaseClause::pattern, expr>, guard_and_body<CaseClause>> {
};
struct case_clauses : clauses_of<Clause, sor<lone_macro, case_clause>> {};

struct if_clause
    : node<CaseClause, to<&CaseClause::guard, must<guard>>, to<&CaseClause::body, body>> {};
struct if_clauses : clauses_of<Clause, if_clause> {};

/// A hole may yet be a guard or a pattern, and waits in the guard's field.
inline bool has_read_guard(const Input& input) {
    return is_any<AllOf, AnyOf>(input.top()) ||
           (is_plain_hole(input.top()) && input.peek() == "->"_t);
}

/// A clause that may be meant for a case or for an if.
struct any_clause
    : sor<node<CaseClause, before<"when">, guard_and_body<CaseClause>>,
          extended<must<guard>,
                   suffix<CaseClause, &CaseClause::guard, when<has_read_guard>,
                          to<&CaseClause::body, body>>,
                   suffix<CaseClause, &CaseClause::pattern, guard_and_body<CaseClause>>>> {};
struct any_clauses : clauses_of<Clause, any_clause> {};

struct function_clause
    : node<FunctionClause, sor<to<&FunctionClause::name, label>, before<"(">>,
           to<&FunctionClause::parameters, arguments>, guard_and_body<FunctionClause>> {};
struct fun_clauses : clauses_of<FunClause, sor<macro_clause, valid<function_clause>>> {};

struct handler_with_class
    : suffix<Handler, &Handler::error_class, token<":">, to<&Handler::pattern, catch_pattern>,
             opt_must<token<":">, to<&Handler::stack, primary>>, guard_and_body<Handler>> {};
struct handler : extended<catch_pattern, handler_with_class,
                          suffix<Handler, &Handler::pattern, guard_and_body<Handler>>> {};
struct catch_clauses : clauses_of<CatchClause, sor<lone_macro, valid<handler>>> {};

} // namespace quote::erlang::detail::grammar
