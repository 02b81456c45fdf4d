// Walks over any tree of any language. None recurses, so depth is no limit.
#pragma once

#include <string>
#include <vector>

#include "quote/core/function_ref.hpp"
#include "quote/core/tree.hpp"

namespace quote {

/// Calls `enter` on each node, parents first and in source order; false skips the node's children.
QUOTE_API void visit(const Ref& tree, FunctionRef<bool(const Ref&)> enter);

/// Replaces each node by what `leave` returns for it, children first. A changed node passes the
/// checks of a splice; an unchanged one is shared. In a list, a node may become any run.
QUOTE_API Ref rewrite(const Ref& tree, FunctionRef<Ref(const Ref&)> leave);

/// As above, but `enter` sees each node first: false leaves all of it as it is.
QUOTE_API Ref rewrite(const Ref& tree, FunctionRef<bool(const Ref&)> enter,
                      FunctionRef<Ref(const Ref&)> leave);

/// The tree as indented s-expressions.
QUOTE_API std::string dump(const Ref& tree, std::size_t width = 80);

/// Replaces each Part in `tree` by `change(part)`, children first.
template <TypedHandle Part, TypedHandle Whole, class Change>
Whole map(const Whole& tree, Change change) {
    return checked<Whole>(rewrite(tree, [&](const Ref& node) -> Ref {
        return holds<Part>(node) ? Ref(change(unchecked<Part>(node))) : node;
    }));
}

/// Folds `combine(state, part)` over each Part in `tree`, parents first.
template <TypedHandle Part, class State, class Combine>
State fold(const Ref& tree, State state, Combine combine) {
    visit(tree, [&](const Ref& node) {
        if (holds<Part>(node)) state = combine(std::move(state), unchecked<Part>(node));
        return true;
    });
    return state;
}

/// Each Part in `tree` that `wanted` accepts, parents first.
template <TypedHandle Part, class Wanted>
std::vector<Part> search(const Ref& tree, Wanted wanted) {
    return fold<Part>(tree, std::vector<Part>(), [&](std::vector<Part> found, const Part& part) {
        if (wanted(part)) found.push_back(part);
        return found;
    });
}

} // namespace quote
