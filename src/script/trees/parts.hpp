// Walks in two steps, since a native cannot call the script back: find the parts, then replace
// them.
#pragma once

#include <span>
#include <vector>

#include "quote/core/walk.hpp"

namespace quote::script {

/// They live as long as the handle that they were found through.
using Parts = std::vector<const Ref*>;

/// The nodes that play `role` and that no other such node holds; with no role, any nodes. Unless
/// `with_root`, a tree that is one node is passed over.
Parts outermost_parts(const Ref& tree, const Role* role, bool with_root);
/// Each of `outermost_parts` has one replacement.
Ref replace_parts(const Ref& tree, const Role* role, const Parts& parts,
                  std::span<const Ref> replacements);

} // namespace quote::script
