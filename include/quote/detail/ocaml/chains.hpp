// Nested binary nodes as flat runs, for the templates that put a `$list:` in them.
#pragma once

#include <algorithm>
#include <vector>

#include "quote/detail/ocaml/nodes.hpp"

namespace quote::ocaml::detail {

/// The parts of `a; b; c`.
inline Ref statements_of(const Ref& expression) {
    std::vector<Ref> parts;
    const Ref* rest = &expression;
    while (const auto* sequence = node_cast<Sequence>(*rest)) {
        parts.push_back(sequence->first);
        rest = &sequence->rest.ref();
    }
    parts.push_back(*rest);
    return Ref::of_runs(parts);
}

/// The parts of `a | b | c`.
inline Ref alternatives_of(const Ref& pattern) {
    std::vector<Ref> parts;
    const Ref* rest = &pattern;
    while (const auto* either = node_cast<Or>(*rest)) {
        parts.push_back(either->right);
        rest = &either->left.ref();
    }
    parts.push_back(*rest);
    std::reverse(parts.begin(), parts.end());
    return Ref::of_runs(parts);
}

/// `fun a -> fun b -> c` is one ClassFun.
inline Ref class_function(const Ref& parameters, const Ref& body, Span span) {
    if (!parameters) return body;
    if (const auto* nested = node_cast<ClassFun>(body)) {
        return make(span, ClassFun{.parameters = trust(run_of(parameters, nested->parameters)),
                                   .body = nested->body});
    }
    return make(span, ClassFun{.parameters = trust(parameters), .body = trust(body)});
}

} // namespace quote::ocaml::detail
