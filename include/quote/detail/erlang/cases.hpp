// For jobs that have one case for each node, whatever its sort.
#pragma once

#include <concepts>

#include "quote/core/dispatch.hpp"
#include "quote/erlang/ast.hpp"

namespace quote::erlang::detail {

/// Lets several nodes share a case, while a new node still has none.
template <class Node, class... Nodes>
concept Among = (... || std::same_as<Node, Nodes>);

/// False for a hole, a comment, a text and another language's node.
inline bool is_erlang_node(const Ref& value) { return value.kind() >> 8 == Syntax<Sort>::id; }

/// As `dispatch`, for a `node` that is one of the list Nodes.
template <class Nodes, class Visitor>
decltype(auto) dispatch_over(const Ref& node, Visitor visitor) {
    return dispatch_among<Sort::expr>(Nodes{}, node, visitor);
}

} // namespace quote::erlang::detail
