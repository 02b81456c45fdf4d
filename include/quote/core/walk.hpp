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

/// Picks out nodes by what they stand as: `0` is an expression in `f 0`, but not in `fun 0 -> a`.
class Role {
public:
    QUOTE_API Role(const Language& language, SortId sort);

    template <TypedHandle Part>
    static const Role& of() {
        static const Role role(Part::language(), Part::field.sort);
        return role;
    }

    /// Whether a node of this sort and one in a field of `position` can be the same thing.
    bool suits(SortId position) const { return (positions_ >> position & 1) != 0; }
    /// `field` is the one that holds `node`, or null for a root.
    bool is_played_by(const Ref& node, const FieldInfo* field) const {
        if (node.is_text()) return takes_names() && (field == nullptr || is_path_field(*field));
        return (field == nullptr || suits(field->sort)) && has_sort(node, *language_, sort_);
    }
    /// A path of one name is a text and no node, but plays the role of a path too.
    bool takes_names() const { return path_positions_ != 0; }

private:
    bool is_path_field(FieldInfo field) const {
        return !field.is_fragment && (path_positions_ >> field.sort & 1) != 0;
    }

    const Language* language_;
    SortId sort_;
    std::uint64_t positions_ = 0;
    std::uint64_t path_positions_ = 0;
};

/// As `visit` and `rewrite`, for the nodes alone that play a role.
QUOTE_API void visit(const Ref& tree, const Role& role, FunctionRef<bool(const Ref&)> enter);
QUOTE_API Ref rewrite(const Ref& tree, const Role& role, FunctionRef<Ref(const Ref&)> leave);
/// Here `enter` sees every node, and the names that play the role.
QUOTE_API Ref rewrite(const Ref& tree, const Role& role, FunctionRef<bool(const Ref&)> enter,
                      FunctionRef<Ref(const Ref&)> leave);

/// The tree as indented s-expressions.
QUOTE_API std::string dump(const Ref& tree, std::size_t width = 80);

/// Replaces each Part in `tree` by `change(part)`, children first.
template <TypedHandle Part, TypedHandle Whole, class Change>
Whole map(const Whole& tree, Change change) {
    return checked<Whole>(rewrite(tree, Role::of<Part>(), [&](const Ref& node) -> Ref {
        return change(detail::unchecked<Part>(node));
    }));
}

/// Folds `combine(state, part)` over each Part in `tree`, parents first.
template <TypedHandle Part, class State, class Combine>
State fold(const Ref& tree, State state, Combine combine) {
    visit(tree, Role::of<Part>(), [&](const Ref& node) {
        state = combine(std::move(state), detail::unchecked<Part>(node));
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
