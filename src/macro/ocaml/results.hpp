// The code that the expander itself puts around a macro's result, or in its place.
#pragma once

#include "quote/core/error.hpp"
#include "quote/core/language.hpp"

namespace quote::macro {

/// `result`, as it can stand in `field`, or an Error. A template's `open` ends with it.
Ref fitted_result(Ref result, FieldInfo field);
/// Derived items, in a scope where the compiler does not warn of what the user cannot change.
Ref without_warnings(const Ref& items, FieldInfo field, Span place);
/// `[%ocaml.error "..."]`, at the place of `error`.
Ref error_extension(const Error& error);
/// `[%%ocaml.error "..."]`, at the place of `error`.
Ref ocaml_error_item(const Error& error);

} // namespace quote::macro
