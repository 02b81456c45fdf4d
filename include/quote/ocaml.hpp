// Everything that builds, matches, reads and prints OCaml.
#pragma once

#include "quote/core.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/names.hpp"
#include "quote/ocaml/parse.hpp"
#include "quote/ocaml/print.hpp"
#include "quote/ocaml/quotations.hpp"

#ifdef QUOTE_DEFINES_ALL
#include "quote/detail/ocaml/checks/nodes.ipp"
#include "quote/detail/ocaml/checks/release.ipp"
#include "quote/detail/ocaml/grammar/parse.ipp"
#include "quote/detail/ocaml/hooks/language.ipp"
#include "quote/detail/ocaml/hooks/term.ipp"
#include "quote/detail/ocaml/lexer/lexer.ipp"
#include "quote/detail/ocaml/lexer/names.ipp"
#include "quote/detail/ocaml/print/print.ipp"
#endif
