// For a grammar that is made at run time, and calls this one.
#pragma once

#include "quote/detail/syntax/input.hpp"
#include "quote/erlang/ast.hpp"

namespace quote::erlang::detail {

/// Reads a tree of `sort`, and leaves what follows it. It gives nothing if none starts here.
QUOTE_API Ref read_part(kit::Input& input, Sort sort);

} // namespace quote::erlang::detail
