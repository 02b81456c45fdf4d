// Which constructor or field a name in the library's code is.
#pragma once

#include <span>

#include "script/resolve/resolver.hpp"

namespace quote::script {

/// Each is the last of its name in scope, as in OCaml where no type is known. A record is the last
/// that has all the fields that are written.
void choose_by_scope(Resolver& resolver, std::span<const Choice> choices);

} // namespace quote::script
