#include "script/trees/parts.hpp"

#include <utility>

namespace quote::script {

Parts outermost_parts(const Ref& tree, const Role* role, bool with_root) {
    Parts parts;
    const auto enter = [&](const Ref& node) {
        if (!with_root && &node == &tree) return true;
        parts.push_back(&node);
        return false;
    };
    if (role != nullptr) {
        visit(tree, *role, enter);
    } else {
        visit(tree, enter);
    }
    return parts;
}

Ref replace_parts(const Ref& tree, const Role* role, const Parts& parts,
                  std::span<const Ref> replacements) {
    std::size_t next = 0;
    bool in_part = false;
    const auto enter = [&](const Ref& node) {
        if (in_part || next == parts.size()) return false;
        in_part = &node == parts[next];
        return true;
    };
    const auto leave = [&](const Ref& node) {
        return std::exchange(in_part, false) ? replacements[next++] : node;
    };
    return role != nullptr ? rewrite(tree, *role, enter, leave) : rewrite(tree, enter, leave);
}

} // namespace quote::script
