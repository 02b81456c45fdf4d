#include "quote/erlang/abstract.ipp"
