#pragma once

#include "quote/core/ref.hpp"

namespace quote::detail {

/// `after`, which replaces the run `before`. A file is known by its items, so if none of them is
/// left, the first new one is placed where the first old one began.
QUOTE_API Ref keep_origin(const Ref& before, Ref after);

} // namespace quote::detail
