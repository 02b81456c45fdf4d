#include "script/trees/fields.hpp"

#include <algorithm>
#include <vector>

#include "quote/detail/tree/build.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::script {
namespace {

/// Null unless the type reads as a field too.
const ocaml::Arrow* labelled_arrow(const Ref& type) {
    const auto* attributed = node_cast<ocaml::AttributedType>(type);
    const auto* arrow =
        node_cast<ocaml::Arrow>(attributed != nullptr ? attributed->inner.ref() : type);
    return arrow != nullptr && arrow->label && !arrow->optional ? arrow : nullptr;
}

Ref as_field(const Ref& type) {
    const ocaml::Arrow* arrow = labelled_arrow(type);
    if (arrow == nullptr) return type;
    const ocaml::Type unlabelled =
        ocaml::Arrow{.optional = false, .argument = arrow->argument, .result = arrow->result};
    ocaml::FieldDecl field{.is_mutable = false, .name = arrow->label, .type = unlabelled};
    if (const auto* attributed = node_cast<ocaml::AttributedType>(type)) {
        field.attributes = attributed->attributes;
    }
    return detail::make(type.span(), std::move(field));
}

bool is_variable(const Ref& node) {
    return node.kind() == kind_of<ocaml::Var> || node.kind() == kind_of<ocaml::Variable>;
}

Ref as_pun(const Ref& node) {
    using detail::trust;
    if (const auto* bound = node_cast<ocaml::Var>(node);
        bound != nullptr && bound->name.is_text()) {
        return detail::make(node.span(),
                            ocaml::FieldPatt{.field = trust(bound->name), .pattern = trust(node)});
    }
    const auto* used = node_cast<ocaml::Variable>(node);
    if (used == nullptr || !used->path.is_text()) return node;
    return detail::make(node.span(),
                        ocaml::FieldValue{.field = trust(used->path), .value = trust(node)});
}

Ref converted(const Ref& run, bool (*is_wanted)(const Ref&), Ref (*convert)(const Ref&)) {
    // A rope was checked when it was joined, and laying it flat here would take quadratic time.
    if (run.kind() == kinds::rope || std::ranges::none_of(run.elements(), is_wanted)) return run;
    std::vector<Ref> elements;
    for (const Ref& element : run.elements()) elements.push_back(convert(element));
    return Ref::of_runs(elements);
}

} // namespace

bool is_field_sort(const Language& language, SortId sort) {
    return sort == ocaml::Field::field.sort && &language == &ocaml::language();
}

Ref as_fields(const Ref& run) {
    return converted(
        run, [](const Ref& type) { return labelled_arrow(type) != nullptr; }, as_field);
}

void convert_for(const Language& language, SortId sort, Ref& run) {
    if (&language != &ocaml::language()) return;
    if (is_field_sort(language, sort)) run = as_fields(run);
    if (sort == ocaml::PattField::field.sort || sort == ocaml::RecBinding::field.sort) {
        run = converted(run, is_variable, as_pun);
    }
}

Ref as_labelled_arrow(const Ref& tree) {
    const auto* field = node_cast<ocaml::FieldDecl>(tree);
    const auto* arrow = field != nullptr ? field->type.as<ocaml::Arrow>() : nullptr;
    if (arrow == nullptr || arrow->label || field->is_mutable) return tree;
    return detail::make(tree.span(), ocaml::Arrow{.optional = false,
                                                  .label = field->name,
                                                  .argument = arrow->argument,
                                                  .result = arrow->result});
}

} // namespace quote::script
