#include "macro/ocaml/surroundings.hpp"

#include "quote/core/text.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::macro {
namespace {

using namespace quote::ocaml;

std::string module_of_file(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    std::string name(path.substr(0, path.find('.')));
    if (!name.empty() && is_lower(static_cast<unsigned char>(name[0]))) name[0] += 'A' - 'a';
    return name;
}

bool holds_items(const Ref& node) {
    return is_any<Structure, Signature, ItemsPayload, SignaturePayload>(node);
}

/// Null unless `node` names a module.
const Ref* module_name_in(const Ref& node) {
    if (const auto* it = node_cast<ModuleDefinition>(node)) return &it->name.ref();
    if (const auto* it = node_cast<ModuleDeclaration>(node)) return &it->name.ref();
    return nullptr;
}

std::span<const Ref> types_in(const Ref& item) {
    const auto* types = node_cast<TypeItem>(item);
    return types != nullptr ? types->declarations.elements() : std::span<const Ref>();
}

std::string type_name(const Ref& declaration) {
    return std::string(fields_of<TypeDeclaration>(declaration).name.chars());
}

} // namespace

Surroundings::Surroundings(std::string_view file) : module_path_{module_of_file(file)} {}

void Surroundings::enter(const Ref& node) {
    if (holds_items(node)) starts_.push_back(items_.size());
    if (const Ref* name = module_name_in(node))
        module_path_.emplace_back(*name ? name->chars() : "_");
}

void Surroundings::leave(const Ref& result, FieldInfo field) {
    if (holds_items(result)) {
        keep_items(starts_.back());
        starts_.pop_back();
    }
    if (module_name_in(result) != nullptr) module_path_.pop_back();
    if (field.sort == StrItem::field.sort || field.sort == SigItem::field.sort) add(result);
}

void Surroundings::add(const Ref& item) {
    items_.push_back(item);
    for (const Ref& type : types_in(item)) types_[type_name(type)].push_back(type);
}

void Surroundings::end_item(const Ref& result) {
    keep_items(ended_);
    for (const Ref& item : result.elements()) add(item);
    ended_ = items_.size();
    starts_.clear();
    module_path_.resize(1);
}

Ref Surroundings::find_type(std::string_view name) const {
    const auto found = types_.find(std::string(name));
    return found != types_.end() && !found->second.empty() ? found->second.back() : Ref();
}

void Surroundings::keep_items(std::size_t count) {
    for (; items_.size() > count; items_.pop_back()) {
        for (const Ref& type : types_in(items_.back())) types_[type_name(type)].pop_back();
    }
}

} // namespace quote::macro
