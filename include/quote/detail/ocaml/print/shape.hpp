// What the layout guesses about a node before it is written.
#pragma once

#include "quote/ocaml/ast.hpp"

namespace quote::ocaml::detail {

inline const Ref& without_label(const Ref& argument) {
    const auto* labelled = node_cast<Labelled>(argument);
    return labelled != nullptr ? labelled->value.ref() : argument;
}

/// Whether its first line can end the line before, with the rest indented below.
inline bool hugs(const Ref& node) {
    const auto* opened = node_cast<LocalOpen>(node);
    const Ref& value = opened != nullptr ? opened->body.ref() : without_label(node);
    return is_any<Record, ListExpr, ArrayExpr, Object>(value) && value.comments().empty();
}

/// Whether it may well take several lines, after which another argument would be easy to miss.
inline bool is_block(const Ref& argument) {
    return is_any<Fun, Function, Match, Let, Record>(without_label(argument));
}

/// Whether it is one word, so that several can share a line.
inline bool is_short(const Ref& node) {
    if (!node.comments().empty()) return false;
    if (const auto* it = node_cast<Construct>(node)) return !it->argument;
    if (const auto* it = node_cast<Tagged>(node)) return !it->argument;
    if (const auto* it = node_cast<ConstructPatt>(node)) return !it->argument;
    if (const auto* it = node_cast<TaggedPatt>(node)) return !it->argument;
    return is_any<Integer, Float, Char, String, Bool, Variable>(node);
}

} // namespace quote::ocaml::detail
