// The one walk that changes a tree. `quote::rewrite` is a Pass over it, and so is a macro expander,
// which also needs the field in which a node stands, a turn between two fields, and a walk that
// goes on into what replaced a node.
#pragma once

#include <cstdint>
#include <span>

#include "quote/core/language.hpp"

namespace quote::detail {

class Pass {
public:
    enum class Step : std::uint8_t {
        descend,
        /// The node is now any run, which is walked in its turn.
        replaced,
    };

    virtual ~Pass() = default;

    /// Sees each node, parents first and in source order, in its own place in the tree, so that its
    /// address tells it from a shared copy. False leaves all of it as it is.
    virtual bool wants(const Ref& /*node*/) { return true; }
    /// Sees each node that is wanted, and may change it.
    virtual Step enter(Ref& node, FieldInfo field) = 0;
    /// For each field that holds nodes. `field` is the very one in `node`, so its address tells
    /// which it is.
    virtual void before_field(const Ref& /*node*/, const Ref& /*field*/) {}
    /// `node` with other fields. Unless a pass checks them, nothing does.
    QUOTE_API virtual Ref rebuild(const Ref& node, std::span<Ref> fields);
    /// Ends a `descend`.
    virtual void leave(const Ref& /*node*/, Ref& /*result*/, FieldInfo /*field*/) {}
    /// Ends a `replaced`.
    virtual void leave_replacement() {}

    /// Whether `rename` is to see each text.
    virtual bool wants_texts() const { return false; }
    virtual Ref rename(const Ref& text, FieldInfo /*field*/) { return text; }
};

/// Walks `tree`, which stands in `field`, without recursion. What does not change is shared.
QUOTE_API Ref run_pass(const Ref& tree, FieldInfo field, Pass& pass);

/// `run`, which takes the place of a node, between that node's comments.
QUOTE_API Ref keep_comments(std::span<const Ref> comments, Ref run);

} // namespace quote::detail
