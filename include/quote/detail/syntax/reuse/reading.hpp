// What a parser notes about a file, so that its text can be reused.
#pragma once

#include "quote/core/language.hpp"

namespace quote::detail::reuse {

/// Gives back `tree`, which was parsed from `text`. It is noted only if that is a whole file.
QUOTE_API Ref note_reading(const Location& text, const QuotationTag& tag, int release, Ref tree);

} // namespace quote::detail::reuse
