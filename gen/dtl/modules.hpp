// Keeps a generated module from taking the place of one that it needs.
#pragma once

#include <set>
#include <string>

#include "quote/erlang.hpp"

namespace quote::dtl {

/// The modules that the code names in calls and funs.
std::set<std::string> modules_called_by(const erlang::Form& code);
/// Refuses a name that no module can have, or that is OTP's or one of `called`.
void refuse_to_replace(const std::set<std::string>& called, const std::string& module);

} // namespace quote::dtl
