#include "macro/ocaml/scopes.hpp"

#include "macro/pass.hpp"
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

template <class Let>
const Ref* recursive_bindings(const Let& let) {
    return let.recursive ? &let.bindings.ref() : nullptr;
}

/// What `node` binds for all of itself.
const Ref* binders_for_whole(const Ref& node) {
    if (const auto* it = node_cast<Case>(node)) return &it->pattern.ref();
    if (const auto* it = node_cast<Object>(node)) return &it->self.ref();
    if (const auto* it = node_cast<ClassStructure>(node)) return &it->self.ref();
    if (const auto* it = node_cast<PatternPayload>(node)) return &it->pattern.ref();
    if (const auto* it = node_cast<Let>(node)) return recursive_bindings(*it);
    if (const auto* it = node_cast<ClassLet>(node)) return recursive_bindings(*it);
    if (const auto* it = node_cast<LetItem>(node)) return recursive_bindings(*it);
    return nullptr;
}

/// What `node` binds for `field`, if that is its body.
const Ref* binders_for_body(const Ref& node, const Ref& field) {
    const auto for_body = [&](const Ref& body, const Ref* binders) {
        return &body == &field ? binders : nullptr;
    };
    if (const auto* it = node_cast<Let>(node)) return for_body(it->body, &it->bindings.ref());
    if (const auto* it = node_cast<ClassLet>(node)) return for_body(it->body, &it->bindings.ref());
    if (const auto* it = node_cast<LetOperator>(node))
        return for_body(it->body, &it->bindings.ref());
    if (const auto* it = node_cast<For>(node)) return for_body(it->body, &it->counter.ref());
    return nullptr;
}

/// The name, other than in a pattern, that `node` defines for the items after it.
std::string_view defined_name(const Ref& node) {
    if (const auto* it = node_cast<External>(node)) return it->name.chars();
    if (const auto* it = node_cast<InstanceVariable>(node)) return it->name.chars();
    if (const auto* it = node_cast<VariableSpec>(node)) return it->name.chars();
    if (const auto* it = node_cast<Inherit>(node)) return it->name.chars();
    return {};
}

} // namespace

const Ref* OcamlScopes::name_of(const Ref& node) const {
    const auto if_text = [](const Ref* name) { return name->is_text() ? name : nullptr; };
    if (const auto* it = node_cast<Variable>(node)) return if_text(&it->path.ref());
    if (const auto* it = node_cast<Var>(node)) return if_text(&it->name.ref());
    if (const auto* it = node_cast<Alias>(node)) return if_text(&it->name.ref());
    return nullptr;
}

Ref OcamlScopes::renamed(const Ref& node, Ref name) const {
    if (is_any<Variable>(node)) return with(node, &Variable::path, std::move(name));
    if (is_any<Var>(node)) return with(node, &Var::name, std::move(name));
    return with(node, &Alias::name, std::move(name));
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

void OcamlScopes::before_field(const Ref& node, const Ref& field, const Marks& marks) {
    if (const auto* binding = node_cast<ValueBinding>(node)) {
        const bool is_item = frames_.back().parent == kind_of<LetItem>;
        const bool is_pattern = &field == &binding->pattern.ref();
        frames_.back().naming = is_item && is_pattern ? Naming::kept : Naming::fresh;
    } else if (const Ref* binders = binders_for_body(node, field)) {
        bind(*binders, Naming::fresh, marks);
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
