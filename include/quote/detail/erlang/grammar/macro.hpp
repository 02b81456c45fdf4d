// Macros in text that was not preprocessed.
#pragma once

#include <vector>

#include "quote/detail/erlang/grammar/clause.hpp"
#include "quote/detail/erlang/grammar/literal.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"

namespace quote::erlang::detail::grammar {

/// Sets `near_macro` on the tokens that a macro may give another meaning.
inline void mark_macros(std::vector<Token>& all, bool are_forms) {
    struct Opening {
        Token* parenthesis;
        bool starts_arguments;
    };
    std::vector<Opening> open;
    std::size_t calls = 0;
    bool in_define = false;
    for (std::size_t i = 0; i < all.size(); ++i) {
        Token& next = all[i];
        if (in_define || calls > 0) next.detail = near_macro;
        if (next.kind == "("_t) {
            open.push_back({&next, i >= 2 && all[i - 2].kind == "?"_t});
            calls += open.back().starts_arguments ? 1 : 0;
        } else if (next.kind == ")"_t && !open.empty()) {
            calls -= open.back().starts_arguments ? 1 : 0;
            open.pop_back();
        } else if (next.kind == "?"_t && !open.empty()) {
            open.back().parenthesis->detail = near_macro;
        } else if (next.kind == full_stop) {
            in_define = false;
        } else if (are_forms && i >= 1 && all[i - 1].kind == "-"_t &&
                   next.value.chars() == "define") {
            in_define = in_define || i == 1 || all[i - 2].kind == full_stop ||
                        all[i - 2].kind == "a hole"_t;
        }
    }
}

template <class Argument>
struct macro_use : rule<MacroUse, "?",
                        node<MacroUse, token<"?">, to<&MacroUse::name, macro_name>,
                             opt_must<token<"(">, set<&MacroUse::applied>,
                                      to<&MacroUse::arguments, up_to<Argument, ")">>>>> {};

struct macro_argument
    : extended<expr, suffix<Guarded, &Guarded::pattern, token<"when">, to<&Guarded::guard, expr>>> {
};
struct stringified : only<&Stringify::name, tokens<"?", "?">, variable_name> {};

/// For lookaheads. `?TEST(a).` is a macro, but `?NAME(a) -> ok.` a function.
struct any_macro : seq<token<"?">, any_token, opt<any_parentheses>> {};

struct macro_clause : only<&MacroClause::use, at<any_macro, not_at<one_of<"->", "when">>>,
                           macro_use<macro_argument>> {};

/// A macro that stands for whole clauses or fields.
struct lone_macro
    : only<&MacroClause::use, at<any_macro, before<";", ",", "}", "end", "after", "catch">>,
           macro_use<macro_argument>> {};

/// Whether what is next may turn into a string.
inline bool is_at_text(const Input& input) {
    const Token& next = input.token();
    return next.kind == "a string"_t || next.kind == "?"_t ||
           (next.kind == "a variable"_t && next.detail == near_macro) ||
           (next.kind == "a hole"_t && tag_of(next.value) == HoleTag::str);
}

struct text_part : sor<string, stringified, macro_use<macro_argument>, variable, hole> {};
struct texts
    : rule<Expr, "a string", one_or_several<&Adjacent::parts, plus<when<is_at_text>, text_part>>> {
};

/// The parentheses of `fun()` and `fun((a) -> b)` have no clause's arrow or guard after them.
inline bool is_fun_type(const Input& input, std::size_t distance) {
    if (input.peek(distance) != "fun"_t || input.peek(distance + 1) != "("_t) return false;
    return !kit::is_one_of<"->", "when">(input.peek(past_parentheses(input, distance + 1)));
}

/// Whether the rest of this form holds what only a type can.
inline bool is_at_type_syntax(const Input& input) {
    int lists = 0;
    for (std::size_t distance = 0;; ++distance) {
        const TokenKind kind = input.peek(distance);
        if (kind == full_stop || kind == end_of_input) return false;
        if (kind == "["_t) ++lists;
        if (kind == "]"_t) --lists;
        if (kind == "|"_t && lists <= 0) return true;
        if (kit::is_one_of<"::", "..", "...">(kind) || is_fun_type(input, distance)) return true;
    }
}

/// An arrow comes outside all parentheses, and before any keyword that may own it.
struct ends_head
    : one_of<"->", "fun", "case", "if", "receive", "try", "maybe", ")", "a full stop"> {};
struct at_clauses : at<star<not_at<ends_head>, sor<any_parentheses, any_token>>, token<"->">> {};

struct replacement : sor<only<&Clauses::clauses, at_clauses, any_clauses>,
                         if_must<when<is_at_type_syntax>, type>, opt<guard>> {};

} // namespace quote::erlang::detail::grammar
