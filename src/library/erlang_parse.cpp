#include "quote/detail/erlang/grammar/parse.ipp"
