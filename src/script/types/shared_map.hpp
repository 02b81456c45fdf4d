// A map from numbers that never changes: each operation gives a new one, which shares all that it
// can with the old. It is a Patricia tree, so joining two maps costs only as much as their keys are
// interleaved. That is what keeps chains of `open` and `include` linear.
#pragma once

#include <bit>
#include <cstdint>

#include "script/types/arena.hpp"

namespace quote::script::types {

template <class T>
class SharedMap {
public:
    SharedMap() = default;

    /// Null if there is none.
    const T* find(std::uint32_t key) const {
        const Node* node = root_;
        while (node != nullptr && node->bit != 0) node = node->side_of(key);
        return node != nullptr && node->prefix == key ? node->value : nullptr;
    }

    /// Both maps' entries. `choose(own, other)` gives the value of a key that both have.
    template <class Choose>
    SharedMap over(Arena& arena, SharedMap other, Choose choose) const {
        return SharedMap(unite(arena, root_, other.root_, choose));
    }

    static SharedMap single(Arena& arena, std::uint32_t key, const T* value) {
        return SharedMap(leaf(arena, key, value));
    }

    SharedMap with(Arena& arena, std::uint32_t key, const T* value) const {
        return single(arena, key, value).over(arena, *this, [](auto* own, auto*) { return own; });
    }

    SharedMap without(Arena& arena, std::uint32_t key) const {
        return find(key) != nullptr ? SharedMap(remove(arena, root_, key)) : *this;
    }

    /// In the order of the keys.
    template <class Visit>
    void for_each(Visit visit) const {
        walk(root_, visit);
    }

    /// The same keys, with what `change` makes of each value.
    template <class Change>
    SharedMap mapped(Arena& arena, Change change) const {
        return SharedMap(rebuild(arena, root_, change));
    }

private:
    struct Node {
        /// The bits above `bit` that all keys below here share. Of a leaf, its key.
        std::uint32_t prefix;
        /// The highest bit in which those keys differ, or zero for a leaf.
        std::uint32_t bit;
        union {
            const Node* low;
            const T* value;
        };
        const Node* high;

        const Node* side_of(std::uint32_t key) const { return (key & bit) != 0 ? high : low; }
        bool covers(const Node& other) const {
            return bit > other.bit && above(other.prefix, bit) == prefix;
        }
    };

    explicit SharedMap(const Node* root) : root_(root) {}

    static std::uint32_t above(std::uint32_t key, std::uint32_t bit) {
        return key & ~(bit | (bit - 1));
    }

    static const Node* leaf(Arena& arena, std::uint32_t key, const T* value) {
        Node node{key, 0, {}, nullptr};
        node.value = value;
        return arena.keep(node);
    }

    static const Node* with_sides(Arena& arena, const Node* old, const Node* low,
                                  const Node* high) {
        if (low == old->low && high == old->high) return old;
        if (low == nullptr || high == nullptr) return low != nullptr ? low : high;
        return arena.keep(Node{old->prefix, old->bit, {low}, high});
    }

    /// Replaces the side that `key` is on.
    static const Node* with_side(Arena& arena, const Node* old, std::uint32_t key,
                                 const Node* side) {
        return (key & old->bit) != 0 ? with_sides(arena, old, old->low, side)
                                     : with_sides(arena, old, side, old->high);
    }

    template <class Choose>
    static const Node* unite(Arena& arena, const Node* a, const Node* b, Choose& choose) {
        if (a == b || b == nullptr) return a;
        if (a == nullptr) return b;
        if (a->bit == b->bit && a->prefix == b->prefix) {
            if (a->bit != 0) {
                const Node* low = unite(arena, a->low, b->low, choose);
                return with_sides(arena, a, low, unite(arena, a->high, b->high, choose));
            }
            const T* value = choose(a->value, b->value);
            return value == a->value ? a : leaf(arena, a->prefix, value);
        }
        if (a->covers(*b)) {
            return with_side(arena, a, b->prefix, unite(arena, a->side_of(b->prefix), b, choose));
        }
        if (b->covers(*a)) {
            return with_side(arena, b, a->prefix, unite(arena, a, b->side_of(a->prefix), choose));
        }
        const std::uint32_t bit = std::bit_floor(a->prefix ^ b->prefix);
        const bool is_high = (a->prefix & bit) != 0;
        return arena.keep(Node{above(a->prefix, bit), bit, {is_high ? b : a}, is_high ? a : b});
    }

    static const Node* remove(Arena& arena, const Node* node, std::uint32_t key) {
        if (node->bit == 0) return nullptr;
        return with_side(arena, node, key, remove(arena, node->side_of(key), key));
    }

    template <class Visit>
    static void walk(const Node* node, Visit& visit) {
        if (node == nullptr) return;
        if (node->bit == 0) return void(visit(*node->value));
        walk(node->low, visit);
        walk(node->high, visit);
    }

    template <class Change>
    static const Node* rebuild(Arena& arena, const Node* node, Change& change) {
        if (node == nullptr) return nullptr;
        if (node->bit == 0) {
            const T* value = change(*node->value);
            return value == node->value ? node : leaf(arena, node->prefix, value);
        }
        const Node* low = rebuild(arena, node->low, change);
        return with_sides(arena, node, low, rebuild(arena, node->high, change));
    }

    const Node* root_ = nullptr;
};

} // namespace quote::script::types
