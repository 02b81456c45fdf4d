#include "quote/detail/ocaml/hooks/language.ipp"
#include "quote/detail/ocaml/hooks/term.ipp"
