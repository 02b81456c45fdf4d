// Everything that builds, matches, reads and prints OCaml.
#pragma once

#include "quote/core.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/names.hpp"
#include "quote/ocaml/parse.hpp"
#include "quote/ocaml/print.hpp"
#include "quote/ocaml/quotations.hpp"

#ifndef QUOTE_COMPILED
#include "quote/ocaml/language.ipp"
#include "quote/ocaml/names.ipp"
#include "quote/ocaml/parse.ipp"
#include "quote/ocaml/print.ipp"
#include "quote/ocaml/term.ipp"
#endif
