// Dispatch on a node's struct, which does not compile while a node has no case.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "quote/core/tree.hpp"

namespace quote {
namespace detail {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... A, class... B>
NodeList<A..., B...> operator+(NodeList<A...>, NodeList<B...>);

template <auto sort, class... Nodes>
auto select_sort(const NodeList<Nodes...>& /*all*/)
    -> decltype((NodeList<>{} + ... +
                 std::conditional_t<Nodes::sorts.has(sort), NodeList<Nodes>, NodeList<>>{}));

template <auto sort>
using NodesOfSort = decltype(select_sort<sort>(typename Syntax<decltype(sort)>::Nodes{}));

/// By a kind's low byte, its place among the Nodes counted from 1, or 0.
template <class... Nodes>
inline constexpr auto places = [] {
    std::array<std::uint8_t, 256> table{};
    std::uint8_t place = 0;
    (void(table[kind_of<Nodes> & 0xFF] = ++place), ...);
    return table;
}();

template <class Result, class Node, class Visitor>
Result call_case(const Ref& node, Visitor& visitor) {
    return visitor(struct_of<Node>(node));
}

template <auto sort, class Visitor, class First, class... Rest>
decltype(auto) dispatch_among(NodeList<First, Rest...> /*nodes*/, const Ref& node,
                              Visitor& visitor) {
    using Result = std::invoke_result_t<Visitor&, const First&>;
    using Target = Syntax<decltype(sort)>;
    static constexpr Result (*cases[])(const Ref&, Visitor&) = {
        call_case<Result, First, Visitor>, call_case<Result, Rest, Visitor>...};
    const Kind kind = node.kind();
    const std::size_t place = kind >> 8 == Target::id ? places<First, Rest...>[kind & 0xFF] : 0;
    if (place == 0) refuse_sort(Target::language(), static_cast<SortId>(sort), node);
    return cases[place - 1](node, visitor);
}

} // namespace detail

/// Calls the one of `cases` that takes the struct of `node`, which must be a node of `sort`. The
/// result has the type of the first node's case.
template <auto sort, class... Cases>
decltype(auto) dispatch(const Ref& node, Cases... cases) {
    detail::Overloaded<Cases...> visitor{std::move(cases)...};
    return detail::dispatch_among<sort>(detail::NodesOfSort<sort>{}, node, visitor);
}

template <auto sort, class... Cases>
decltype(auto) dispatch(const Tree<sort>& tree, Cases... cases) {
    return dispatch<sort>(tree.ref(), std::move(cases)...);
}

} // namespace quote
