// This unit holds the library's copy of fmt, so that -lquote is all that users link.
#define FMT_HEADER_ONLY 1

#include "quote/detail/core.ipp"
