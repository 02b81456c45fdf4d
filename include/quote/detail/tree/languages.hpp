#pragma once

#include "quote/core/language.hpp"

namespace quote::detail {

/// By the high byte of a node's kind. `register_language` fills it in.
inline constinit const Language* languages_by_id[256] = {};

} // namespace quote::detail
