#include "quote/detail/erlang/preprocess/preprocess.ipp"
