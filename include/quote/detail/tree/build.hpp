// Builds and changes nodes by their fields' names. Only `make_checked` checks what it makes.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "quote/core/tree.hpp"

namespace quote::detail {

/// Moves from `fields`. It is for walks that know no node, as is `with_field_at`.
QUOTE_API Ref node_of(Kind kind, std::span<Ref> fields, Span span = {});

// Copies of a node that differ in one respect.
QUOTE_API Ref with_field_at(const Ref& node, std::size_t index, Ref value);
QUOTE_API Ref with_span(const Ref& node, Span span);
QUOTE_API Ref with_comments(const Ref& node, Ref comments);

/// `node` must be a Node.
template <class Node, class Field>
Ref with(const Ref& node, Field Node::*field, Ref value) {
    return with_field_at(node, index_of(node, field), std::move(value));
}

template <class Node>
Ref make(Span span, Node node) {
    return node_of(kind_of<Node>, words_of(node), span);
}

/// With the checks of a splice, so the result may be any run.
template <class Node>
Ref make_checked(Span span, Node node) {
    return checked_node(SyntaxOf<Node>::language(), kind_of<Node>, words_of(node), span);
}

QUOTE_API Ref join_unchecked(const Language& language, SortId sort, Ref front, Ref back);

/// Two runs end to end, in time that does not depend on their length, so that a fold is linear.
template <class Run>
Ref appended(Ref front, Ref back) {
    return join_unchecked(Run::language(), Run::field.sort, std::move(front), std::move(back));
}

/// For a small `size`. It leaves runs that were `appended` as they are, since those are long.
inline bool has_size(const Ref& run, std::size_t size) {
    return run.kind() != kinds::rope && run.elements().size() == size;
}

/// The runs that `change` gives for the elements of `run`, end to end.
template <class Change>
Ref map_run(const Ref& run, Change change) {
    std::vector<Ref> runs;
    runs.reserve(run.elements().size());
    for (const Ref& element : run.elements()) runs.push_back(change(element));
    return Ref::of_runs(runs);
}

template <class Test>
bool all_are(const Ref& run, Test test) {
    return std::all_of(run.elements().begin(), run.elements().end(), test);
}

} // namespace quote::detail
