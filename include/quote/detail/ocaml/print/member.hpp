// The items of objects and of class types.
#pragma once

#include "quote/detail/ocaml/print/binding.hpp"

namespace quote::ocaml::detail {

inline void Printer::print(const Inherit& it, Position at) {
    open_item(it.attributes);
    text(it.overrides ? "inherit!" : "inherit");
    out_.space();
    child(it, it.parent, at);
    if (it.name) {
        text(" as ");
        name(it.name);
    }
    close_item(it.attributes);
}

inline void Printer::print(const InheritSpec& it, Position at) {
    open_item(it.attributes);
    text("inherit");
    out_.space();
    child(it, it.parent, at);
    close_item(it.attributes);
}

inline void Printer::print(const InstanceVariable& it, Position at) {
    open_definition(it.attributes, at);
    text(it.overrides ? "val! " : "val ");
    if (it.is_mutable) text("mutable ");
    name(it.name);
    if (const auto* typed = it.value.comments().empty() ? it.value.as<Typed>() : nullptr) {
        child_after(" :", *typed, typed->type, at);
        defined_as(*typed, typed->value, Stance::plain);
    } else {
        defined_as(it, it.value, Stance::plain);
    }
    close_item(it.attributes);
}

inline void Printer::print(const Method& it, Position at) {
    open_definition(it.attributes, at);
    text(it.overrides ? "method! " : "method ");
    if (it.is_private) text("private ");
    name(it.name);
    annotation(it);
    definition(it, !it.type, Stance::plain);
    close_item(it.attributes);
}

inline void Printer::print(const VariableSpec& it, Position at) {
    open_item("val", it.attributes);
    if (it.is_mutable) text("mutable ");
    if (it.is_virtual) text("virtual ");
    name(it.name);
    child_after(" :", it, it.type, at);
    close_item(it.attributes);
}

inline void Printer::print(const MethodSpec& it, Position at) {
    open_item("method", it.attributes);
    if (it.is_private) text("private ");
    if (it.is_virtual) text("virtual ");
    name(it.name);
    child_after(" :", it, it.type, at);
    close_item(it.attributes);
}

inline void Printer::print(const Initializer& it, Position at) {
    open_item(it.attributes);
    text("initializer");
    out_.space();
    child(it, it.body, at);
    close_item(it.attributes);
}

inline void Printer::print(const ClassConstraint& it, Position at) {
    open_item("constraint", it.attributes);
    child(it, it.left, at);
    child_after(" =", it, it.right, at);
    close_item(it.attributes);
}

} // namespace quote::ocaml::detail
