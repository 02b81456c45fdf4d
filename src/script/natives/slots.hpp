// A script's values on their way into and out of holes.
#pragma once

#include <optional>

#include "script/program/heap.hpp"
#include "script/trees/joiners.hpp"

namespace quote::script {

Joiner joiner_of(Value value);
Value joined(Heap& heap, Ref run, Joiner joiner);
/// A tree among others that `among` joins: `a, b` is one element of `[a, b; c]`.
Ref as_element(Value tree, Joiner among);

/// What a slot holds for a script's value.
Ref to_slot(HoleId tag, Value value);
/// What a hole binds; nothing if the slot's contents are no value of the hole's type.
std::optional<Value> from_slot(Heap& heap, const Template& pattern, std::size_t slot,
                               const Ref& bound);

} // namespace quote::script
