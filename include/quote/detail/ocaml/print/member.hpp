// The items of objects and of class types.
#pragma once

#include "quote/detail/ocaml/print/binding.hpp"

namespace quote::ocaml::detail {

inline void Printer::open_member(std::string_view word) {
    out_.align(Breaks::as_needed, 2);
    text(word);
}

inline void Printer::close_member(const Attributes& run) {
    item_attributes(run, 0);
    out_.close();
}

inline void Printer::print(const Inherit& it, Position at) {
    open_member(it.overrides ? "inherit!" : "inherit");
    out_.hug();
    child(it, it.parent, at);
    if (it.name) {
        text(" as ");
        name(it.name);
    }
    close_member(it.attributes);
}

inline void Printer::print(const InheritSpec& it, Position at) {
    open_member("inherit");
    out_.hug();
    child(it, it.parent, at);
    close_member(it.attributes);
}

inline void Printer::print(const InstanceVariable& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    out_.align(Breaks::as_needed, 4);
    text(it.overrides ? "val! " : "val ");
    if (it.is_mutable) text("mutable ");
    name(it.name);
    if (const auto* typed = it.value.comments().empty() ? it.value.as<Typed>() : nullptr) {
        child_after(" :", *typed, typed->type, at);
        defined_as(*typed, typed->value);
    } else {
        defined_as(it, it.value);
    }
    close_item(it.attributes);
}

inline void Printer::print(const Method& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    out_.align(Breaks::as_needed, 4);
    text(it.overrides ? "method! " : "method ");
    if (it.is_private) text("private ");
    name(it.name);
    child_after(" :", it, it.type, at);
    definition(it, !it.type);
}

inline void Printer::print(const VariableSpec& it, Position at) {
    open_member("val ");
    if (it.is_mutable) text("mutable ");
    if (it.is_virtual) text("virtual ");
    name(it.name);
    child_after(" :", it, it.type, at);
    close_member(it.attributes);
}

inline void Printer::print(const MethodSpec& it, Position at) {
    open_member("method ");
    if (it.is_private) text("private ");
    if (it.is_virtual) text("virtual ");
    name(it.name);
    child_after(" :", it, it.type, at);
    close_member(it.attributes);
}

inline void Printer::print(const Initializer& it, Position at) {
    open_member("initializer");
    out_.space();
    child(it, it.body, at);
    close_member(it.attributes);
}

inline void Printer::print(const ClassConstraint& it, Position at) {
    open_member("constraint ");
    child(it, it.left, at);
    child_after(" =", it, it.right, at);
    close_member(it.attributes);
}

} // namespace quote::ocaml::detail
