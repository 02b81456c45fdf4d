#include "quote/ocaml/parse.ipp"
