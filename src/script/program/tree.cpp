#include "script/program/tree.hpp"

#include "quote/core/walk.hpp"
#include "script/trees/languages.hpp"

namespace quote::script {

std::size_t shallow_size(const Ref& tree) {
    return tree.kind() == kinds::list ? tree.elements().size_bytes() : tree.chars().size();
}

Value to_value(Heap& heap, Ref tree) {
    if (tree.is_text()) return heap.string(tree.chars());
    constexpr std::size_t typical_size = 96;
    const Value block = heap.allocate(Key::Tree, 1);
    const std::size_t size = typical_size + shallow_size(tree);
    new (block->begin()) Ref(std::move(tree));
    heap.own(block, size);
    return block;
}

bool equal_trees(Value a, Value b) { return equal(tree_in(a), tree_in(b)); }

bool tree_precedes(Value a, Value b) {
    // Any order will do, so long as it is one.
    const std::size_t first = hash_tree(a);
    const std::size_t second = hash_tree(b);
    if (first != second) return first < second;
    return dump(tree_in(a)) < dump(tree_in(b));
}

std::size_t hash_tree(Value tree) { return hash(tree_in(tree)); }

std::string show_tree(Value tree) {
    constexpr std::size_t longest = 60;
    std::string line;
    for (const char c : collect([&](Sink sink) { print_tree(tree_in(tree), sink, {}); })) {
        if (line.size() >= longest && !is_continuation(c)) return formatted("<< {}... >>", line);
        if (!is_blank(c) || !line.ends_with(' ')) line += is_blank(c) ? ' ' : c;
    }
    return formatted("<< {} >>", trim(line));
}

} // namespace quote::script
