#pragma once

#include "quote/core/function_ref.hpp"
#include "quote/core/ref.hpp"

namespace quote::gen {

/// Takes a module one paragraph at a time, so that a caller who prints it never holds it all.
using Emit = FunctionRef<void(const Ref& items)>;

} // namespace quote::gen
