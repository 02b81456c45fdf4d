// Type expressions.
#pragma once

#include "quote/detail/ocaml/print/common.hpp"
#include "quote/detail/ocaml/print/list.hpp"
#include "quote/detail/ocaml/print/patt.hpp"

namespace quote::ocaml::detail {

// Names

/// `'a'` would be a character, so that variable is written `' a'`.
inline void Printer::type_variable(const Ref& word) {
    text(byte_at(word.chars(), 1) == '\'' ? "' " : "'");
    name(word);
}

/// With the break before the name that they go with, in the box that is open.
template <class Parent, class Run>
void Printer::type_arguments(const Parent& parent, const Run& run) {
    if (!run) return;
    if (run.size() == 1) {
        child(parent, run.front(), delimited);
    } else {
        text("(");
        open_padded(Position{}.in_parentheses(), 2);
        separated(run, ",", [&](const auto& each) { this->child(parent, each, delimited); });
        close_padded(Position{}.in_parentheses());
        text(")");
    }
    Among<Parent, NamedType> ? out_.space() : text(" ");
}

inline void Printer::print(const AnyType& /*it*/, Position /*at*/) { text("_"); }

inline void Printer::print(const TypeVariable& it, Position /*at*/) { type_variable(it.name); }

inline void Printer::print(const NamedType& it, Position /*at*/) {
    if (!it.arguments) return path(it.path);
    out_.align(Breaks::together, 0);
    type_arguments(it, it.arguments);
    path(it.path);
    out_.close();
}

inline void Printer::print(const SubclassType& it, Position /*at*/) {
    type_arguments(it, it.arguments);
    text("#");
    path(it.path);
}

// Operators

/// Of an Arrow, a PolymorphicArrow or a ClassArrow, with the arrow.
template <class Node>
void Printer::arrow_argument(const Node& it) {
    const Spacing spacing = Among<Node, ClassArrow> ? Spacing::code : Spacing::argument;
    comments_before(it.argument, spacing);
    if (it.label) {
        out_.align(Breaks::as_needed, 2);
        if (it.optional) text("?");
        name(it.label);
        text(":");
        out_.cut();
    }
    if (Among<Node, PolymorphicArrow>) text("(");
    child(it, it.argument, delimited);
    if (Among<Node, PolymorphicArrow>) text(")");
    if (it.label) out_.close();
    comments_after(it.argument, spacing);
    text(" ->");
    out_.space();
}

inline void Printer::arrow_argument(const ModularArrow& it) {
    if (it.label) {
        name(it.label);
        text(":");
    }
    out_.align(Breaks::as_needed, 2);
    text("(module ");
    name(it.name);
    child_after(" :", it, it.type, delimited);
    text(") ->");
    out_.close();
    out_.space();
}

/// A chain of arrows of any kind, in one box.
template <class Node>
void Printer::arrows(const Node& first, Position at) {
    open_at(at, Breaks::together, 0);
    arrow_argument(first);
    const Type* rest = &first.result;
    const auto goes_on = [&](const auto* link) {
        if (link == nullptr) return false;
        if (rest->kind() != kind_of<Arrow>) require_syntax(*rest, options_.version);
        arrow_argument(*link);
        rest = &link->result;
        return true;
    };
    while (goes_on(link_in<Arrow>(*rest)) || goes_on(link_in<PolymorphicArrow>(*rest)) ||
           goes_on(link_in<ModularArrow>(*rest))) {
    }
    write<Sort::ctyp>(*rest, {{level::arrow}, Sort::ctyp});
    out_.close();
}

inline void Printer::print(const Arrow& it, Position at) { arrows(it, at); }

inline void Printer::print(const PolymorphicArrow& it, Position at) {
    check_release();
    arrows(it, at);
}

inline void Printer::print(const ModularArrow& it, Position at) {
    check_release();
    arrows(it, at);
}

template <class Parent, class Run>
void Printer::product(const Parent& parent, const Run& run, Position at) {
    if (run.size() == 1) return child(parent, run.front(), delimited);
    open_at(at, Breaks::together, 0);
    for (const auto& each : run) {
        if (!is_first_of(run, each)) {
            out_.space();
            text("* ");
        }
        child(parent, each, delimited);
    }
    out_.close();
}

inline void Printer::print(const TupleType& it, Position at) { product(it, it.elements, at); }

inline void Printer::print(const LabelledTupleType& it, Position at) {
    check_release();
    product(it, it.elements, at);
}

inline void Printer::print(const LabelledType& it, Position at) {
    name(it.label);
    text(":");
    child(it, it.type, at);
}

inline void Printer::print(const AliasType& it, Position at) {
    child(it, it.type, at);
    text(" as ");
    type_variable(it.name);
}

// Brackets

inline void Printer::print(const ObjectType& it, Position at) {
    if (!it.methods) return text(it.open ? "< .. >" : "< >");
    out_.align(Breaks::together, 0);
    text("< ");
    for (const auto& method : it.methods) {
        const bool is_first = is_first_of(it.methods, method);
        if (!is_first) out_.space();
        comments_before(method, Spacing::declarations);
        if (!is_first) text("; ");
        child(it, method, at);
        comments_after(method, Spacing::declarations);
    }
    if (it.open) {
        out_.space();
        text("; ..");
    }
    out_.hug();
    text(">");
    out_.close();
}

inline void Printer::print(const TagsType& it, Position at) {
    if (!it.rows) return text("[> ]");
    // A lone type needs its bar. An attribute on a type is read as the type's, up to the next bar.
    const bool needs_bar = it.opener.chars() == "[" && it.rows.is<InheritedRow>();
    out_.align(Breaks::together, 0);
    text(it.opener.chars());
    for (const auto& row : it.rows) {
        const bool is_first = is_first_of(it.rows, row);
        is_first ? text(" ") : out_.space();
        comments_before(row, Spacing::declarations);
        if (!is_first || needs_bar) text("| ");
        child(it, row, at);
        comments_after(row, Spacing::declarations);
    }
    if (it.present) {
        out_.space();
        text(">");
    }
    for (const AnyName& tag : it.present) {
        text(" `");
        name(tag);
    }
    out_.hug();
    text("]");
    out_.close();
}

inline void Printer::print(const PackageType& it, Position at) {
    text("(module ");
    child(it, it.type, at);
    text(")");
}

inline void Printer::print(const OpenType& it, Position at) {
    check_release();
    const bool has_brackets = is_any<TagsType, PackageType>(it.type);
    path(it.module);
    text(has_brackets ? "." : ".(");
    child(it, it.type, at);
    if (!has_brackets) text(")");
}

// Schemes

/// `'a 'b.`
inline void Printer::binders(const List<TypeVariableName>& run) {
    for (const TypeVariableName& each : run) {
        if (!is_first_of(run, each)) text(" ");
        type_variable(each);
    }
    text(".");
}

inline void Printer::print(const Polymorphic& it, Position at) {
    out_.align(Breaks::as_needed, 0);
    binders(it.variables);
    out_.space();
    child(it, it.type, at);
    out_.close();
}

inline void Printer::print(const LocallyAbstract& it, Position at) {
    if (!at.is_docked()) out_.align(Breaks::as_needed, 0);
    text("type");
    names(it.names);
    child_after(".", it, it.type, at);
    if (!at.is_docked()) out_.close();
}

} // namespace quote::ocaml::detail
