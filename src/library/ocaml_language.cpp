#include "quote/detail/ocaml/checks/nodes.ipp"
#include "quote/detail/ocaml/checks/release.ipp"
#include "quote/detail/ocaml/hooks/language.ipp"
#include "quote/detail/ocaml/hooks/term.ipp"
