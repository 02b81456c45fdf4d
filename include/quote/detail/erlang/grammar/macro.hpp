// Macros in text that was not preprocessed.
#pragma once

#include <vector>

#include "quote/detail/erlang/grammar/clause.hpp"
#include "quote/detail/erlang/grammar/literal.hpp"

namespace quote::erlang::detail::grammar {

/// Sets `near_macro` on the tokens that a macro may give another meaning.
inline void mark_macros(std::vector<Token>& tokens) {
    struct Opening {
        Token* token;
        bool starts_arguments;
    };
    std::vector<Opening> open;
    std::size_t arguments = 0;
    bool in_define = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Token& token = tokens[i];
        if (in_define || arguments > 0) token.detail = near_macro;
        if (token.kind == "("_t) {
            open.push_back({&token, i >= 2 && tokens[i - 2].kind == "?"_t});
            arguments += open.back().starts_arguments ? 1 : 0;
        } else if (token.kind == ")"_t && !open.empty()) {
            arguments -= open.back().starts_arguments ? 1 : 0;
            open.pop_back();
        } else if (token.kind == "?"_t && !open.empty()) {
            open.back().token->detail = near_macro;
        } else if (token.kind == full_stop) {
            in_define = false;
        } else if (i >= 1 && tokens[i - 1].kind == "-"_t && token.value.chars() == "define") {
            in_define = in_define || i == 1 || tokens[i - 2].kind == full_stop ||
                        tokens[i - 2].kind == "a hole"_t;
        }
    }
}

template <class Argument>
struct macro_use
    : node<MacroUse, token<"?">, macro_name, maybe<token<"(">, yes, until<Argument, ")">>> {};

struct macro_argument : extended<expr, ending<Guarded, token<"when">, expr>> {};
struct macro_expr : one_of<node<Stringify, ahead<"?", "?">, token<"?">, token<"?">, variable_name>,
                           macro_use<macro_argument>> {};

/// The token after the macro that is next. `?TEST(a).` is a macro, but `?NAME(a) -> ok.` a
/// function.
inline TokenKind after_macro(const Parser& parser) {
    return parser.peek(parser.peek(2) == "("_t ? past_parentheses(parser, 2) : 2);
}

inline bool read_macro_clause(Parser& parser) {
    if (parser.peek() != "?"_t) return false;
    const TokenKind next = after_macro(parser);
    return next != "->"_t && next != "when"_t &&
           accept<node<MacroClause, macro_use<macro_argument>>>(parser);
}

/// Whether what is next may turn into a string.
inline bool is_at_text(const Parser& parser) {
    const Token& next = parser.token();
    return next.kind == "a string"_t || next.kind == "?"_t ||
           (next.kind == "a variable"_t && next.detail == near_macro) ||
           (next.kind == "a hole"_t && tag_of(next.value) == HoleTag::str);
}

/// Reads what `is_at_text` found, with any more of it that follows.
inline void read_texts(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    const std::size_t base = parser.height();
    do {
        expect<one_of<string, macro_expr, variable, hole>>(parser);
    } while (is_at_text(parser));
    gather<Adjacent>(parser, base, begin);
}

/// The parentheses of `fun()` and `fun((a) -> b)` have no clause's arrow or guard after them.
inline bool is_fun_type(const Parser& parser, std::size_t distance) {
    if (parser.peek(distance + 1) != "("_t) return false;
    const TokenKind next = parser.peek(past_parentheses(parser, distance + 1));
    return next != "->"_t && next != "when"_t;
}

/// Whether the rest of this form holds what only a type can.
inline bool is_at_type_syntax(const Parser& parser) {
    int lists = 0;
    for (std::size_t distance = 0;; ++distance) {
        switch (parser.peek(distance)) {
            case "["_t: ++lists; break;
            case "]"_t: --lists; break;
            case "|"_t:
                if (lists > 0) break;
                return true;
            case "fun"_t:
                if (!is_fun_type(parser, distance)) break;
                return true;
            case "::"_t:
            case ".."_t:
            case "..."_t: return true;
            case full_stop:
            case end_of_input: return false;
            default: break;
        }
    }
}

/// Whether an arrow comes outside all brackets, and before any keyword that may own it.
inline bool is_at_clauses(const Parser& parser) {
    for (std::size_t distance = 0;; ++distance) {
        while (parser.peek(distance) == "("_t) distance = past_parentheses(parser, distance);
        switch (parser.peek(distance)) {
            // clang-format off
            case "->"_t: return true;
            case "fun"_t: case "case"_t: case "if"_t: case "receive"_t: case "try"_t:
            case "maybe"_t: case ")"_t: case full_stop: case end_of_input:
                return false;
            // clang-format on
            default: break;
        }
    }
}

struct replacement : one_of<node<Clauses, when<is_at_clauses>, any_clauses>,
                            sequence<when<is_at_type_syntax>, type>, maybe<guard>> {};

} // namespace quote::erlang::detail::grammar
