// The Erlang functions in runtime/, which a module takes copies of.
#pragma once

#include "quote/erlang.hpp"

namespace quote::dtl {

void reserve_helper_names(NameSet& names);
/// The helpers that `functions` call, directly or not.
erlang::Form helpers_for(const erlang::Form& functions);

} // namespace quote::dtl
