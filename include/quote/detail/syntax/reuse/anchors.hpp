// Which elements of a list are still where they were read.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "quote/detail/syntax/reuse/original.hpp"

namespace quote::detail::reuse {

/// An element that a list still has: its index now, and as it was read.
struct Anchor {
    std::size_t now;
    std::size_t old;
};

/// Where in `old` the element `node` was read, if it was.
inline std::optional<std::size_t> index_among(const Original& file, std::span<const Ref> old,
                                              const Ref& node) {
    const auto begin_of = [](const Ref& it) { return it.span().begin; };
    const auto found = std::ranges::lower_bound(old, node.span().begin, {}, begin_of);
    if (found == old.end() || !node.is_node() || !file.is_at(node, *found)) return std::nullopt;
    return static_cast<std::size_t>(found - old.begin());
}

/// The most elements that are still in their order.
inline std::vector<Anchor> anchors_of(const Original& file, std::span<const Ref> now,
                                      std::span<const Ref> old) {
    struct Link {
        Anchor anchor;
        std::size_t previous;
    };
    std::vector<Link> links;
    // For each length, the link that ends a chain of that length as early as can be.
    std::vector<std::size_t> ends;
    for (std::size_t i = 0; i < now.size(); ++i) {
        const auto index = index_among(file, old, now[i]);
        if (!index) continue;
        const auto old_of = [&](std::size_t link) { return links[link].anchor.old; };
        const auto end = std::ranges::lower_bound(ends, *index, {}, old_of);
        if (end != ends.end() && old_of(*end) == *index) continue;
        links.push_back({{i, *index}, end != ends.begin() ? end[-1] : 0});
        (end != ends.end() ? *end : ends.emplace_back()) = links.size() - 1;
    }
    std::vector<Anchor> anchors(ends.size());
    for (std::size_t i = ends.size(), link = i > 0 ? ends.back() : 0; i > 0; --i) {
        anchors[i - 1] = links[link].anchor;
        link = links[link].previous;
    }
    return anchors;
}

} // namespace quote::detail::reuse
