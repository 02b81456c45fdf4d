// Camlp4's revised syntax, as a second grammar over OCaml's tree.
#pragma once

#include "quote/core/language.hpp"

namespace quote::ocaml {

/// For a `Template` of OCaml. It reads everything but classes, objects and stream parsers.
const Grammar& revised_grammar();

} // namespace quote::ocaml
