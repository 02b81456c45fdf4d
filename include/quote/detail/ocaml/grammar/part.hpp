// For a grammar that is made at run time, and calls this one.
#pragma once

#include "quote/detail/syntax/input.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::ocaml::detail {

/// Reads a tree of `sort`, with no operator below the Level `weakest`, and leaves what follows it.
/// It gives nothing if none starts here.
QUOTE_API Ref read_part(kit::Input& input, Sort sort, int weakest);

} // namespace quote::ocaml::detail
