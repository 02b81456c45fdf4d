// Cuts a source file, a script or a template into tokens.
#pragma once

#include <span>
#include <string_view>

#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/lexer/tokens.hpp"
#include "quote/ocaml/parse.hpp"

namespace quote::ocaml::detail {

class Lexer {
public:
    Lexer(const Location& text, const ParseOptions& options) : text_(text), options_(options) {}
    Lexer(const Location& text, std::span<const HoleSite> holes)
        : text_(text), is_template_(true), holes_(holes) {}

    QUOTE_API Tokens run() const;

private:
    Location text_;
    ParseOptions options_;
    bool is_template_ = false;
    std::span<const HoleSite> holes_;
};

namespace lexical {
/// The Language's step.
QUOTE_API Step read_unit(std::string_view text, std::size_t at);
} // namespace lexical

} // namespace quote::ocaml::detail
