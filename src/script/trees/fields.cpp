#include "script/trees/fields.hpp"

#include <algorithm>
#include <vector>

#include "quote/ocaml/ast.hpp"

namespace quote::script {
namespace {

/// Null unless the type reads as a field too.
const ocaml::Arrow* labelled_arrow(const Ref& type) {
    const auto* attributed = node_cast<ocaml::AttributedType>(type);
    const auto* arrow = node_cast<ocaml::Arrow>(attributed != nullptr ? attributed->inner : type);
    return arrow != nullptr && arrow->label && !arrow->optional ? arrow : nullptr;
}

Ref as_field(const Ref& type) {
    const ocaml::Arrow* arrow = labelled_arrow(type);
    if (arrow == nullptr) return type;
    const ocaml::Type unlabelled = ocaml::Arrow{false, {}, arrow->argument, arrow->result};
    ocaml::FieldDecl field{false, arrow->label, unlabelled};
    if (const auto* attributed = node_cast<ocaml::AttributedType>(type)) {
        field.attributes = attributed->attributes;
    }
    return unchecked_node(std::move(field), type.span());
}

} // namespace

bool is_field_sort(const Language& language, SortId sort) {
    return sort == ocaml::Field::field.sort && &language == &ocaml::language();
}

Ref as_fields(const Ref& run) {
    // A rope was checked when it was joined, and laying it flat here would take quadratic time.
    if (run.kind() == kinds::rope || std::ranges::none_of(run.elements(), labelled_arrow))
        return run;
    std::vector<Ref> fields;
    for (const Ref& element : run.elements()) fields.push_back(as_field(element));
    return Ref::of_runs(fields);
}

Ref as_labelled_arrow(const Ref& tree) {
    const auto* field = node_cast<ocaml::FieldDecl>(tree);
    const auto* arrow = field != nullptr ? field->type.as<ocaml::Arrow>() : nullptr;
    if (arrow == nullptr || arrow->label || field->is_mutable) return tree;
    return unchecked_node(ocaml::Arrow{false, field->name, arrow->argument, arrow->result},
                          tree.span());
}

} // namespace quote::script
