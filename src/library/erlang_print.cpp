#include "quote/detail/erlang/print/print.ipp"
