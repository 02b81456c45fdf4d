// What Erlang's parser demands of a node beyond the sorts of its fields. Our parser and every
// splice both ask here.
#pragma once

#include "quote/erlang/ast.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang::detail {

/// Looks at `node` alone, not at the nodes inside it. Throws an Error at the part that is wrong.
QUOTE_API void validate(const Ref& node);
QUOTE_API void validate_attribute(const Ref& node);
/// Throws unless `term` is made of literals. In an attribute, but not in a map's key, `f/1` is a
/// way to write `{f, 1}`.
QUOTE_API void validate_term(const Ref& term, bool takes_arities = true);

/// Throws if `node` itself is syntax that `version` lacks.
QUOTE_API void require_syntax(const Ref& node, Version version);

/// Whether the preprocessor, and not the parser, reads an attribute of this name.
QUOTE_API bool is_directive(std::string_view name);

} // namespace quote::erlang::detail
