#include "macro/ocaml/scopes.hpp"

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::macro {
namespace {

using namespace quote::ocaml;

/// `let*` and `.%()` are used by syntax of their own, which cannot follow a change of name.
bool can_be_renamed(std::string_view name) {
    return !is_operator(name) ||
           !(name.starts_with("let") || name.starts_with("and") || name.starts_with('.'));
}

/// What `node` binds for all of itself.
const Ref* binders_for_whole(const Ref& node) {
    if (is_any<Case, Object, ClassStructure, PatternPayload>(node)) return node.fields().data();
    const bool is_recursive = is_any<Let, ClassLet, LetItem>(node) && node.fields()[0];
    return is_recursive ? &node.fields()[1] : nullptr;
}

/// What `node` binds for its last field.
const Ref* binders_for_body(const Ref& node) {
    if (is_any<LetOperator, For>(node)) return node.fields().data();
    return is_any<Let, ClassLet>(node) ? &node.fields()[1] : nullptr;
}

/// The name, other than in a pattern, that `node` defines for the items after it.
std::string_view defined_name(const Ref& node) {
    switch (node.kind()) {
        case kind_of<External>: return fields_of<External>(node).name.chars();
        case kind_of<InstanceVariable>: return fields_of<InstanceVariable>(node).name.chars();
        case kind_of<VariableSpec>: return fields_of<VariableSpec>(node).name.chars();
        case kind_of<Inherit>: return fields_of<Inherit>(node).name.chars();
        default: return {};
    }
}

} // namespace

const Ref* OcamlScopes::name_of(const Ref& node) const {
    if (!is_any<Variable, Var, Alias>(node)) return nullptr;
    const Ref& name = node.fields().back();
    return name.is_text() ? &name : nullptr;
}

std::string_view OcamlScopes::stem(std::string_view name) const {
    return is_operator(name) ? "op" : name;
}

void OcamlScopes::enter(const Ref& node, const Marks& marks) {
    const Frame parent = frames_.empty() ? Frame() : frames_.back();
    frames_.push_back({node.kind(), parent.kind, order_.size(), parent.naming});
    if (const Ref* binders = binders_for_whole(node)) {
        bind(*binders, is_any<LetItem>(node) ? Naming::kept : Naming::fresh, marks);
    }
}

void OcamlScopes::before_field(const Ref& node, std::size_t index, const Marks& marks) {
    if (is_any<ValueBinding>(node)) {
        const bool is_item = frames_.back().parent == kind_of<LetItem>;
        frames_.back().naming = is_item && index == 0 ? Naming::kept : Naming::fresh;
    } else if (index + 1 == node.fields().size()) {
        if (const Ref* binders = binders_for_body(node)) bind(*binders, Naming::fresh, marks);
    }
}

void OcamlScopes::leave(const Ref& node, FieldInfo field, const Marks& marks) {
    unbind_to(frames_.back().height);
    frames_.pop_back();
    if (field.sort == Parameter::field.sort) {
        bind(node, Naming::fresh, marks);
    } else if (const auto* item = node_cast<LetItem>(node)) {
        bind(item->bindings, Naming::kept, marks);
    } else if (const std::string_view name = defined_name(node); !name.empty()) {
        bind_name(name, Naming::kept);
    }
}

void OcamlScopes::reset() { unbind_to(0); }

bool OcamlScopes::is_local(const Ref& node) const {
    const std::string name(name_of(node)->chars());
    if (!can_be_renamed(name)) return false;
    if (!is_any<Variable>(node)) return frames_.back().naming == Naming::fresh;
    const auto found = bindings_.find(name);
    return found != bindings_.end() && !found->second.empty() &&
           found->second.back() == Naming::fresh;
}

void OcamlScopes::bind(const Ref& binders, Naming naming, const Marks& marks) {
    visit(binders, [&](const Ref& node) {
        if (const auto* binding = node_cast<ValueBinding>(node)) {
            bind(binding->pattern, naming, marks);
        } else if (const auto* parameter = node_cast<LabelledParameter>(node)) {
            bind(parameter->pattern, naming, marks);
        } else if (is_any<Var, Alias>(node) && marks.has(node)) {
            bind_name(name_of(node)->chars(), naming);
        }
        return !is_any<ValueBinding, LabelledParameter, Attribute, ItemsPayload>(node);
    });
}

void OcamlScopes::bind_name(std::string_view name, Naming naming) {
    order_.push_back(&bindings_[std::string(name)]);
    order_.back()->push_back(naming);
}

void OcamlScopes::unbind_to(std::size_t height) {
    for (; order_.size() > height; order_.pop_back()) order_.back()->pop_back();
}

} // namespace quote::macro
