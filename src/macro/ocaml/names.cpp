#include "macro/ocaml/names.hpp"

#include <vector>

#include "macro/pass.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::macro {
namespace {

using namespace quote::ocaml;

/// The first of a node's fields that binds or uses a name, or null.
const Ref* first_name_field(const Ref& node) {
    if (const auto binder = binder_in(node)) return binder->names;
    if (node.kind() >> 8 != Syntax<Sort>::id) return nullptr;
    const auto infos = info_of(node).fields;
    for (std::size_t i = 0; i < infos.size(); ++i) {
        if (path_space(node, node.fields()[i], infos[i])) return &node.fields()[i];
    }
    return nullptr;
}

const Ref& head_of(const Ref& path) {
    const Ref* head = &path;
    while (is_any<Dot, PathApply>(*head)) {
        const auto* dot = node_cast<Dot>(*head);
        head = dot != nullptr ? &dot->parent.ref() : &fields_of<PathApply>(*head).functor.ref();
    }
    return *head;
}

Marking ocaml_marking(const Ref& node, FieldInfo /*field*/) {
    // Hygiene must know whose structure holds a definition, and whose `open` it is.
    bool is_written = is_any<Structure, Signature, Object, ClassStructure, ModuleApply, Unpack,
                             TypedModule, Index>(node);
    if (const Ref* field = first_name_field(node)) {
        const auto is_text = [](const Ref& name) { return head_of(name).is_text(); };
        is_written = quote::detail::all_are(*field, is_text);
    }
    return is_written ? Marking::shared : Marking::none;
}

const Ref* plain_name_in(const Ref& node) {
    const Ref* field = first_name_field(node);
    return field != nullptr && field->is_text() ? field : nullptr;
}

bool is_ocaml_fragment(SortId sort) {
    return sort == Patt::field.sort || sort == Parameter::field.sort ||
           sort == PattField::field.sort;
}

template <class Node>
std::optional<Binder> named(const Ref& node, Space space) {
    return Binder{space, &fields_of<Node>(node).name.ref()};
}

} // namespace

std::optional<Binder> binder_in(const Ref& node) {
    switch (node.kind()) {
        case kind_of<Var>: return named<Var>(node, Space::value);
        case kind_of<Alias>: return named<Alias>(node, Space::value);
        case kind_of<External>: return named<External>(node, Space::value);
        case kind_of<InstanceVariable>: return named<InstanceVariable>(node, Space::value);
        case kind_of<VariableSpec>: return named<VariableSpec>(node, Space::value);
        case kind_of<Inherit>: return named<Inherit>(node, Space::value);
        case kind_of<ConstructorDecl>: return named<ConstructorDecl>(node, Space::constructor);
        case kind_of<Rebind>: return named<Rebind>(node, Space::constructor);
        case kind_of<TypeDeclaration>: return named<TypeDeclaration>(node, Space::type);
        case kind_of<AbstractTypes>:
            return Binder{Space::type, &fields_of<AbstractTypes>(node).names.ref()};
        case kind_of<LocallyAbstract>:
            return Binder{Space::type, &fields_of<LocallyAbstract>(node).names.ref()};
        case kind_of<ModuleDefinition>: return named<ModuleDefinition>(node, Space::module);
        case kind_of<ModuleDeclaration>: return named<ModuleDeclaration>(node, Space::module);
        case kind_of<ModuleAlias>: return named<ModuleAlias>(node, Space::module);
        case kind_of<FunctorParameter>: return named<FunctorParameter>(node, Space::module);
        case kind_of<ModularArrow>: return named<ModularArrow>(node, Space::module);
        case kind_of<UnpackPatt>: return named<UnpackPatt>(node, Space::module);
        case kind_of<ModuleTypeItem>: return named<ModuleTypeItem>(node, Space::module_type);
    }
    return std::nullopt;
}

bool is_path_field(FieldInfo info) {
    return info.sort >= ValuePath::field.sort && info.sort <= ModuleTypePath::field.sort;
}

std::optional<Space> path_space(const Ref& node, const Ref& field, FieldInfo info) {
    if (!is_path_field(info)) return {};
    // `with module M = N` looks for its M in the signature.
    if (is_any<WithType, WithModuleType>(node)) return {};
    if (const auto* it = node_cast<WithModule>(node); it && &field == &it->path.ref()) return {};
    if (info.sort == ValuePath::field.sort) return Space::value;
    if (info.sort == ConstructorPath::field.sort) return Space::constructor;
    if (info.sort == TypePath::field.sort) return Space::type;
    if (info.sort == ModuleTypePath::field.sort) return Space::module_type;
    return info.sort == FieldPath::field.sort ? Space::other : Space::module;
}

Ref with_heads(const Ref& path, Space space, Lookup lookup) {
    if (!path.is_node()) return path && space != Space::other ? lookup(space, path) : path;
    const Ref* head = &path;
    while (is_any<Dot>(*head)) head = &fields_of<Dot>(*head).parent.ref();

    Ref result;
    if (const auto* it = node_cast<PathApply>(*head)) {
        result = with(*head, &PathApply::functor, with_heads(it->functor, Space::module, lookup));
        result =
            with(result, &PathApply::argument, with_heads(it->argument, Space::module, lookup));
    } else {
        result = lookup(Space::module, *head);
    }
    if (result.identical(*head)) return path;
    if (head == &path) return result;
    std::vector<const Ref*> inner_dots;
    for (const Ref* dot = &path; (dot = &fields_of<Dot>(*dot).parent.ref()) != head;) {
        inner_dots.push_back(dot);
    }
    for (auto dot = inner_dots.rbegin(); dot != inner_dots.rend(); ++dot) {
        result = with(**dot, &Dot::parent, std::move(result));
    }
    return with(path, &Dot::parent, std::move(result));
}

const Names ocaml_names{ocaml_marking, plain_name_in, is_ocaml_fragment};

} // namespace quote::macro
