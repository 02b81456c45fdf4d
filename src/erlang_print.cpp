#include "quote/erlang/print.ipp"
