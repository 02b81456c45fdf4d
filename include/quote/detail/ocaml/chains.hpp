// Nested binary nodes as flat runs, for the templates that put a `$list:` in them.
#pragma once

#include <algorithm>
#include <vector>

#include "quote/ocaml/holes.hpp"

namespace quote::ocaml::detail {

/// The parts of `a; b; c`.
inline Ref statements_of(const Ref& expression) {
    std::vector<Ref> parts;
    const Ref* rest = &expression;
    for (; is_any<Sequence>(*rest); rest = &fields_of<Sequence>(*rest).rest.ref()) {
        parts.push_back(fields_of<Sequence>(*rest).first);
    }
    parts.push_back(*rest);
    return Ref::of_runs(parts);
}

/// The parts of `a | b | c`.
inline Ref alternatives_of(const Ref& pattern) {
    std::vector<Ref> parts;
    const Ref* rest = &pattern;
    for (; is_any<Or>(*rest); rest = &fields_of<Or>(*rest).left.ref()) {
        parts.push_back(fields_of<Or>(*rest).right);
    }
    parts.push_back(*rest);
    std::reverse(parts.begin(), parts.end());
    return Ref::of_runs(parts);
}

/// A node of the fields given, with no check.
template <class Node, class... Fields>
Ref make(Span span, Fields&&... given) {
    Ref fields[sizeof(Node) / sizeof(Ref) + 1] = {Ref(std::forward<Fields>(given))...};
    return Ref::of_node(kind_of<Node>, {fields, sizeof(Node) / sizeof(Ref)}, span);
}

/// `fun a -> fun b -> c` is one ClassFun.
inline Ref class_function(const Ref& parameters, const Ref& body, Span span) {
    if (!parameters) return body;
    const auto* nested = node_cast<ClassFun>(body);
    if (nested == nullptr) return make<ClassFun>(span, parameters, body);
    return make<ClassFun>(span, run_of(parameters, nested->parameters), nested->body);
}

/// Whether this is a `function`, which joins the `fun` whose body it is.
inline bool is_function(const Ref& expression) {
    const auto* wrapper = node_cast<AttributedExpr>(expression);
    return is_any<Function>(wrapper != nullptr ? wrapper->inner : expression);
}

} // namespace quote::ocaml::detail
