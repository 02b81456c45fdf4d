#include "quote/erlang/bits.ipp"
#include "quote/erlang/language.ipp"
#include "quote/erlang/module.ipp"
#include "quote/erlang/validate.ipp"
