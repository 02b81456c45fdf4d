#pragma once

#include "script/lower/term.hpp"

namespace quote::script {

/// True for a short body whose code can be generated any number of times: one with no function,
/// loop, handler or or-pattern in it.
bool is_worth_inlining(const term::Lambda& lambda);

} // namespace quote::script
