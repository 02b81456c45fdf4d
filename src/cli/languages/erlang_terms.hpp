// The files that hold Erlang's abstract format.
#pragma once

#include "quote/core/source.hpp"
#include "quote/erlang/ast.hpp"

namespace quote::cli {

/// The terms of a text, of the external format, or of a .beam file's debug information. The last
/// two may be compressed.
erlang::Exprs abstract_terms(const Source& file);

} // namespace quote::cli
