#pragma once

#include "gen/dtl/syntax/tree.hpp"

namespace quote::dtl {

/// Django's filters. The runtime defines each as `filter_NAME`.
const Library& builtin_filters();

} // namespace quote::dtl
