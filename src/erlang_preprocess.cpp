#include "quote/erlang/preprocess.ipp"
