// Dispatch over all the nodes of a language, for the jobs in which none may be forgotten.
#pragma once

#include <type_traits>

#include "quote/core/dispatch.hpp"

namespace quote::detail {

/// Lets one case take several nodes: `operator()(const Among<Tuple, ListExpr> auto& it)`.
template <class Node, class... Nodes>
concept Among = (... || std::is_same_v<Node, Nodes>);

/// As Among, for a NodeList.
template <class Node, class Nodes>
concept ListedIn = (Nodes::template index_of<Node>() < Nodes::size);

/// Whether `value` is a node of the language of Sort, and so not a hole, a comment or a run.
template <class Sort>
bool is_node_of(const Ref& value) {
    return value.kind() >> 8 == Syntax<Sort>::id;
}

template <class Cases, class First, class... Rest>
decltype(auto) call_by_kind(const NodeList<First, Rest...>& /*all*/, const Ref& node,
                            Cases& cases) {
    using Result = std::invoke_result_t<Cases&, const First&>;
    static constexpr Result (*by_kind[])(const Ref&, Cases&) = {call_case<Result, First, Cases>,
                                                                call_case<Result, Rest, Cases>...};
    return by_kind[node.kind() & 0xFF](node, cases);
}

/// Calls `cases` with the struct of `node`, which must pass `is_node_of<Sort>`. It does not compile
/// while a node of that language has no case.
template <class Sort, class Cases>
decltype(auto) dispatch_node(const Ref& node, Cases cases) {
    return call_by_kind(typename Syntax<Sort>::Nodes{}, node, cases);
}

} // namespace quote::detail
