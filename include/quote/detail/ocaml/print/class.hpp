// Objects, classes, their types, and the declarations of both.
#pragma once

#include "quote/detail/ocaml/print/binding.hpp"
#include "quote/detail/ocaml/print/expr.hpp"
#include "quote/detail/ocaml/print/type.hpp"

namespace quote::ocaml::detail {

inline bool may_start_with_angle(const Ref& type) {
    if (const auto* named = node_cast<NamedType>(type)) return static_cast<bool>(named->arguments);
    return is_any<ObjectType, AliasType, Arrow, TupleType, SubclassType, AttributedType>(type);
}

/// `[a, b] `, before a class's name.
template <class Parent, class Run>
void Printer::class_arguments(const Parent& parent, const Run& run) {
    if (!run) return;
    // The spaces keep `[ < > ]` from being read as `[<` and `>]`.
    const bool is_spaced = may_start_with_angle(run.front());
    text(is_spaced ? "[ " : "[");
    for (const auto& each : run) {
        if (!is_first_of(run, each)) text(", ");
        child(parent, each, delimited);
    }
    text(is_spaced || out_.last() == '>' ? " ] " : "] ");
}

template <Among<ClassIdent, ClassTypeIdent> Node>
void Printer::print(const Node& it, Position /*at*/) {
    class_arguments(it, it.arguments);
    path(it.path);
}

// Classes

template <Among<Object, ClassStructure> Node>
void Printer::print(const Node& it, Position /*at*/) {
    open_block("object");
    if (it.self) {
        text(" (");
        enclosed_pattern(it, it.self);
        text(")");
    }
    close_block(it.items, Sort::class_str_item);
}

inline void Printer::print(const ClassFun& it, Position at) {
    out_.open(Breaks::as_needed, 2);
    text("fun");
    parameters(it, it.parameters);
    text(" ->");
    out_.hug();
    child(it, it.body, at);
    out_.close();
}

inline void Printer::print(const ClassApply& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    child(it, it.function, at);
    arguments(it, it.arguments, at);
    out_.close();
}

/// It closes the boxes of the definition and the whole.
template <class Node>
void Printer::class_let_body(const Node& it, Context whole) {
    out_.space();
    text("in");
    out_.close();
    out_.space();
    child(it, it.body, whole);
    out_.close();
}

inline void Printer::print(const ClassLet& it, Position at) {
    out_.align(Breaks::together, 0);
    out_.align(Breaks::together, 0);
    joined(it, it.bindings, {"let", it.recursive ? " rec" : ""}, Spacing::code);
    class_let_body(it, at);
}

inline void Printer::print(const ClassOpen& it, Position at) {
    out_.align(Breaks::together, 0);
    out_.align(Breaks::together, 0);
    text(it.overrides ? "let open! " : "let open ");
    path(it.module);
    class_let_body(it, at);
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
    open_block("object");
    if (it.self) {
        text(" (");
        child(it, it.self, at);
        text(")");
    }
    close_block(it.items, Sort::class_sig_item);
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
    out_.align(Breaks::as_needed, 2);
    out_.open(Breaks::as_needed, 4);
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
    body->is<ClassStructure>() ? out_.hug() : out_.space();
    write<Sort::class_expr>(*body, position_of(it, it.value, at));
    close_item(it.attributes);
}

inline void Printer::print(const ClassSpecification& it, Position at) {
    const Heading given = class_head(it);
    text(given.keyword.empty() ? " :" : given.binder);
    out_.close();
    it.type.is<ClassSignature>() ? out_.hug() : out_.space();
    child(it, it.type, at);
    close_item(it.attributes);
}

} // namespace quote::ocaml::detail
