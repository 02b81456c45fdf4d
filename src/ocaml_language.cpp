#include "quote/ocaml/language.ipp"
#include "quote/ocaml/names.ipp"
#include "quote/ocaml/term.ipp"
