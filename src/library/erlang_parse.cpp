#include "quote/detail/erlang/grammar/part.ipp"
