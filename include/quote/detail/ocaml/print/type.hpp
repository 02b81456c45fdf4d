#pragma once

#include "quote/detail/ocaml/print/strength.hpp"

namespace quote::ocaml::detail {

inline void Printer::type(const Ref& node, TypeLevel least) {
    enter(node);
    if (is_any<Polymorphic, LocallyAbstract>(node)) {
        out_.align(Breaks::as_needed, 0);
        if (is_any<Polymorphic>(node)) {
            binders(node.fields()[0]);
        } else {
            text("type");
            for (const Ref& each : node.fields()[0].elements()) {
                text(" ");
                name(each);
            }
            text(".");
        }
        out_.space();
        type(node.fields()[1], least);
        return out_.close();
    }
    if (type_level(node) >= least) return bare_type(node);
    text("(");
    bare_type(node);
    text(")");
}

inline void Printer::bare_type(const Ref& node) {
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<AnyType>: return text("_");
        case kind_of<TypeVariable>: return type_variable(fields[0]);
        case kind_of<NamedType>: type_arguments(fields[0]); return path(fields[1]);
        case kind_of<SubclassType>:
            type_arguments(fields[0]);
            text("#");
            return path(fields[1]);
        case kind_of<Variance>: text(fields[0].chars()); return bare_type(fields[1]);
        case kind_of<Arrow>: {
            out_.align(Breaks::together, 0);
            const Ref* rest = &node;
            for (; is_any<Arrow>(*rest); rest = &rest->fields()[3]) arrow_argument(*rest);
            type(*rest, TypeLevel::arrow);
            return out_.close();
        }
        case kind_of<TupleType>: return product(fields[0]);
        case kind_of<AliasType>:
            type(fields[0], TypeLevel::alias);
            text(" as ");
            return type_variable(fields[1]);
        case kind_of<ObjectType>:
            if (!fields[0]) return text(fields[1] ? "< .. >" : "< >");
            return bracketed("<", ">", [&] {
                semicolon_list(fields[0], Spacing::declarations, bool(fields[1]),
                               [&](const Ref& each, bool /*is_last*/) { field_declaration(each); });
                if (fields[1]) {
                    out_.space();
                    text("..");
                }
            });
        case kind_of<TagsType>: return tags_type(fields_of<TagsType>(node));
        case kind_of<PackageType>:
            text("(module ");
            module_type(fields[0]);
            return text(")");
        case kind_of<OpenType>:
            require(node, {5, 2}, "opening a module in a type");
            path(fields[0]);
            text(".");
            if (is_any<TagsType, PackageType>(fields[1])) return type(fields[1]);
            text("(");
            type(fields[1]);
            return text(")");
        case kind_of<AttributedType>:
            out_.align(Breaks::as_needed, 0);
            type(fields[0]);
            attributes(fields[1]);
            return out_.close();
        default:
            if (!literal(node)) fragment(node);
    }
}

inline void Printer::product(const Ref& run) {
    out_.align(Breaks::as_needed, 0);
    for (const Ref& part : run.elements()) {
        if (&part != run.elements().data()) {
            out_.space();
            text("* ");
        }
        type(part, TypeLevel::atom);
    }
    out_.close();
}

/// `'a'` would be a character, so that variable is written `' a'`.
inline void Printer::type_variable(const Ref& word) {
    text(byte_at(word.chars(), 1) == '\'' ? "' " : "'");
    name(word);
}

inline void Printer::binders(const Ref& run) {
    separated(
        run, [&](const Ref& each) { type_variable(each); }, [&] { text(" "); });
    text(".");
}

/// With the space before the name that they go with.
inline void Printer::type_arguments(const Ref& run) {
    if (!run) return;
    if (run.elements().size() == 1) {
        type(run, TypeLevel::atom);
        return text(" ");
    }
    out_.align(Breaks::as_needed, 1);
    text("(");
    separated(run, ",", [&](const Ref& each) { type(each); });
    text(") ");
    out_.close();
}

/// Of an Arrow or a ClassArrow, with the arrow.
inline void Printer::arrow_argument(const Ref& node) {
    const auto fields = node.fields();
    if (fields[1]) {
        text(fields[0] ? "?" : "");
        name(fields[1]);
        text(":");
    }
    type(fields[2], TypeLevel::tuple);
    text(" ->");
    out_.space();
}

inline void Printer::tags_type(const TagsType& it) {
    if (!it.rows) return text("[> ]");
    // A lone type needs its bar. An attribute on a type is read as the type's, up to the next bar.
    const bool needs_bar = it.opener.chars() == "[" && it.rows.is<InheritedRow>();
    out_.open(Breaks::together, 2);
    text(it.opener.chars());
    if (needs_bar) {
        text(" | ");
        constructor_declaration(it.rows);
    } else {
        constructors(it.rows);
    }
    if (it.present) {
        out_.space();
        text(">");
    }
    for (const Ref& tag : it.present) {
        text(" `");
        name(tag);
    }
    out_.space(-2);
    text("]");
    out_.close();
}

inline void Printer::field_declaration(const Ref& node) {
    const auto* it = node_cast<FieldDecl>(node);
    if (it == nullptr) return type(node.fields()[0], TypeLevel::atom);
    enter(node);
    out_.align(Breaks::as_needed, 2);
    text(it->is_mutable ? "mutable " : "");
    name(it->name);
    text(" :");
    out_.space();
    type(it->type, TypeLevel::alias);
    attributes(it->attributes);
    out_.close();
}

} // namespace quote::ocaml::detail
