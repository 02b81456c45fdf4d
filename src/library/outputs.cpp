#include "quote/detail/outputs/generator.ipp"
