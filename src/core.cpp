#include "quote/core.ipp"
