#pragma once

#include "gen/dtl/syntax/tree.hpp"
#include "quote/erlang.hpp"

namespace quote::dtl {

/// The filters and tags of an Erlang module: those that its `inventory/1` lists, as in ErlyDTL.
/// Without that, each function that it exports with one or two parameters is both.
Library read_library(const Source& source, const erlang::Form& forms);

} // namespace quote::dtl
