// Declarations of types and of their constructors.
#pragma once

#include "quote/detail/ocaml/print/type.hpp"

namespace quote::ocaml::detail {

inline constexpr int bar_width = 2;

inline void Printer::constructor_declaration(const Ref& node) {
    enter(node);
    if (is_any<InheritedRow>(node)) return type(node.fields()[0]);
    const auto* it = node_cast<ConstructorDecl>(node);
    if (it != nullptr && !it->arguments && !it->result && !it->attributes)
        return constructor_name(it->name);

    out_.align(Breaks::as_needed, 2);
    if (it != nullptr) {
        constructor_name(it->name);
        text(it->result ? " :" : it->arguments ? " of" : "");
        if (it->variables) {
            require(node, {4, 14}, "naming a constructor's type variables");
            text(" ");
            binders(it->variables);
        }
        if (it->arguments.is<RecordBody>()) {
            out_.hug();
            type_body(it->arguments, bar_width);
        } else if (it->arguments) {
            out_.space();
            product(it->arguments);
        }
        if (it->result) {
            out_.space();
            text(it->arguments ? "-> " : "");
            type(it->result, TypeLevel::atom);
        }
    } else if (const auto* row = node_cast<TagRow>(node)) {
        text("`");
        name(row->tag);
        text(row->types ? " of" : "");
        for (const Ref& each : row->types) {
            out_.space();
            text(&each != &row->types.front().ref() || row->also_constant ? "& " : "");
            type(each, TypeLevel::alias);
        }
    } else {
        constructor_name(node.fields()[0]);
        text(" =");
        out_.space();
        path(node.fields()[1], &Printer::constructor_name);
    }
    attributes(node.fields().back());
    out_.close();
}

/// In the box that is open.
inline void Printer::constructors(const Ref& run) {
    barred(run, Spacing::declarations,
           [&](const Ref& each, bool /*is_last*/) { constructor_declaration(each); });
}

inline void Printer::type_body(const Ref& node, int indent) {
    if (is_any<ExtensibleBody>(node)) return text("..");
    if (!is_any<RecordBody>(node)) return type(node);
    bracketed(
        "{", "}",
        [&] {
            semicolon_list(node.fields()[0], Spacing::declarations, false,
                           [&](const Ref& each, bool /*is_last*/) { field_declaration(each); });
        },
        indent);
}

inline void Printer::type_constraints(const Ref& run) {
    for (const Ref& each : run.elements()) {
        out_.space();
        text("constraint ");
        type(each.fields()[0]);
        text(" = ");
        type(each.fields()[1]);
    }
}

inline void Printer::type_declaration(const Ref& node, std::string_view binder,
                                      FunctionRef<void()> head) {
    const auto& it = fields_of<TypeDeclaration>(node);
    const bool has_own_lines = is_any<RecordBody, TagsType, ObjectType>(it.body);
    out_.align(it.body.is<VariantBody>() ? Breaks::together : Breaks::as_needed, 2);
    head();
    type_arguments(it.parameters);
    name(it.name);
    if (it.equation) {
        text(binder);
        text(" ");
        type(it.equation);
    }
    if (it.body) {
        text(it.equation ? " =" : binder);
        text(it.is_private ? " private" : "");
    }
    if (it.body.is<VariantBody>()) {
        it.body.fields()[0] ? constructors(it.body.fields()[0]) : text(" |");
    } else if (it.body) {
        has_own_lines ? text(" ") : out_.space();
        type_body(it.body);
    }
    type_constraints(it.constraints);
    for (const Ref& each : it.attributes) {
        out_.space(-2);
        attribute("[@@", each);
    }
    out_.close();
}

} // namespace quote::ocaml::detail
