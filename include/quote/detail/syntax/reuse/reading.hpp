// What a parser notes about a file, so that its text can be reused.
#pragma once

#include "quote/core/language.hpp"
#include "quote/detail/syntax/tokens.hpp"

namespace quote::detail::reuse {

/// A second reading of a file. It has a source of its own, so that the file's can own it.
struct Copy {
    Source source;
    Ref items = {};
    Tokens lexed = {};
};
/// With nothing read yet.
QUOTE_API Copy copy_of(const Source& source);
/// For a file in a syntax that will be gone by the time that it is printed.
QUOTE_API void note_copy(const Source& source, Copy copy);

/// Gives back `tree`, which was parsed from `text`. It is noted only if that is a whole file.
QUOTE_API Ref note_reading(const Location& text, const QuotationTag& tag, int release, Ref tree);

} // namespace quote::detail::reuse
