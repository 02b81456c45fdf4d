#include "quote/detail/ocaml/print/print.ipp"
