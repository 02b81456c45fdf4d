// Modules, their types, and the bindings of both.
#pragma once

#include "quote/detail/ocaml/print/declaration.hpp"

namespace quote::ocaml::detail {

// Modules

inline void Printer::print(const ModuleIdent& it, Position /*at*/) { path(it.path); }

inline void Printer::print(const Structure& it, Position /*at*/) {
    open_block("struct");
    close_block(it.items, Sort::str_item);
}

inline void Printer::print(const FunctorParameter& it, Position at) {
    if (!it.type) return text("()");
    text("(");
    module_name(it.name);
    text(" : ");
    child(it, it.type, at);
    text(")");
}

inline void Printer::print(const Functor& it, Position at) {
    text("functor");
    const Functor* last = &it;
    for (const Functor* link = &it; link != nullptr; link = link->body.as<Functor>()) {
        text(" ");
        child(*link, link->parameter, at);
        last = link;
    }
    text(" -> ");
    child(*last, last->body, at);
}

inline void Printer::print(const ModuleApply& it, Position at) {
    out_.open(Breaks::as_needed, 2);
    child(it, it.functor, at);
    out_.hug();
    const bool has_brackets = is_any<TypedModule, Unpack>(it.argument);
    if (!has_brackets) text("(");
    if (it.argument) child(it, it.argument, at);
    if (!has_brackets) text(")");
    out_.close();
}

inline void Printer::print(const TypedModule& it, Position at) {
    text("(");
    child(it, it.module, at);
    text(" : ");
    child(it, it.type, at);
    text(")");
}

inline void Printer::print(const Unpack& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    text("(val ");
    child(it, it.value, at);
    child_after(" :", it, it.type, at);
    child_after(" :>", it, it.coercion, at);
    text(")");
    out_.close();
}

// Module types

inline void Printer::print(const ModuleTypeIdent& it, Position /*at*/) { path(it.path); }

inline void Printer::print(const Signature& it, Position /*at*/) {
    open_block("sig");
    close_block(it.items, Sort::sig_item);
}

/// The fields of `type` if it is a FunctorType whose parameter can follow that of another.
inline const FunctorType* as_written_functor(const ModuleType& type) {
    const auto* it = type.as<FunctorType>();
    return it != nullptr && has_written_parameter(*it) ? it : nullptr;
}

inline void Printer::print(const FunctorType& it, Position at) {
    const FunctorType* last = &it;
    if (has_written_parameter(it)) {
        text("functor");
        for (const auto* link = &it; link != nullptr; link = as_written_functor(link->result)) {
            text(" ");
            child(*link, link->parameter, at);
            last = link;
        }
    } else {
        const auto& parameter = fields_of<FunctorParameter>(it.parameter);
        child(parameter, parameter.type, position_of(it, it.parameter, at));
    }
    text(" -> ");
    child(*last, last->result, at);
}

inline void Printer::print(const TypeOf& it, Position at) {
    text("module type of ");
    child(it, it.module, at);
}

inline void Printer::print(const With& it, Position at) {
    out_.open(Breaks::together, 2);
    child(it, it.type, at);
    for (const auto& each : it.constraints) {
        out_.space();
        text(is_first_of(it.constraints, each) ? "with " : "and ");
        child(it, each, at);
    }
    out_.close();
}

inline void Printer::print(const WithType& it, Position at) {
    out_.open(Breaks::as_needed, 2);
    text("type ");
    type_arguments(it, it.parameters);
    path(it.path);
    text(it.substitutes ? " :=" : " =");
    if (it.is_private) text(" private");
    out_.space();
    child(it, it.type, at);
    type_constraints(it);
    out_.close();
}

inline void Printer::print(const WithModule& it, Position /*at*/) {
    out_.open(Breaks::as_needed, 2);
    text("module ");
    path(it.path);
    text(it.substitutes ? " := " : " = ");
    path(it.module);
    out_.close();
}

inline void Printer::print(const WithModuleType& it, Position at) {
    out_.open(Breaks::as_needed, 2);
    text("module type ");
    path(it.path);
    text(it.substitutes ? " := " : " = ");
    child(it, it.type, at);
    out_.close();
}

// Bindings. What is left of a functor once its parameters follow the name takes its place.

inline void Printer::print(const ModuleDefinition& it, Position at) {
    out_.open(Breaks::as_needed, 2);
    heading();
    module_name(it.name);
    const ModuleExpr* body = &it.module;
    while (const auto* functor = body->as<Functor>()) {
        out_.hug(2);
        child(*functor, functor->parameter, at);
        body = &functor->body;
    }
    if (const auto* typed = body->as<TypedModule>()) {
        text(" :");
        out_.hug();
        child(*typed, typed->type, at);
        body = &typed->module;
    }
    text(" =");
    out_.hug();
    write<Sort::module_expr>(*body, position_of(it, it.module, at));
    close_item(it.attributes);
}

inline void Printer::print(const ModuleDeclaration& it, Position at) {
    out_.open(Breaks::as_needed, 2);
    // A recursive declaration cannot take its parameters before the colon.
    const bool takes_parameters = !heading().is_recursive();
    module_name(it.name);
    const ModuleType* body = &it.type;
    while (const auto* functor = takes_parameters ? as_written_functor(*body) : nullptr) {
        out_.hug(2);
        child(*functor, functor->parameter, at);
        body = &functor->result;
    }
    text(" :");
    out_.hug();
    write<Sort::module_type>(*body, position_of(it, it.type, at));
    close_item(it.attributes);
}

} // namespace quote::ocaml::detail
