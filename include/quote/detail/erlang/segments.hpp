// Outside `<< >>` the segment `X:8/little-signed` is read as `(X:8 / little) - signed`. No program
// divides by an atom, so such an expression can only be meant as a segment.
#pragma once

#include <algorithm>
#include <vector>

#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail {

/// Nothing unless `node` reads as a BitType.
inline Ref as_bit_type(const Ref& node) {
    if (const auto* unit = node_cast<Remote>(node)) {
        const bool is_unit = is_atom(unit->module, "unit") && is_any<Integer>(unit->function);
        if (!is_unit) return {};
        return make({}, BitType{.name = trust(Ref::of_text("unit")), .value = unit->function});
    }
    if (!is_any<Atom>(node)) return {};
    const Name& name = fields_of<Atom>(node).name;
    const bool is_known =
        is_one_of(name.chars(), "integer", "float", "binary", "bytes", "bitstring", "bits", "utf8",
                  "utf16", "utf32", "signed", "unsigned", "big", "little", "native");
    return is_known ? make({}, BitType{.name = name}) : Ref();
}

/// Nothing unless `node` reads as a TypedSegment.
inline Ref as_segment(const Ref& node) {
    std::vector<Ref> types;
    const Ref* head = &node;
    for (bool is_past_slash = !is_any<Infix>(node); !is_past_slash;) {
        const auto* infix = node_cast<Infix>(*head);
        if (infix == nullptr || !is_one_of(infix->symbol.chars(), "/", "-")) return {};
        Ref type = as_bit_type(infix->right);
        if (!type) return {};
        types.push_back(std::move(type));
        is_past_slash = infix->symbol.chars() == "/";
        head = &infix->left.ref();
    }
    std::reverse(types.begin(), types.end());
    const auto* sized = node_cast<Remote>(*head);
    if (types.empty() && (sized == nullptr || is_any<Atom>(sized->function))) return {};
    TypedSegment segment{.value = trust(*head), .types = trust(Ref::of_runs(types))};
    if (sized != nullptr) {
        segment.value = sized->module;
        segment.size = sized->function;
    }
    return make(node.span(), std::move(segment));
}

} // namespace quote::erlang::detail
