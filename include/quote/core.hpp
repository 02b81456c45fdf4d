// What users of either language need from the core.
#pragma once

#include "quote/core/comments.hpp"
#include "quote/core/dispatch.hpp"
#include "quote/core/error.hpp"
#include "quote/core/format.hpp"
#include "quote/core/names.hpp"
#include "quote/core/outputs.hpp"
#include "quote/core/quotation.hpp"
#include "quote/core/registry.hpp"
#include "quote/core/runtime_quotation.hpp"
#include "quote/core/sink.hpp"
#include "quote/core/tree.hpp"
#include "quote/core/walk.hpp"

#ifdef QUOTE_DEFINES_ALL
#include "quote/detail/core.ipp"
#include "quote/detail/outputs/generator.ipp"
#endif
