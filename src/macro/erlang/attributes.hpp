// The attributes that expanding reads, removes or moves.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "quote/erlang/ast.hpp"

namespace quote::macro {

using ModuleNames = std::set<std::string, std::less<>>;

/// The argument of `form` if it is an attribute of this name, or nothing.
erlang::Expr attribute_value(const Ref& form, std::string_view name);

/// Adds the modules that any `-macro_modules` among `forms` lists.
void add_macro_modules(const Ref& forms, ModuleNames& modules);

/// The forms for erlc: without `-macro_modules` and EMP's parse transforms, and with the
/// attributes that macros made ahead of the first function, where erlc wants them.
Ref tidy_attributes(const Ref& forms);

} // namespace quote::macro
