// Trees as a script's values. The block's one word is a Ref: a node, or a run of any length.
#pragma once

#include <new>
#include <string>

#include "quote/core/ref.hpp"
#include "script/program/heap.hpp"

namespace quote::script {

/// For a value whose key is Tree.
inline const Ref& tree_in(Value tree) {
    return *std::launder(reinterpret_cast<const Ref*>(tree->begin()));
}

/// The bytes of a text or a list, which a copy would take.
std::size_t shallow_size(const Ref& tree);
/// A text becomes a string.
Value to_value(Heap& heap, Ref tree);

bool equal_trees(Value a, Value b);
/// For trees that differ. It reads all of both.
bool tree_precedes(Value a, Value b);
std::size_t hash_tree(Value tree);
/// One line of its source, cut short if it is long.
std::string show_tree(Value tree);

} // namespace quote::script
