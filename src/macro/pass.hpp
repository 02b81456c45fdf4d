// The library's inner tools for changing trees, on which the passes of an expander are built.
#pragma once

#include "quote/detail/tree/build.hpp"
#include "quote/detail/tree/rewriter.hpp"

namespace quote::macro {

using quote::detail::keep_comments;
using quote::detail::make;
using quote::detail::map_run;
using quote::detail::Pass;
using quote::detail::run_pass;
using quote::detail::trust;
using quote::detail::with;
using quote::detail::with_comments;
using quote::detail::with_field_at;
using quote::detail::with_span;

} // namespace quote::macro
