// Printing a tree or a run of any sort, as its quotation would be written.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/print/attribute.hpp"
#include "quote/detail/ocaml/print/class.hpp"
#include "quote/detail/ocaml/print/comment.hpp"
#include "quote/detail/ocaml/print/item.hpp"
#include "quote/detail/ocaml/print/literal.hpp"
#include "quote/detail/ocaml/print/member.hpp"
#include "quote/detail/ocaml/print/module.hpp"
#include "quote/detail/ocaml/print/reuse.hpp"
#include "quote/ocaml/print.hpp"

namespace quote::ocaml {
namespace detail {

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

/// False if the node has none of these sorts.
template <Sort... sorts>
bool Printer::write_as_first_of(const Ref& node, Position at) {
    return (... || (holds<Tree<sorts>>(node) && (write<sorts>(node, at), true)));
}

inline void Printer::part(const Ref& node, Context context) {
    if (node.is_text()) return out_.verbatim(node.chars());
    if (is_any<Dot, PathApply>(node)) {
        current_ = &node;
        return path(node, Sort::value_path);
    }
    if (const auto* variant = node_cast<VariantBody>(node)) {
        return variant->constructors ? group(variant->constructors) : text("|");
    }
    if (const auto* labelled = node_cast<LabelledType>(node)) {
        if (labelled->label) {
            if (labelled->optional) text("?");
            name(labelled->label);
            text(":");
        }
        const Arrow whole{.argument = labelled->type, .result = labelled->type};
        return child(whole, whole.argument, delimited);
    }
    using enum Sort;
    Position at{context};
    if (write_as_first_of<expr, argument, parameter, annotation, type_parameter, module_expr,
                          module_type, class_expr, class_type, constructor, field, payload,
                          match_case, rec_binding, patt_field, operator_binding, type_body,
                          type_constraint, functor_parameter, attribute, with_constr>(node, at)) {
        return;
    }
    // A directive for a declaration goes before its keyword, and here it has none.
    at.takes_directive = false;
    if (write_as_first_of<binding, type_decl, module_binding, class_declaration,
                          class_specification>(node, at)) {
        return;
    }
    throw Error(node.location(), formatted("OCaml has no syntax for {}", describe(node)));
}

/// What stands between the elements of a run that is printed alone.
enum class Separator : std::uint8_t { bar, and_keyword, space, semicolon, arrow };

inline Separator separator_of(const Ref& run) {
    if (holds<MatchCase>(run) || holds<Constructor>(run)) return Separator::bar;
    if (holds<Binding>(run) || holds<TypeDecl>(run) || holds<ModuleBinding>(run) ||
        holds<WithConstr>(run)) {
        return Separator::and_keyword;
    }
    if (!holds<List<Type>>(run) && holds<List<ArrowArgument>>(run)) return Separator::arrow;
    const bool is_spread = holds<Attributes>(run) || holds<FunctorParameters>(run) ||
                           (!holds<List<Expr>>(run) && holds<List<Argument>>(run)) ||
                           (!holds<List<Patt>>(run) && holds<List<Parameter>>(run));
    return is_spread ? Separator::space : Separator::semicolon;
}

inline Spacing spacing_of(const Ref& run) {
    if (separator_of(run) == Separator::arrow) return Spacing::argument;
    if (holds<Constructor>(run) || holds<Field>(run)) return Spacing::declarations;
    const bool is_declared =
        holds<Binding>(run) || holds<TypeDecl>(run) || holds<ModuleBinding>(run);
    return is_declared ? Spacing::items : Spacing::code;
}

inline Context context_in_run(const Ref& element, Separator separator, bool is_last) {
    if (separator == Separator::space) return as_argument;
    if (is_any<Case>(element) && !is_last) return {level::none, level::next_case};
    if (is_any<FieldValue>(element) && !is_last) return {level::none, level::sequence};
    return delimited;
}

inline void Printer::group(const Ref& run) {
    const auto all = run.elements();
    const Separator separator = separator_of(run);
    const Spacing spacing = spacing_of(run);
    const bool is_listed = spacing != Spacing::code || separator == Separator::bar;
    out_.align(Breaks::together, 0);
    for (const Ref& each : all) {
        const bool is_first = &each == &all.front();
        const bool is_last = &each == &all.back();
        if (!is_first) out_.space();
        if (is_listed) comments_before(each, spacing);
        if (separator == Separator::bar && all.size() > 1) {
            is_first ? out_.if_broken("| ") : text("| ");
        }
        if (separator == Separator::and_keyword && !is_first) text("and ");
        const bool is_unlabelled = separator == Separator::arrow && !is_any<LabelledType>(each);
        // With no label it still needs the parentheses of an arrow's argument.
        part(is_unlabelled ? make({}, LabelledType{.label = {}, .type = trust(each)}) : each,
             context_in_run(each, separator, is_last));
        if (separator == Separator::semicolon && !is_last) text(";");
        if (is_listed) comments_after(each, spacing);
        if (separator == Separator::arrow && !is_last) text(" ->");
    }
    out_.close();
}

inline void Printer::root(const Ref& tree) {
    current_ = &tree;
    if (tree.has_holes()) refuse_template(tree);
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

QUOTE_API std::string_view separator_before(const Ref& tree) {
    const auto all = tree.elements();
    const auto first = std::find_if(all.begin(), all.end(),
                                    [](const Ref& each) { return each.kind() != kinds::comment; });
    return first != all.end() && is_any<Eval, Directive>(*first) ? ";;\n" : "";
}

QUOTE_API void print(const Ref& tree, Sink sink, const PrintOptions& options) {
    const auto kept = detail::reuse::reprint(tree, detail::Spelling(options));
    const bool is_file = options.reformat || (kept && kept->is_file);
    const std::string_view separator = is_file ? "" : separator_before(tree);
    if (!separator.empty()) sink(separator);
    kept ? sink(kept->text) : detail::Printer(sink, options).root(tree);
}

} // namespace quote::ocaml
