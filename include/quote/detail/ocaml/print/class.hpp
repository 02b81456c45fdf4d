// Objects, classes, their types, and the declarations of both.
#pragma once

#include "quote/detail/ocaml/print/binding.hpp"
#include "quote/detail/ocaml/print/infix.hpp"
#include "quote/detail/ocaml/print/type.hpp"

namespace quote::ocaml::detail {

/// The part that a type starts with, or null if it starts with a token of its own.
inline const Ref* leading_type(const Ref& type) {
    const auto only = [](const List<Type>& run) {
        return run.size() == 1 ? &run.front().ref() : nullptr;
    };
    if (const auto* it = node_cast<NamedType>(type)) return only(it->arguments);
    if (const auto* it = node_cast<SubclassType>(type)) return only(it->arguments);
    if (const auto* it = node_cast<AliasType>(type)) return &it->type.ref();
    if (const auto* it = node_cast<Arrow>(type)) return &it->argument.ref();
    if (const auto* it = node_cast<TupleType>(type)) return &it->elements.front().ref();
    if (const auto* it = node_cast<LabelledTupleType>(type)) return &it->elements.front().ref();
    if (const auto* it = node_cast<AttributedType>(type)) return &it->inner.ref();
    return nullptr;
}

/// `[a, b] `, before a class's name.
template <class Parent, class Run>
void Printer::class_arguments(const Parent& parent, const Run& run) {
    if (!run) return;
    const Ref* first = &run.front().ref();
    while (const Ref* inner = leading_type(*first)) first = inner;
    // The spaces keep `[ < > ]` from being read as `[<` and `>]`.
    const bool is_spaced = is_any<ObjectType>(*first);
    text(is_spaced ? "[ " : "[");
    out_.align(Breaks::last_resort, 0);
    separated(run, ",", [&](const auto& each) { this->child(parent, each, delimited); });
    text(is_spaced || out_.last() == '>' ? " ]" : "]");
    out_.close();
    out_.fill();
}

template <Among<ClassIdent, ClassTypeIdent> Node>
void Printer::print(const Node& it, Position /*at*/) {
    out_.align(Breaks::as_needed, 0);
    class_arguments(it, it.arguments);
    path(it.path);
    out_.close();
}

// Classes

template <Among<Object, ClassStructure> Node>
void Printer::print(const Node& it, Position at) {
    open_block("object", at);
    if (it.self) {
        text(" (");
        enclosed_pattern(it, it.self);
        text(")");
    }
    close_block(it.items, Sort::class_str_item, at);
}

inline void Printer::print(const ClassFun& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    text("fun");
    parameters(it, it.parameters);
    text(" ->");
    out_.space();
    child(it, it.body, at);
    out_.close();
}

inline void Printer::print(const ClassApply& it, Position at) {
    out_.align(Breaks::together, 2);
    child(it, it.function, at);
    arguments(it, it.function, {it.arguments.begin(), it.arguments.end()});
    out_.close();
}

inline void Printer::print(const ClassLet& it, Position at) {
    out_.align(Breaks::together, 0);
    local_bindings(it);
    out_.newline();
    child(it, it.body, at);
    out_.close();
}

inline void Printer::print(const ClassOpen& it, Position at) {
    out_.align(Breaks::together, 0);
    text(it.overrides ? "let open! " : "let open ");
    path(it.module);
    text(" in");
    out_.newline();
    child(it, it.body, at);
    out_.close();
}

inline void Printer::print(const TypedClass& it, Position at) {
    text("(");
    child(it, it.value, at);
    text(" : ");
    child(it, it.type, at);
    text(")");
}

// Class types

inline void Printer::print(const ClassSignature& it, Position at) {
    open_block("object", at);
    if (it.self) {
        text(" (");
        child(it, it.self, at);
        text(")");
    }
    close_block(it.items, Sort::class_sig_item, at);
}

inline void Printer::print(const ClassArrow& it, Position at) {
    out_.align(Breaks::together, 0);
    arrow_argument(it);
    child(it, it.result, at);
    out_.close();
}

inline void Printer::print(const ClassTypeOpen& it, Position at) {
    keyword(it.overrides ? "let open!" : "let open");
    text(" ");
    path(it.module);
    text(" in ");
    child(it, it.body, at);
}

// Declarations

/// Up to the name. It opens the boxes of the whole and the head.
template <class Node>
Heading Printer::class_head(const Node& it) {
    open_item(it.attributes);
    out_.align(Breaks::as_needed, 2);
    const Heading given = heading();
    if (it.is_virtual) text("virtual ");
    class_arguments(it, it.parameters);
    name(it.name);
    return given;
}

inline void Printer::print(const ClassDeclaration& it, Position at) {
    class_head(it);
    const ClassExpr* body = &it.value;
    if (const auto* function = body->as<ClassFun>()) {
        parameters(*function, function->parameters);
        body = &function->body;
    }
    if (const auto* typed = body->as<TypedClass>()) {
        text(" :");
        out_.hug();
        child(*typed, typed->type, at);
        body = &typed->value;
    }
    text(" =");
    out_.close();
    out_.space();
    write<Sort::class_expr>(*body, position_of(it, it.value, at));
    close_item(it.attributes);
}

inline void Printer::print(const ClassSpecification& it, Position at) {
    const Heading given = class_head(it);
    text(given.keyword.empty() ? " :" : given.binder);
    out_.close();
    const bool is_docked = it.type.is<ClassSignature>();
    is_docked ? text(" ") : out_.space();
    child(it, it.type, at, {is_docked ? Stance::docked : Stance::plain});
    close_item(it.attributes);
}

} // namespace quote::ocaml::detail
