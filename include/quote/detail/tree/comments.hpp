// Finds a tree's comments, and keeps them where a node gives way to another.
#pragma once

#include <cstdint>
#include <vector>

#include "quote/core/ref.hpp"

namespace quote::detail {

enum class Search : std::uint8_t { skip, inside, all };

/// Adds the comments of `tree` to `found`, parents first. `decide` sees each node that holds some.
template <class Decide>
void search_comments(const Ref& tree, std::vector<const Ref*>& found, Decide decide) {
    std::vector<const Ref*> waiting{&tree};
    const auto postpone = [&](std::span<const Ref> values) {
        for (auto it = values.rbegin(); it != values.rend(); ++it) {
            if (it->holds_comments()) waiting.push_back(&*it);
        }
    };
    while (!waiting.empty()) {
        const Ref& value = *waiting.back();
        waiting.pop_back();
        if (value.kind() == kinds::comment) {
            found.push_back(&value);
        } else if (!value.is_node()) {
            if (value.holds_comments()) postpone(value.elements());
        } else if (const Search search = decide(value); search != Search::skip) {
            postpone(value.fields());
            if (search == Search::all) postpone(value.comments());
        }
    }
}

/// `after`, the run that replaces the node `before`, with each comment of that node once. The
/// node's own stay around it, and those from inside it that `after` lacks move to its front. If
/// `after` is empty, only those that stood apart are left.
QUOTE_API Ref carry_comments(const Ref& before, Ref after);

/// `change(node)`, with the comments of `node` unless it gives nothing.
template <class Change>
QUOTE_INLINED inline Ref keeping_comments(Ref&& node, Change change) {
    if (!node.holds_comments() || !node.is_node()) return change(std::move(node));
    Ref changed = change(Ref(node));
    return changed ? carry_comments(node, std::move(changed)) : changed;
}

} // namespace quote::detail
