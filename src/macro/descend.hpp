// A rewrite from the top down. Macros need what `quote::rewrite` does not give: the field in which
// a node stands, a turn between two fields, and a walk that goes on into what replaced a node.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "quote/core/language.hpp"

namespace quote::macro {

class Pass {
public:
    enum class Step : std::uint8_t {
        /// Leaves all of the node as it is.
        skip,
        descend,
        /// The node is now any run, which is walked in its turn.
        replaced,
    };

    virtual ~Pass() = default;

    /// Sees each node, parents first and in source order, and may change it.
    virtual Step enter(Ref& node, FieldInfo field) = 0;
    /// For each field that holds nodes.
    virtual void before_field(const Ref& /*node*/, std::size_t /*index*/) {}
    /// `node` with other fields. Unless a pass checks them, nothing does.
    virtual Ref rebuild(const Ref& node, std::span<Ref> fields);
    /// Ends a `descend`.
    virtual void leave(const Ref& /*node*/, Ref& /*result*/, FieldInfo /*field*/) {}
    /// Ends a `replaced`.
    virtual void leave_replacement() {}
};

/// Walks `tree`, which stands in `field`, without recursion. What does not change is shared.
Ref descend(const Ref& tree, FieldInfo field, Pass& pass);

} // namespace quote::macro
