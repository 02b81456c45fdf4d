// The type of a format string.
#pragma once

#include <string_view>

#include "script/types/store.hpp"

namespace quote::script::types {

/// A `format6`. It refuses a text that is no format.
Type* format_type(Store& store, std::string_view format);

} // namespace quote::script::types
