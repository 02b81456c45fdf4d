#include "quote/ocaml/print.ipp"
