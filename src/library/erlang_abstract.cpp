#include "quote/detail/erlang/abstract/abstract.ipp"
