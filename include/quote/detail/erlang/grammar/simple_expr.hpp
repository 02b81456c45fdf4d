// The expressions that need no parentheses anywhere.
#pragma once

#include "quote/detail/erlang/grammar/list.hpp"
#include "quote/detail/erlang/grammar/macro.hpp"

namespace quote::erlang::detail::grammar {

struct end : token<"end"> {};

struct block : only<&Block::body, token<"begin">, exprs, end> {};
struct if_expr : only<&If::clauses, token<"if">, if_clauses, end> {};
struct case_expr : node<Case, token<"case">, to<&Case::subject, expr>, token<"of">,
                        to<&Case::clauses, case_clauses>, end> {};

struct receive_expr
    : node<Receive, token<"receive">, sor<before<"after">, to<&Receive::clauses, case_clauses>>,
           opt_must<token<"after">, to<&Receive::timeout, expr>, to<&Receive::after, body>>, end> {
};

struct try_expr : node<Try, token<"try">, to<&Try::body, exprs>,
                       opt_must<token<"of">, to<&Try::clauses, case_clauses>>,
                       named<R"("catch" or "after")", before<"catch", "after">>,
                       opt_must<token<"catch">, to<&Try::handlers, catch_clauses>>,
                       opt_must<token<"after">, to<&Try::after, exprs>>, end> {};

struct maybe_match : suffix<MaybeMatch, &MaybeMatch::pattern, marked<&MaybeMatch::at, "?=">,
                            to<&MaybeMatch::value, expr>> {};
struct maybe_steps : separated<extended<expr, maybe_match>, ","> {};
struct maybe_block
    : node<Maybe, token<"maybe">, to<&Maybe::body, maybe_steps>,
           opt_must<marked<&Maybe::at, "else">, to<&Maybe::otherwise, case_clauses>>, end> {};

/// Older code has `maybe` and `else` as atoms.
inline void refuse_old_atom(const Input& input) {
    input.fail(formatted("{0} is a keyword since OTP 27; the atom is written '{0}'",
                         input.token().value.chars()));
}
struct ends_atom : one_of<",", ";", ")", "}", "]", "->", "=>", "end", "a full stop"> {};
struct maybe_expr
    : if_must<before<"maybe", "else">, opt<at<any_token, ends_atom>, act<refuse_old_atom>>,
              named<"an expression", maybe_block>> {};

struct arity : if_must<token<"/">, named<"an arity", sor<integer, variable, hole, bare_macro>>> {};
struct local_fun
    : node<LocalFun, at<token<"fun">, label, token<"/">>, token<"fun">, mark<&LocalFun::at>,
           to<&LocalFun::name, label>, to<&LocalFun::arity, arity>> {};
struct remote_fun
    : node<RemoteFun, token<"fun">, mark<&RemoteFun::module_at>, to<&RemoteFun::module, label>,
           named<R"("/" or ":")", token<":">>, mark<&RemoteFun::name_at>,
           to<&RemoteFun::name, label>, to<&RemoteFun::arity, arity>> {};
struct fun_reference : rule<Expr, "fun", sor<local_fun, remote_fun>> {};

struct at_fun_clauses
    : at<sor<token<"(">, seq<bare_macro, token<"(">>, seq<any_token, one_of<"(", ";", "end">>>> {};
struct fun_with_clauses : only<&Fun::clauses, seq<token<"fun">, at_fun_clauses>, fun_clauses, end> {
};

/// In `-define(PASS(Name), fun Name/1)` the variable is yet to become an atom.
struct fun_expr
    : if_must<before<"fun">, sor<valid<fun_with_clauses>, seq<when<is_near_macro>, fun_reference>,
                                 valid<fun_reference>>> {};

/// The common ones come first. A map comprehension is one too, but starts as a map does.
struct simple_expr : rule<Expr, "an expression",
                          sor<atom, if_must<when<is_at_text>, texts>, variable, tuple, list_expr,
                              integer, case_expr, parenthesized<Parenthesized, expr>, binary,
                              fun_expr, character, hole, real, if_expr, try_expr, receive_expr,
                              block, maybe_expr, string_sigil, binary_sigil>> {};

} // namespace quote::erlang::detail::grammar
