// Where a node keeps its attributes, for the grammar and the hooks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "quote/ocaml/holes.hpp"

namespace quote::ocaml::detail {

enum class Side : std::uint8_t { leading, trailing };

inline Ref join_attributes(const Ref& own, const Ref& more, Side side) {
    return side == Side::leading ? run_of(more, own) : run_of(own, more);
}

/// `inner [@...]` as one Wrapper, even if `inner` is one already.
template <class Wrapper>
Ref attributed(Ref inner, Ref attributes, Span span, Side side = Side::trailing) {
    if (!attributes) return inner;
    if (const auto* nested = node_cast<Wrapper>(inner)) {
        attributes = join_attributes(nested->attributes, attributes, side);
        inner = Ref(nested->inner);
    }
    Ref fields[] = {std::move(inner), std::move(attributes)};
    return Ref::of_node(kind_of<Wrapper>, fields, span);
}

/// The field of a declaration that holds its attributes, or failing that its own declarations:
/// in `let[@a] x = 1 and y = 2 [@@b]`, they belong to `x` and to `y`.
inline std::size_t attribute_field(const Ref& declaration, Side side) {
    if (side == Side::leading && is_any<ExceptionItem>(declaration)) return 0;
    const auto fields = info_of(declaration).fields;
    std::size_t index = fields.size() - 1;
    if (fields[index].shape == FieldInfo::hint) --index;
    return index;
}

/// A copy of `declaration` whose attributes are `change(its own)`. Nothing if it can have none.
template <class Change>
Ref change_attributes(const Ref& declaration, Side side, const Change& change) {
    if (declaration.is_hole()) {
        return attributed<AttributedHole>(declaration.with_comments({}), change(Ref()),
                                          declaration.span())
            .with_comments(copy_run(declaration.comments()));
    }
    if (is_any<FloatingAttribute, InheritedRow, Directive>(declaration)) return {};
    const std::size_t index = attribute_field(declaration, side);
    const Ref& field = declaration.fields()[index];
    if (info_of(declaration).fields[index].sort == static_cast<SortId>(Sort::attribute)) {
        return declaration.with_field(index, change(field));
    }
    std::vector<Ref> parts(field.elements().begin(), field.elements().end());
    Ref& part = side == Side::leading ? parts.front() : parts.back();
    part = change_attributes(part, side, change);
    return declaration.with_field(index, Ref::of_runs(parts));
}

inline Ref add_attributes(const Ref& declaration, const Ref& more, Side side) {
    if (!more) return declaration;
    return change_attributes(declaration, side,
                             [&](const Ref& own) { return join_attributes(own, more, side); });
}

} // namespace quote::ocaml::detail
