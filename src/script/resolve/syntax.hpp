// How every pass reads OCaml's tree, and which of its nodes a script cannot have.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/dispatch.hpp"
#include "quote/ocaml/ast.hpp"
#include "script/program/labels.hpp"
#include "script/program/value.hpp"

namespace quote::script {

namespace ml = quote::ocaml;

template <class Node, class... Nodes>
concept OneOf = (std::same_as<Node, Nodes> || ...);

template <class Node>
concept ObjectNode =
    OneOf<Node, ml::Object, ml::New, ml::Send, ml::Override, ml::ObjectType, ml::SubclassType>;
template <class Node>
concept TemplateNode =
    OneOf<Node, ml::Statements, ml::SpreadPatt, ml::Alternatives, ml::AttributedHole, ml::Arrows>;

/// Why a script cannot have such a node, or null if it can.
template <class Node>
constexpr const char* refusal() {
    if (ObjectNode<Node>) {
        return "a script cannot use objects or classes; Tree.map and Tree.fold walk a tree";
    }
    if (OneOf<Node, ml::ClassItem, ml::ClassSpec, ml::ClassTypeItem>) {
        return "a script cannot use objects or classes";
    }
    if (OneOf<Node, ml::Extension, ml::ItemExtension>) {
        return "a script cannot run an extension node";
    }
    if (OneOf<Node, ml::External>) return "a script cannot call an external function";
    if (OneOf<Node, ml::Val>) return "val belongs in a signature";
    if (OneOf<Node, ml::EffectPatt>) return "a script cannot use effects";
    if (OneOf<Node, ml::PolymorphicParameter, ml::PolymorphicArrow>) {
        return "a script cannot use polymorphic parameters; a record's field can be polymorphic";
    }
    if (OneOf<Node, ml::ModularArrow>) {
        return "a script cannot use a type that depends on a module parameter; use a functor";
    }
    if (OneOf<Node, ml::ExceptionPatt>) {
        return "an exception pattern must be a whole case of a match";
    }
    return TemplateNode<Node> ? "this belongs in a quotation" : nullptr;
}

template <class Node>
concept Refused = refusal<Node>()
!= nullptr;
template <class Node>
concept Literal = OneOf<Node, ml::Integer, ml::Float, ml::Char, ml::String, ml::Bool>;

/// In OCaml 4 `effect` is still a name, and `b.[i] <- c` sets a byte.
Ref parse_script(std::string_view tag, const Location& text);

/// Without the types and attributes around an expression or a pattern.
const Ref& bare(const Ref& node);
/// The alternatives of an or-pattern in order, or the pattern itself.
std::vector<const Ref*> alternatives_of(const Ref& pattern);
/// The `x` of `M.x`.
std::string_view last_name(const Ref& path);
/// Of a tuple or its pattern; empty for anything else.
std::span<const Ref> tuple_elements(const Ref& node);
/// An element of a labelled tuple, of its pattern or of its type. The label may be empty.
struct Component {
    std::string_view label;
    const Ref& inner;
};
Component component_of(const Ref& element);
/// What tells a tuple's type and shape from others of its size: each label, and a comma after it.
std::string labels_of(std::span<const Ref> elements);
std::vector<std::string_view> split_labels(std::string_view labels);
/// Null unless the binding's pattern is a plain name.
const ml::Var* name_in(const Ref& binding);
bool is_lambda(const Ref& node);
/// Nothing if it is too large for its type.
std::optional<Int> integer_of(const ml::Integer& literal);

/// Of a Labelled or a LabelledParameter; anything else is positional.
template <class Node>
Label label_of(Symbols& symbols, const Ref& node) {
    const auto* labelled = node_cast<Node>(node);
    if (labelled == nullptr) return {};
    return {symbols.intern(labelled->label.chars()), static_cast<bool>(labelled->optional)};
}

/// Without its label.
inline const Ref& argument_value(const Ref& argument) {
    const auto* labelled = node_cast<ml::Labelled>(argument);
    return labelled != nullptr ? labelled->value.ref() : argument;
}

inline const ml::ValueBinding& binding_of(const Ref& binding) {
    return fields_of<ml::ValueBinding>(binding);
}

} // namespace quote::script
