#pragma once

#include "script/natives/native.hpp"

namespace quote::script {

/// What the modules Macro and Decl are built on.
void add_runtime_macros(Natives& module);

/// Where a tree was written. A template's names keep a mark in place of their ends.
Location place_of(const Ref& tree);

} // namespace quote::script
