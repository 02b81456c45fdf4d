#pragma once

#include "quote/detail/ocaml/print/comment.hpp"
#include "quote/detail/ocaml/print/item.hpp"
#include "quote/detail/ocaml/print/patt.hpp"
#include "quote/ocaml/print.hpp"

namespace quote::ocaml {
namespace detail {

/// For what only a template holds.
inline void Printer::fragment(const Ref& node) {
    throw Error(node.location(), "this is a template's tree; fill its holes before printing it");
}

/// A run of items is a signature if it cannot be a structure as it was written.
inline Sort sort_of_items(const Ref& run) {
    for (const Ref& each : run.elements()) {
        if (each.kind() == kinds::comment) continue;
        const auto* extension = node_cast<ItemExtension>(each);
        if (extension != nullptr && extension->infix && extension->payload.is<SignaturePayload>()) {
            return Sort::sig_item;
        }
        if (holds<StrItem>(each)) continue;
        return holds<SigItem>(each) ? Sort::sig_item : Sort::class_str_item;
    }
    return Sort::str_item;
}

inline void Printer::part(const Ref& node) {
    const auto no_head = [] {};
    if (holds<Argument>(node)) return is_any<Labelled>(node) ? argument(node) : expression(node);
    if (holds<Parameter>(node)) return holds<Patt>(node) ? pattern(node) : parameter(node);
    if (holds<Annotation>(node) || is_any<Variance>(node)) return type(node);
    if (holds<ModuleExpr>(node)) return module_expr(node);
    if (holds<ModuleType>(node)) return module_type(node);
    if (holds<ClassExpr>(node)) return class_expr(node);
    if (holds<ClassType>(node)) return class_type(node);
    if (holds<Constructor>(node)) return constructor_declaration(node);
    if (holds<Payload>(node)) return payload(node);
    switch (node.kind()) {
        case kinds::text: return out_.verbatim(node.chars());
        case kind_of<Dot>:
        case kind_of<PathApply>: return path(node, &Printer::value_name);
        case kind_of<Case>: return match_case(node, level::none);
        case kind_of<ValueBinding>: return binding(node, no_head);
        case kind_of<OperatorBinding>:
            return binding(node.fields()[1], [&] {
                text(node.fields()[0].chars());
                text(" ");
            });
        case kind_of<FieldValue>: return field_value(node, true);
        case kind_of<FieldPatt>: return field_pattern(node);
        case kind_of<FieldDecl>: return field_declaration(node);
        case kind_of<TypeDeclaration>: return type_declaration(node, " =", no_head);
        case kind_of<VariantBody>: return node.fields()[0] ? group(node.fields()[0]) : text("|");
        case kind_of<RecordBody>:
        case kind_of<ExtensibleBody>: return type_body(node);
        case kind_of<TypeConstraint>:
            type(node.fields()[0]);
            text(" = ");
            return type(node.fields()[1]);
        case kind_of<FunctorParameter>: return functor_parameter(node);
        case kind_of<ModuleDefinition>:
        case kind_of<ModuleDeclaration>: return module_binding(node, false, level::none, no_head);
        case kind_of<ClassDeclaration>: return class_declaration(node, " =", no_head);
        case kind_of<ClassSpecification>: return class_declaration(node, " :", no_head);
        case kind_of<Attribute>: return attribute("[@", node);
        case kind_of<WithType>:
        case kind_of<WithModule>:
        case kind_of<WithModuleType>: return with_constraint(node, level::none);
        default:
            throw Error(node.location(), formatted("OCaml has no syntax for {}", describe(node)));
    }
}

/// A run, as the quotation of its group would be written.
inline void Printer::group(const Ref& run) {
    const auto all = run.elements();
    const bool is_barred = holds<MatchCase>(run) || holds<Constructor>(run);
    const bool is_joined = holds<Binding>(run) || holds<TypeDecl>(run) ||
                           holds<ModuleBinding>(run) || holds<WithConstr>(run);
    const bool is_spread = holds<Attributes>(run) ||
                           (!holds<List<Expr>>(run) && holds<List<Argument>>(run)) ||
                           (!holds<List<Patt>>(run) && holds<List<Parameter>>(run));
    const Spacing spacing =
        holds<Constructor>(run) || holds<Field>(run) ? Spacing::declarations : Spacing::code;
    out_.align(Breaks::together, 0);
    for (const Ref& each : all) {
        const bool is_first = &each == all.data();
        const bool is_last = &each == &all.back();
        if (!is_first) out_.space();
        if (!is_any<Sequence>(each) && !holds<Expr>(each)) comments_before(each, spacing);
        if (is_barred && all.size() > 1) is_first ? out_.if_broken("| ") : text("| ");
        if (is_joined && !is_first) text("and ");
        if (is_any<Case>(each)) {
            match_case(each, is_last ? level::none : level::next_case);
        } else if (is_any<FieldValue>(each)) {
            field_value(each, is_last);
        } else if (is_spread && !holds<Attributes>(run)) {
            holds<List<Argument>>(run) ? argument(each) : parameter(each);
        } else {
            part(each);
        }
        if (!is_last && !is_barred && !is_joined && !is_spread) text(";");
        comments_after(each, spacing);
    }
    out_.close();
}

inline void Printer::root(const Ref& tree) {
    current_ = &tree;
    if (tree.has_holes()) fragment(tree);
    if (holds<StrItem>(tree) || holds<SigItem>(tree) || holds<ClassStrItem>(tree) ||
        holds<ClassSigItem>(tree)) {
        items(tree, sort_of_items(tree));
        if (tree) out_.newline();
    } else {
        group(tree);
    }
    out_.finish();
}

} // namespace detail

QUOTE_API void print(const Ref& tree, Sink sink, const PrintOptions& options) {
    detail::Printer(sink, options).root(tree);
}

} // namespace quote::ocaml
