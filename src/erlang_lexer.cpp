#include "quote/erlang/escapes.ipp"
#include "quote/erlang/lexer.ipp"
#include "quote/erlang/names.ipp"
#include "quote/erlang/numbers.ipp"
