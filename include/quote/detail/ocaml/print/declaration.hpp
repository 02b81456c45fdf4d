// Declarations of types, and of their constructors and fields.
#pragma once

#include <utility>

#include "quote/detail/ocaml/print/type.hpp"

namespace quote::ocaml::detail {

// Constructors and fields

inline void Printer::print(const ConstructorDecl& it, Position at) {
    if (!it.arguments && !it.result && !it.attributes) return constructor_name(it.name);
    if (it.attributes) out_.align(Breaks::as_needed, 2);
    out_.align(Breaks::together, 2);
    constructor_name(it.name);
    if (it.result || it.arguments) text(it.result ? " :" : " of");
    if (it.variables) {
        check_release();
        text(" ");
        binders(it.variables);
    }
    if (it.arguments.is<RecordBody>()) {
        text(" ");
        child(it, it.arguments.front(), at, {Stance::docked});
    } else if (it.arguments) {
        out_.space();
        product(it, it.arguments);
    }
    if (it.result) {
        out_.space();
        if (it.arguments) text("-> ");
        child(it, it.result, at);
    }
    out_.close();
    attributes(it.attributes);
    if (it.attributes) out_.close();
}

inline void Printer::print(const Rebind& it, Position /*at*/) {
    out_.align(Breaks::as_needed, 2);
    constructor_name(it.name);
    text(" =");
    out_.space();
    path(it.path);
    attributes(it.attributes);
    out_.close();
}

inline void Printer::print(const TagRow& it, Position at) {
    out_.align(Breaks::together, 0);
    text("`");
    name(it.tag);
    if (it.types) text(" of");
    for (const Type& each : it.types) {
        out_.space();
        if (!is_first_of(it.types, each) || it.also_constant) text("& ");
        child(it, each, at);
    }
    attributes(it.attributes);
    out_.close();
}

inline void Printer::print(const InheritedRow& it, Position at) { child(it, it.type, at); }

/// In a record, its attributes follow its semicolon.
inline void Printer::print(const FieldDecl& it, Position at) {
    const Terminator ending = std::exchange(terminator_, Terminator::none);
    out_.align(Breaks::as_needed, 2);
    if (it.is_mutable) text("mutable ");
    name(it.name);
    child_after(" :", it, it.type, at);
    out_.close();
    terminator_ = ending;
    terminate();
    if (!it.attributes) return;
    out_.fill(4);
    out_.align(Breaks::together, 0);
    separated(it.attributes, "", [&](const Ref& each) { write<Sort::attribute>(each, {}); });
    out_.close();
}

// Bodies

/// In the box of its declaration.
inline void Printer::print(const VariantBody& it, Position at) {
    it.constructors ? barred(it, it.constructors, Spacing::declarations, at) : text(" |");
}

inline void Printer::print(const RecordBody& it, Position at) {
    bracketed("{", "}", at, [&] { semicolon_list(it, it.fields, Spacing::declarations); });
}

inline void Printer::print(const ExtensibleBody& /*it*/, Position /*at*/) { text(".."); }

inline void Printer::print(const ExternalBody& it, Position /*at*/) {
    check_release();
    text("external ");
    string_literal(it.name.chars());
}

// Declarations

inline void Printer::print(const Variance& it, Position at) {
    check_release();
    text(it.marks.chars());
    undirected_child(it, it.parameter, at);
}

inline void Printer::print(const TypeConstraint& it, Position at) {
    child(it, it.left, at);
    text(" = ");
    child(it, it.right, at);
}

template <class Node>
void Printer::type_constraints(const Node& it) {
    for (const auto& each : it.constraints) {
        out_.space();
        text("constraint ");
        child(it, each, delimited);
    }
}

inline void Printer::print(const TypeDeclaration& it, Position at) {
    open_item(it.attributes, Breaks::together);
    if (it.equation) out_.align(Breaks::together, 6);
    const std::string_view binder = heading().binder;
    type_arguments(it, it.parameters);
    name(it.name);
    if (it.equation) {
        child_after(binder, it, it.equation, at);
        out_.close();
    }
    if (it.body) {
        text(it.equation ? " =" : binder);
        if (it.is_private) text(" private");
        const bool is_docked = is_any<RecordBody, ExtensibleBody>(it.body);
        if (!it.body.is<VariantBody>()) is_docked ? text(" ") : out_.space();
        child(it, it.body, at, {is_docked ? Stance::docked : Stance::plain});
    }
    type_constraints(it);
    close_item(it.attributes);
}

} // namespace quote::ocaml::detail
