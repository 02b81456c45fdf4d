#include "quote/detail/ocaml/grammar/parse.ipp"
