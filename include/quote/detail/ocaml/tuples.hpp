// Tuples with labels and without, for the grammar and the hooks.
#pragma once

#include "quote/detail/ocaml/nodes.hpp"

namespace quote::ocaml::detail {

inline bool has_labels(const Ref& elements) {
    const auto is_plain = [](const Ref& it) {
        return !is_any<Labelled, LabelledParameter, LabelledType>(it);
    };
    return !all_are(elements, is_plain);
}

/// Whether an element of a tuple is one that only a function could take.
inline bool is_only_for_functions(const Ref& element) {
    if (const auto* it = node_cast<Labelled>(element)) return bool(it->optional);
    if (const auto* it = node_cast<LabelledParameter>(element)) return bool(it->optional);
    if (const auto* it = node_cast<LabelledType>(element)) return bool(it->optional);
    return is_any<AbstractTypes, PolymorphicParameter>(element);
}

} // namespace quote::ocaml::detail
