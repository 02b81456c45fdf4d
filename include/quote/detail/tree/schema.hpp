// Turns node structs into the tables that the walks read.
#pragma once

#include <array>
#include <boost/pfr/core.hpp>
#include <string_view>
#include <utility>

#include "quote/core/tree.hpp"

namespace quote::detail {

template <class... Types>
struct TypeList {};

template <class... Fields>
TypeList<Fields...> field_types(std::tuple<Fields&...>);

template <class Node>
using FieldsOf = decltype(field_types(boost::pfr::structure_tie(std::declval<Node&>())));

template <class Node, class... Fields>
constexpr std::array<FieldInfo, sizeof...(Fields)> describe_fields(TypeList<Fields...> /*types*/) {
    static_assert((... && is_one_word<Fields>)&&sizeof...(Fields) == arity_of<Node>,
                  "a node must be laid out as an array of Refs");
    return {Fields::field...};
}

template <class Node>
inline constexpr auto field_table = describe_fields<Node>(FieldsOf<Node>{});

template <class Node>
constexpr std::string_view node_name() {
    constexpr std::string_view signature = __PRETTY_FUNCTION__;
    constexpr std::size_t end = signature.find_first_of(";]", signature.find("Node = "));
    constexpr std::size_t begin = signature.find_last_of(": ", end) + 1;
    return signature.substr(begin, end - begin);
}

template <class... Nodes>
constexpr std::array<NodeInfo, sizeof...(Nodes)> describe_nodes(const NodeList<Nodes...>& /*all*/) {
    static_assert(sizeof...(Nodes) <= 256, "a kind has one byte for its node");
    return {NodeInfo{node_name<Nodes>(), Nodes::sorts.bits, field_table<Nodes>}...};
}

template <class Sort>
inline constexpr auto node_table = describe_nodes(typename Syntax<Sort>::Nodes{});

} // namespace quote::detail
