// The definitions of the core.
#pragma once

#include "quote/core/error.ipp"
#include "quote/core/source.ipp"
#include "quote/core/stack.ipp"
#include "quote/core/text.ipp"
