// The attributes that expanding reads, removes or moves.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quote/erlang/ast.hpp"

namespace quote::macro {

using ModuleNames = std::set<std::string, std::less<>>;

using NameAndArity = std::pair<std::string, std::size_t>;

struct Import {
    std::string module;
    std::vector<NameAndArity> functions;
};

/// Empty unless `node` is an atom, or the name in a `fun f/1`.
std::string_view atom_text(const Ref& node);
/// The value of a small integer; for any other node, the largest size_t.
std::size_t small_number(const Ref& node);
/// Empty unless `form` is an `-import`.
Import import_in(const Ref& form);

/// The argument of `form` if it is an attribute of this name, or nothing.
erlang::Expr attribute_value(const Ref& form, std::string_view name);

/// Adds the modules that any `-macro_modules` among `forms` lists.
void add_macro_modules(const Ref& forms, ModuleNames& modules);

/// The forms for erlc: without `-macro_modules` and EMP's parse transforms, and with the
/// attributes that macros made ahead of the first function, where erlc wants them.
Ref tidy_attributes(const Ref& forms);

} // namespace quote::macro
