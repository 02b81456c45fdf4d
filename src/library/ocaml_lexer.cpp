#include "quote/detail/ocaml/lexer/lexer.ipp"
#include "quote/detail/ocaml/lexer/names.ipp"
