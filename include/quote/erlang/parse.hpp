#pragma once

#include <span>
#include <string_view>

#include "quote/core/registry.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/version.hpp"

namespace quote::detail::kit {
class Input;
} // namespace quote::detail::kit

namespace quote::erlang {

struct ParseOptions {
    Version version{};
};

/// `source` itself, or a copy in UTF-8 if it says `coding: latin-1`.
QUOTE_API Source decoded(const Source& source);

/// Reads `text` as the quotation tag `tag`, such as "erl.form", would, but with no holes. Comments,
/// macros and directives are kept; `parse_module` expands them.
QUOTE_API Ref parse(std::string_view tag, const Location& text, const ParseOptions& options = {});

inline Form parse_forms(const Source& source, const ParseOptions& options = {}) {
    return detail::unchecked<Form>(parse("erl.form", Location(decoded(source)), options));
}

inline Expr parse_expr(const Source& source, const ParseOptions& options = {}) {
    return detail::unchecked<Expr>(parse("erl.expr", Location(source), options));
}

/// Expressions with commas between them.
inline Exprs parse_exprs(const Source& source, const ParseOptions& options = {}) {
    return detail::unchecked<Exprs>(parse("erl.exprs", Location(source), options));
}

namespace detail {
QUOTE_API Ref parse_template(const Location& text, const QuotationTag& tag,
                             std::span<const HoleSite> holes);
/// For the preprocessor. Each reads all the tokens of one form, with its full stop.
QUOTE_API Ref parse_one_form(kit::Input& input);
QUOTE_API Ref parse_one_expr(kit::Input& input);
QUOTE_API Ref parse_one_term(kit::Input& input);
} // namespace detail

} // namespace quote::erlang
