#pragma once

#include <string_view>

#include "quote/core/registry.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/version.hpp"

namespace quote::detail::kit {
class AddedRules;
} // namespace quote::detail::kit

namespace quote::ocaml {

struct ParseOptions {
    Version version{};

    /// It is called at each `<:tag<` or `<:tag@loc<`, and returns the offset just past that
    /// quotation, which becomes a Quoted node.
    std::size_t (*quotation_end)(const Source& source, std::size_t at) = nullptr;
    /// Whether `<<` opens a quotation too.
    bool has_default_quotation = false;
    /// A script may start with `#!`, hold directives, and have a top-level `let ... in` with no
    /// `;;` before it.
    bool is_script = false;
    detail::kit::AddedRules* added = nullptr;
};

/// Reads `text` as the quotation tag `tag` would, but with no holes.
QUOTE_API Ref parse(std::string_view tag, const Location& text, const ParseOptions& options = {});

inline StrItem parse_implementation(const Source& source, const ParseOptions& options = {}) {
    return detail::unchecked<StrItem>(parse("str_item", Location(source), options));
}

inline SigItem parse_interface(const Source& source, const ParseOptions& options = {}) {
    return detail::unchecked<SigItem>(parse("sig_item", Location(source), options));
}

inline Expr parse_expr(const Source& source, const ParseOptions& options = {}) {
    return detail::unchecked<Expr>(parse("expr", Location(source), options));
}

namespace detail {
QUOTE_API Ref parse_template(const Location& text, const QuotationTag& tag,
                             std::span<const HoleSite> holes);
} // namespace detail

} // namespace quote::ocaml
