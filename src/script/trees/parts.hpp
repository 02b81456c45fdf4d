// The nodes that one quotation tag stands for, wherever they are in a tree.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "quote/core/language.hpp"

namespace quote::script {

class Parts {
public:
    /// All nodes, of any language and sort.
    Parts() = default;
    /// Throws an Error for an unknown tag.
    explicit Parts(std::string_view tag);

    /// Those in `tree`, itself included, parents first. The pointers live as long as `tree`.
    std::vector<const Ref*> all(const Ref& tree) const { return collect(tree, true, true); }
    /// Those that no other holds. Unless `with_root`, a tree that is one node is passed over.
    std::vector<const Ref*> outermost(const Ref& tree, bool with_root) const {
        return collect(tree, with_root, false);
    }

private:
    std::vector<const Ref*> collect(const Ref& tree, bool with_root, bool nested) const;
    /// `position` has a bit for each sort that the node's place could be.
    bool includes(const Ref& node, std::uint64_t position) const;

    const Language* language_ = nullptr;
    std::uint64_t sort_ = 0;
    /// The sorts that all nodes of that sort have.
    std::uint64_t wider_ = UINT64_MAX;
};

/// `parts` are what `Parts::outermost` gave for `tree`, and each has one replacement.
Ref replace_parts(const Ref& tree, std::span<const Ref* const> parts,
                  std::span<const Ref> replacements);

} // namespace quote::script
