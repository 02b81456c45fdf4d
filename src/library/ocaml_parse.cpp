#include "quote/detail/ocaml/grammar/part.ipp"
