// Where a node keeps its attributes, for the grammar and the hooks.
#pragma once

#include <cstdint>
#include <vector>

#include "quote/core/function_ref.hpp"
#include "quote/detail/ocaml/nodes.hpp"
#include "quote/detail/tree/cases.hpp"

namespace quote::ocaml::detail {

enum class Side : std::uint8_t { leading, trailing };

inline Ref join_attributes(const Ref& own, const Ref& more, Side side) {
    return side == Side::leading ? appended<Attributes>(more, own)
                                 : appended<Attributes>(own, more);
}

/// `inner [@...]` as one Wrapper, even if `inner` is one already.
template <class Wrapper>
Ref attributed(Ref inner, Ref attributes, Span span, Side side = Side::trailing) {
    if (!attributes) return inner;
    if (const auto* nested = node_cast<Wrapper>(inner)) {
        attributes = join_attributes(nested->attributes, attributes, side);
        inner = Ref(nested->inner);
    }
    return make(span, Wrapper{.inner = trust(std::move(inner)),
                              .attributes = trust(std::move(attributes))});
}

using AttributeChange = FunctionRef<Ref(const Ref& own)>;

/// A copy of `declaration` whose attributes are `change(its own)`. Nothing if it can have none.
inline Ref change_attributes(const Ref& declaration, Side side, AttributeChange change);

/// An item with no attributes of its own hands them to its first or last declaration: in
/// `let[@a] x = 1 and y = 2 [@@b]`, they belong to `x` and to `y`.
class AttributeChanger {
public:
    AttributeChanger(const Ref& declaration, Side side, AttributeChange change)
        : declaration_(declaration), side_(side), change_(change) {}

    template <class Node>
    requires requires { &Node::attributes; }
    Ref operator()(const Node& it) const {
        return with(declaration_, &Node::attributes, change_(it.attributes));
    }

    Ref operator()(const ExceptionItem& it) const {
        if (side_ == Side::leading) return within(&ExceptionItem::constructor);
        return with(declaration_, &ExceptionItem::attributes, change_(it.attributes));
    }

    template <Among<LetItem, ModuleItem> Node>
    Ref operator()(const Node& /*it*/) const {
        return within(&Node::bindings);
    }

    template <Among<TypeItem, TypeSubstitution, ModuleSpec, ClassItem> Node>
    Ref operator()(const Node& /*it*/) const {
        return within(&Node::declarations);
    }

    template <Among<ClassSpec, ClassTypeItem> Node>
    Ref operator()(const Node& /*it*/) const {
        return within(&Node::specifications);
    }

    Ref operator()(const Among<FloatingAttribute, InheritedRow, Directive> auto& /*it*/) const {
        return {};
    }

private:
    template <class Node, class Parts>
    Ref within(Parts Node::*field) const {
        const auto own = (fields_of<Node>(declaration_).*field).elements();
        std::vector<Ref> parts(own.begin(), own.end());
        Ref& part = side_ == Side::leading ? parts.front() : parts.back();
        part = change_attributes(part, side_, change_);
        return with(declaration_, field, Ref::of_runs(parts));
    }

    const Ref& declaration_;
    Side side_;
    AttributeChange change_;
};

inline Ref change_attributes(const Ref& declaration, Side side, AttributeChange change) {
    if (!declaration.is_hole()) {
        return dispatch<Sort::declaration>(declaration,
                                           AttributeChanger(declaration, side, change));
    }
    const Ref wrapped = attributed<AttributedHole>(with_comments(declaration, {}), change(Ref()),
                                                   declaration.span());
    return with_comments(wrapped, copy_run(declaration.comments()));
}

inline Ref add_attributes(const Ref& declaration, const Ref& more, Side side) {
    if (!more) return declaration;
    return change_attributes(declaration, side,
                             [&](const Ref& own) { return join_attributes(own, more, side); });
}

} // namespace quote::ocaml::detail
