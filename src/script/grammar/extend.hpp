#pragma once

#include "quote/detail/syntax/added.hpp"

namespace quote::script::gram {

/// The rules that let a script say `EXTEND Gram ... END` and `DELETE_RULE Gram ... END`. Each is
/// read as calls of `Gram.Rules`, so that it is type-checked and run like any other code.
detail::kit::AddedRules& extend_statements();

} // namespace quote::script::gram
