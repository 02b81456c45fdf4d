#pragma once

#include <vector>

#include "quote/core/error.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/erlang/lexemes.hpp"

namespace quote::erlang {

QUOTE_API void scan_forms(const Source& source, Version version,
                          FunctionRef<void(std::span<const Lexeme>)> take) {
    constexpr auto atom = quote::detail::token_kind("an atom");
    const std::string_view text = source.text();
    detail::Lexer lexer(Location(source), {version});
    lexer.reserve_maybe(false);
    std::vector<Lexeme> lexemes;
    for (quote::detail::Tokens form;; lexemes.clear()) {
        try {
            if (!lexer.read_form(form)) return;
        } catch (const Error&) { // The form's other tokens are still there.
        }
        for (auto& token : form.tokens) {
            lexemes.push_back({.spelling = text.substr(token.begin, token.end - token.begin),
                               .value = std::move(token.value),
                               .is_atom = token.kind == atom});
        }
        take(lexemes);
    }
}

} // namespace quote::erlang
