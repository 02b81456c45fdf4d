// Makes without types the decisions that OCaml makes by them.
#pragma once

#include <span>

#include "script/resolve/resolver.hpp"

namespace quote::script {

/// Takes the last constructor that has the right number of arguments, and the last record that has
/// the right fields. It refuses a node that none fits.
void guess(Resolver& resolver, std::span<const Choice> choices);

} // namespace quote::script
