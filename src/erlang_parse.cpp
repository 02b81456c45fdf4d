#include "quote/erlang/parse.ipp"
