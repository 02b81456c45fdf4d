// The Erlang functions in runtime/, which a module takes copies of.
#pragma once

#include "quote/erlang.hpp"

namespace quote::dtl {

void reserve_helper_names(NameSet& names);
/// The helpers that `functions` call, directly or not. Without `character_lists`, they take no
/// list for a string.
erlang::Form helpers_for(const erlang::Form& functions, bool character_lists);

} // namespace quote::dtl
