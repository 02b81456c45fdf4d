#include "quote/detail/erlang/lexer/escapes.ipp"
#include "quote/detail/erlang/lexer/lexer.ipp"
#include "quote/detail/erlang/lexer/names.ipp"
#include "quote/detail/erlang/lexer/numbers.ipp"
