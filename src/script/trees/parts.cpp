#include "script/trees/parts.hpp"

#include <utility>

#include "quote/core/walk.hpp"
#include "script/trees/languages.hpp"

namespace quote::script {

Parts::Parts(std::string_view tag)
    : language_(&language_of_tag(tag)), sort_(bits(find_tag(tag).root.sort)) {
    for (const NodeInfo& node : language_->nodes) {
        if ((node.sorts & sort_) != 0) wider_ &= node.sorts;
    }
}

/// The literal `0` is an expression and a pattern, so only its place says which.
bool Parts::includes(const Ref& node, std::uint64_t position) const {
    if (language_ == nullptr) return true;
    const std::uint64_t sorts = info_of(node).sorts;
    if ((sorts & sort_) == 0 || &language_of(node) != language_) return false;
    return sorts == wider_ || (position & wider_) != 0;
}

std::vector<const Ref*> Parts::collect(const Ref& tree, bool with_root, bool nested) const {
    std::vector<std::pair<const Ref*, std::uint64_t>> waiting;
    const auto add = [&](const Ref& run, std::uint64_t position) {
        const auto elements = run.elements();
        for (std::size_t i = elements.size(); i-- > 0;) {
            if (is_code(elements[i])) waiting.emplace_back(&elements[i], position);
        }
    };
    std::vector<const Ref*> found;
    for (add(tree, UINT64_MAX); !waiting.empty();) {
        const auto [node, position] = waiting.back();
        waiting.pop_back();
        if ((with_root || node != &tree) && includes(*node, position)) {
            found.push_back(node);
            if (!nested) continue;
        }
        const auto fields = info_of(*node).fields;
        for (std::size_t i = fields.size(); i-- > 0;) add(node->fields()[i], bits(fields[i].sort));
    }
    return found;
}

Ref replace_parts(const Ref& tree, std::span<const Ref* const> parts,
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
    return rewrite(tree, enter, leave);
}

} // namespace quote::script
