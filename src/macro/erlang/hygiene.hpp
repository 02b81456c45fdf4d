// Gives the variables of Erlang's templates their names. One that no template binds stays unbound,
// so every marked variable gets a fresh name, and the only question is which of them share one.
#pragma once

#include "macro/fresh_names.hpp"
#include "macro/marks.hpp"

namespace quote::macro {

extern const Names erlang_names;

/// `forms`, with no mark left. Throws if it cannot be told which binding a variable means.
Ref erlang_hygiene(const Ref& forms, const Marks& marks, FreshNames& fresh_names);

} // namespace quote::macro
