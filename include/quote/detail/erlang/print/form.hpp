#pragma once

#include "quote/detail/erlang/print/data.hpp"

namespace quote::erlang::detail {

inline void Printer::attribute(const Attribute& node) {
    const std::string_view word = node.name.chars();
    text("-");
    is_one_of(word, "if", "else") ? text(word) : name(node.name);
    if (!node.arguments) return;
    if (is_one_of(word, "doc", "moduledoc") && is_any<String, Map, Atom>(node.arguments)) {
        return value_after("", node.arguments);
    }
    enclosed("(", node.arguments, ")");
}

inline void Printer::record_definition(const RecordDefinition& node) {
    text(node.native ? "-record #" : "-record(");
    name(node.name);
    enclosed(node.native ? "{" : ", {", node.fields, node.native ? "}" : "})", &Printer::field);
}

inline void Printer::spec(const Spec& node) {
    text("-");
    text(node.keyword.chars());
    text(" ");
    if (node.module) {
        name(node.module);
        text(":");
    }
    name(node.name);
    if (node.signatures.size() == 1 && !has_comment_before(node.signatures)) {
        return separated(node.signatures, ";", &Printer::signature);
    }
    open(Breaks::together);
    newline();
    separated(node.signatures, ";", &Printer::signature);
    close();
}

inline void Printer::form(const Ref& node) {
    require_syntax(node, options_.version);
    switch (node.kind()) {
        case kind_of<Function>: clauses(fields_of<Function>(node).clauses); break;
        case kind_of<Attribute>: attribute(fields_of<Attribute>(node)); break;
        case kind_of<RecordDefinition>: record_definition(fields_of<RecordDefinition>(node)); break;
        case kind_of<Spec>: spec(fields_of<Spec>(node)); break;
        case kind_of<Define>: define(fields_of<Define>(node)); break;
        case kind_of<MacroForm>: expr(fields_of<MacroForm>(node).use); break;
        case kind_of<TypeDefinition>: {
            const auto& definition = fields_of<TypeDefinition>(node);
            text(formatted("-{} ", definition.keyword.chars()));
            name(definition.name);
            enclosed("(", definition.parameters, ")", &Printer::type_element);
            value_after(" ::", definition.type, &Printer::type_element);
            break;
        }
        default: return macro_syntax(node);
    }
    text(".");
}

/// Whether two forms belong together, with no blank line between them.
inline bool go_together(const Ref& first, const Ref& second) {
    const std::string_view before = attribute_name(first);
    const std::string_view after = attribute_name(second);
    if (is_one_of(before, "doc", "if", "ifdef", "ifndef", "elif", "else") ||
        is_one_of(after, "elif", "else", "endif")) {
        return true;
    }
    if (const auto* spec = node_cast<Spec>(first)) {
        return is_any<Function>(second) && spec->keyword.chars() == "spec";
    }
    if (has_comment_before(second)) return false;
    if (is_any<Define>(first)) return is_any<Define>(second);
    if (before == "module") {
        return is_one_of(after, "feature", "moduledoc", "behaviour", "behavior");
    }
    return !before.empty() && !after.empty() && before != "endif" &&
           !is_one_of(after, "doc", "if", "ifdef", "ifndef") &&
           before.starts_with("export") == after.starts_with("export");
}

/// Before OTP 27 a module must ask for `maybe`.
inline void Printer::note_features(const Ref& form) {
    const std::string_view word = attribute_name(form);
    if (word == "module") lacks_maybe_ = options_.version.otp < 27;
    if (word != "feature") return;
    const Exprs& arguments = fields_of<Attribute>(form).arguments;
    if (is_atom(arguments[0], "maybe_expr")) lacks_maybe_ = is_atom(arguments[1], "disable");
}

inline bool is_plain_file_attribute(const Ref& form) {
    if (attribute_name(form) != "file") return false;
    const Exprs& arguments = fields_of<Attribute>(form).arguments;
    return is_any<String>(arguments[0]) && is_any<Integer>(arguments[1]);
}

inline void Printer::forms(std::span<const Ref> run) {
    for (const Ref& node : run) {
        if (node.kind() == kinds::comment) {
            comment(node);
            out_.newline();
            continue;
        }
        if (options_.line_directives && is_plain_file_attribute(node)) {
            follow_file_attribute(node);
            continue;
        }
        if (&node != run.data() && !go_together((&node)[-1], node)) out_.newline();
        comments_before(node);
        if (options_.line_directives) direct(node);
        form(node);
        follows_lines_ = false;
        comments_after(node);
        newline();
        note_features(node);
    }
}

} // namespace quote::erlang::detail
