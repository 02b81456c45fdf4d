// A node's fields are an array of Refs to the walks, and a struct of handles to everything else.
// Every cast between the two views is in this file.
#pragma once

#include <span>
#include <type_traits>

#include "quote/core/ref.hpp"

namespace quote::detail {

/// A Ref, or a handle, which holds one and nothing else.
template <class Field>
inline constexpr bool is_one_word =
    // NOLINTNEXTLINE(misc-redundant-expression): a word's size is also its alignment.
    std::is_standard_layout_v<Field> && sizeof(Field) == sizeof(Ref) &&
    alignof(Field) == alignof(Ref);

/// detail/tree/schema.hpp asserts of each node that it has this many fields, of one word each.
template <class Node>
inline constexpr std::size_t arity_of = [] {
    static_assert(std::is_aggregate_v<Node> && std::is_standard_layout_v<Node>);
    static_assert(std::is_empty_v<Node> || sizeof(Node) % sizeof(Ref) == 0);
    return sizeof(Node) / sizeof(Ref);
}();

/// `node` must be a Node.
template <class Node>
const Node& struct_of(const Ref& node) {
    static_assert(arity_of<Node> <= 64, "a splice has a word of bits for a node's fields");
    return *reinterpret_cast<const Node*>(Cells::branch(node)->words());
}

template <class Node>
std::span<Ref> words_of(Node& node) {
    return {reinterpret_cast<Ref*>(&node), arity_of<Node>};
}

/// The place of `field` among the fields of `node`, which must be a Node.
template <class Node, class Field>
std::size_t index_of(const Ref& node, Field Node::*field) {
    static_assert(is_one_word<Field>);
    const auto* word = reinterpret_cast<const Ref*>(&(struct_of<Node>(node).*field));
    return static_cast<std::size_t>(word - Cells::branch(node)->words());
}

/// The words of a grammar's struct of handles, which may derive from a node.
template <class Parts>
Ref* first_word(Parts& parts) {
    static_assert(std::is_aggregate_v<Parts> && !std::is_polymorphic_v<Parts>);
    return reinterpret_cast<Ref*>(&parts);
}

template <class Parts>
union Unbuilt {
    Unbuilt() {}
    ~Unbuilt() {}
    Parts parts;
};

/// The place of `field` among those words. It is a constant once optimised.
template <class Parts, class Field>
std::size_t index_in(Field Parts::*field) {
    static_assert(is_one_word<Field>);
    Unbuilt<Parts> room;
    return static_cast<std::size_t>(reinterpret_cast<Ref*>(&(room.parts.*field)) -
                                    first_word(room.parts));
}

/// Each element of `run` must be what an Element holds.
template <class Element>
const Element* handles_of(const Ref& run) {
    static_assert(is_one_word<Element>);
    return reinterpret_cast<const Element*>(run.elements().data());
}

} // namespace quote::detail
