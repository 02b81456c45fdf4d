#include "quote/detail/erlang/checks/nodes.ipp"
#include "quote/detail/erlang/hooks/bits.ipp"
#include "quote/detail/erlang/hooks/language.ipp"
#include "quote/detail/erlang/hooks/module.ipp"
