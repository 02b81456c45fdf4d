#pragma once

#include "quote/core/ref.hpp"

namespace quote {

/// `item` without the comments that stand above it with a blank line between, which are about the
/// file that it was read from. For moving an item to another file.
QUOTE_API Ref without_headings(const Ref& item);

} // namespace quote
