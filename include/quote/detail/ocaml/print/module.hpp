// Modules, their types, and the bindings of both.
#pragma once

#include "quote/detail/ocaml/print/declaration.hpp"

namespace quote::ocaml::detail {

/// After a keyword or a sign, in its box: `= struct` with the items below, or any other below.
template <class Child>
void Printer::module_part(const Child& part, Position at) {
    const bool is_docked = starts_with_block(part);
    is_docked ? text(" ") : out_.space();
    write<Child::sort>(part, at.in({is_docked ? Stance::docked : Stance::plain}));
}

// Modules

inline void Printer::print(const ModuleIdent& it, Position /*at*/) { path(it.path); }

inline void Printer::print(const Structure& it, Position at) {
    open_block("struct", at);
    close_block(it.items, Sort::str_item, at);
}

inline void Printer::print(const FunctorParameter& it, Position at) {
    if (!it.type) return text("()");
    if (!at.is_docked()) out_.align(Breaks::together, 2);
    text("(");
    module_name(it.name);
    text(" :");
    module_part(it.type, position_of(it, it.type, at));
    text(")");
    if (!at.is_docked()) out_.close();
}

inline void Printer::print(const Functor& it, Position at) {
    out_.align(Breaks::together, 2);
    text("functor");
    const Functor* last = &it;
    for (const Functor* link = &it; link != nullptr; link = link->body.as<Functor>()) {
        out_.space();
        child(*link, link->parameter, at);
        last = link;
    }
    out_.space();
    child_after("->", *last, last->body, at);
    out_.close();
}

/// Docked, it is `F (struct`. An application that is itself applied shares the box of the whole.
inline void Printer::print(const ModuleApply& it, Position at) {
    const bool has_box = !at.is_docked() && at.chain != level::application;
    if (has_box) out_.align(Breaks::together, 2);
    Position of_functor = position_of(it, it.functor, at);
    of_functor.chain = level::application;
    write<Sort::module_expr>(it.functor, of_functor);
    at.is_docked() ? text(" ") : out_.space();
    const bool has_brackets = is_any<TypedModule, Unpack>(it.argument);
    if (!has_brackets) text("(");
    if (it.argument) child(it, it.argument, at, {at.stance, has_brackets ? 0U : 1U});
    if (!has_brackets) text(")");
    if (has_box) out_.close();
}

inline void Printer::print(const TypedModule& it, Position at) {
    if (!at.is_docked()) out_.align(Breaks::together, 2);
    text("(");
    out_.cut();
    child(it, it.module, at);
    text(" :");
    out_.space(2);
    child(it, it.type, at);
    text(")");
    if (!at.is_docked()) out_.close();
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

inline void Printer::print(const Signature& it, Position at) {
    open_block("sig", at);
    close_block(it.items, Sort::sig_item, at);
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
    text(" ->");
    out_.open(Breaks::as_needed, 2);
    module_part(last->result, position_of(*last, last->result, at));
    out_.close();
}

inline void Printer::print(const TypeOf& it, Position at) {
    if (!at.is_docked()) out_.align(Breaks::together, 2);
    text("module type of");
    module_part(it.module, position_of(it, it.module, at));
    if (!at.is_docked()) out_.close();
}

inline void Printer::print(const With& it, Position at) {
    if (at.is_docked()) {
        child(it, it.type, at, {Stance::docked});
        out_.open(Breaks::together, 0);
    } else {
        out_.align(Breaks::together, 2);
        child(it, it.type, at);
    }
    for (const auto& each : it.constraints) {
        const bool is_first = is_first_of(it.constraints, each);
        at.is_docked() ? out_.newline(is_first ? 0 : 1) : out_.space(is_first ? 0 : 1);
        text(is_first ? "with " : "and ");
        child(it, each, at);
    }
    out_.close();
}

inline void Printer::print(const WithType& it, Position at) {
    out_.align(Breaks::together, 2 - static_cast<int>(std::string_view("with ").size()));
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

template <class Node>
bool is_docked_parameter(const Node& functor) {
    return is_any<Signature>(fields_of<FunctorParameter>(functor.parameter).type);
}

/// The only parameter is docked if it is a signature, and any others stand below the name.
template <class Node>
void Printer::functor_parameter(const Node& functor, bool is_only) {
    if (is_only && is_docked_parameter(functor)) {
        text(" ");
        out_.close();
        child(functor, functor.parameter, delimited, {Stance::docked});
        out_.open(Breaks::together, 0);
    } else {
        out_.space();
        child(functor, functor.parameter, delimited);
    }
}

inline void Printer::print(const ModuleDefinition& it, Position at) {
    const auto* first = it.module.as<Functor>();
    const bool has_one_parameter = first != nullptr && !first->body.is<Functor>();
    open_item(it.attributes);
    out_.align(Breaks::together, 4);
    heading();
    module_name(it.name);
    const ModuleExpr* body = &it.module;
    while (const auto* functor = body->as<Functor>()) {
        functor_parameter(*functor, has_one_parameter);
        body = &functor->body;
    }
    const auto* typed = body->as<TypedModule>();
    if (typed != nullptr) {
        out_.close();
        text(" :");
        module_part(typed->type, position_of(*typed, typed->type, at));
        body = &typed->module;
    }
    text(" =");
    const Position of_body = position_of(it, it.module, at);
    if (typed == nullptr && starts_with_block(*body)) {
        // Below a head of several lines, `struct` has a line of its own.
        has_one_parameter&& is_docked_parameter(*first) ? out_.newline() : out_.space(-4);
        out_.close();
        write<Sort::module_expr>(*body, of_body.in({Stance::docked}));
    } else {
        if (typed == nullptr) out_.close();
        module_part(*body, of_body);
    }
    close_item(it.attributes);
}

inline void Printer::print(const ModuleDeclaration& it, Position at) {
    const auto* first = as_written_functor(it.type);
    const bool has_one_parameter = first != nullptr && as_written_functor(first->result) == nullptr;
    open_item(it.attributes);
    out_.align(Breaks::together, 4);
    // A recursive declaration cannot take its parameters before the colon.
    const bool takes_parameters = !heading().is_recursive();
    module_name(it.name);
    const ModuleType* body = &it.type;
    while (const auto* functor = takes_parameters ? as_written_functor(*body) : nullptr) {
        functor_parameter(*functor, has_one_parameter);
        body = &functor->result;
    }
    out_.close();
    text(" :");
    module_part(*body, position_of(it, it.type, at));
    close_item(it.attributes);
}

} // namespace quote::ocaml::detail
