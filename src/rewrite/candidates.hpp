// Rules out most of a tree before any matching: a match holds each name that its pattern spells.
#pragma once

#include <span>
#include <unordered_set>
#include <vector>

#include "quote/core/template.hpp"

namespace quote::rewriting {

/// A few of the names that are written out in `pattern`.
std::vector<Ref> required_names(const Template& pattern);

class Candidates {
public:
    Candidates(const Ref& tree, std::span<const Ref> required);

    /// False only if neither this part of the tree nor anything in it can match.
    bool may_hold_match(const Ref& part) const {
        return takes_all_ || !part.is_node() || holders_.contains(part.address());
    }

private:
    bool takes_all_;
    std::unordered_set<const void*> holders_;
};

} // namespace quote::rewriting
