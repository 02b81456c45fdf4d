// What must hold of new type definitions, and what follows from them.
#pragma once

#include <span>

#include "script/types/store.hpp"

namespace quote::script::types {

/// Refuses an abbreviation that leads back to itself, other than through a polymorphic variant.
/// It looks only into the definitions that `follows` takes.
void require_acyclic(Store& store, std::span<TypeDef* const> defs,
                     FunctionRef<bool(const TypeDef*)> follows);
/// Refuses a variable that is no parameter.
void require_closed(Store& store, const TypeDef& def);
void require_closed(Store& store, const ConstructorDef& constructor, Parts parameters);
/// Of types that are defined together. Each comes with the variances that are written, which are
/// `invariant` where nothing is.
void infer_variances(Store& store, std::span<TypeDef* const> defs);

} // namespace quote::script::types
