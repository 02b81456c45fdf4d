// `module rec`. The signatures are read knowing only the names of each other's types, and the
// bodies knowing only the signatures.
#include "script/types/modules.hpp"
#include "script/types/soundness.hpp"

namespace quote::script::types {
namespace {

const Interface* outline_of(Checker& checker, const Ref& module_type);

Members outline_of_item(Checker& checker, const Ref& item) {
    Members members;
    const auto add = [&](Space space, const Ref& name, decltype(Item::def) def) {
        members = members.with(checker.store.arena, checker.item(space, name, def));
    };
    if (const auto* types = node_cast<ml::TypeItem>(item)) {
        for (const Ref& node : types->declarations) {
            const auto& written = fields_of<ml::TypeDeclaration>(node);
            add(Space::Type, written.name, read_abstract_type(checker, written));
        }
    } else if (const auto* modules = node_cast<ml::ModuleSpec>(item)) {
        for (const Ref& node : modules->declarations) {
            const auto& written = fields_of<ml::ModuleDeclaration>(node);
            const auto prefix = checker.inside(written.name.chars());
            add(Space::Module, written.name,
                new_module(checker, outline_of(checker, written.type)));
        }
    } else if (const auto* type = node_cast<ml::ModuleTypeItem>(item)) {
        const Override owner(checker.context.owner, checker.store.arena.keep(Owner{}));
        const Signature outline{checker.context.owner, outline_of(checker, type->type)};
        const SignatureDef def{checker.symbols[checker.symbol(type->name.chars())], nullptr,
                               checker.store.new_identity(nullptr), outline};
        add(Space::ModuleType, type->name, checker.store.arena.keep(def));
    } else if (const auto* include = node_cast<ml::IncludeSpec>(item)) {
        members = outline_of(checker, include->type)->members;
    }
    return checker.open(members);
}

/// Its types and modules, with none of their definitions.
const Interface* outline_of(Checker& checker, const Ref& module_type) {
    const auto place = checker.at(module_type);
    if (const auto* with = node_cast<ml::With>(module_type)) return outline_of(checker, with->type);
    if (const auto* marked = node_cast<ml::AttributedModuleType>(module_type))
        return outline_of(checker, marked->inner);
    if (is_any<ml::ModuleTypeIdent, ml::TypeOf>(module_type))
        return read_interface(checker, module_type);
    Interface outline;
    if (const auto* written = node_cast<ml::Signature>(module_type)) {
        const Override names(checker.context.names);
        for (const Ref& item : written->items) {
            outline.members =
                outline_of_item(checker, item).over(checker.store.arena, outline.members);
        }
    }
    return checker.store.arena.keep(outline);
}

/// Takes each type of `from` that has no manifest for the one of its name in `to`.
void for_each_open_type(Checker& checker, const Interface& from, const Interface& to,
                        FunctionRef<void(TypeDef&, Type*)> equate) {
    Store& store = checker.store;
    store.check_limits();
    from.members.for_each([&](const Item& item) {
        const Item* other = to.members.find(item.name);
        if (other == nullptr) return;
        if (item.name.space == Space::Module) {
            for_each_open_type(checker, *item.module().interface, *other->module().interface,
                               equate);
        }
        if (item.name.space != Space::Type) return;
        TypeDef& def = item.type();
        if (def.manifest != nullptr || def.identity == other->type().identity) return;
        if (def.parameters.size() != other->type().parameters.size()) return;
        equate(def, store.generic_use(other->type(), def.parameters));
    });
}

struct Recursive {
    const Ref* node;
    const Ref* name;
    const Ref* type;
    const Path* path = nullptr;
    const ModuleDef* def = nullptr;
};

Members open_all(Checker& checker, const std::vector<Recursive>& modules) {
    MemberList list(checker, false);
    for (const Recursive& one : modules) {
        if (*one.name)
            list.add(checker.only(checker.item(Space::Module, *one.name, one.def, one.path)));
    }
    return checker.open(list.members);
}

Members declare_all(Checker& checker, std::vector<Recursive>& modules) {
    for (Recursive& one : modules) {
        const auto prefix = checker.inside(one.name->chars());
        one.path = checker.new_path(Space::Module, *one.name);
        one.def = new_module(checker, outline_of(checker, *one.type), one.path);
    }
    open_all(checker, modules);
    std::vector<const Interface*> interfaces;
    for (const Recursive& one : modules) {
        const auto prefix = checker.inside(one.name->chars());
        const Override approximate(checker.context.is_approximate, true);
        interfaces.push_back(read_interface(checker, *one.type));
    }
    std::vector<TypeDef*> outlined;
    for (std::size_t i = 0; i < modules.size(); ++i) {
        const ModuleDef& outline = *modules[i].def;
        for_each_open_type(checker, *outline.interface, *interfaces[i],
                           [&](TypeDef& def, Type* same) {
                               def.manifest = same;
                               def.is_private = false;
                               outlined.push_back(&def);
                           });
        modules[i].def =
            checker.store.arena.keep(ModuleDef{outline.identity, interfaces[i], outline.route});
    }
    require_acyclic(checker.store, outlined, [](const TypeDef*) { return true; });
    return open_all(checker, modules);
}

} // namespace

void identify_types(Checker& checker, Members defined, const Interface& declared) {
    for_each_open_type(checker, {defined}, declared, [](TypeDef& def, Type* same) {
        if (same->def->manifest == nullptr && def.kind != TypeDef::Abstract) def.manifest = same;
    });
}

Members specify_recursive_modules(Checker& checker, const Ref& declarations) {
    std::vector<Recursive> modules;
    for (const Ref& node : declarations.elements()) {
        const auto& declared = fields_of<ml::ModuleDeclaration>(node);
        modules.push_back({&node, &declared.name.ref(), &declared.type.ref()});
    }
    return declare_all(checker, modules);
}

Members define_recursive_modules(Checker& checker, const Ref& definitions) {
    const auto written = [](const Ref& node) -> const Ref& {
        return fields_of<ml::ModuleDefinition>(node).module;
    };
    std::vector<Recursive> modules;
    for (const Ref& node : definitions.elements()) {
        const auto place = checker.at(node);
        const auto* typed = node_cast<ml::TypedModule>(written(node));
        if (typed == nullptr) checker.refuse("a recursive module needs a signature");
        modules.push_back(
            {&node, &fields_of<ml::ModuleDefinition>(node).name.ref(), &typed->type.ref()});
    }
    const Members members = declare_all(checker, modules);

    std::vector<const Interface*> bodies;
    for (const Recursive& one : modules) {
        const auto prefix = checker.inside(one.name->chars());
        const Ref& body = fields_of<ml::TypedModule>(written(*one.node)).module;
        const Override declared(checker.context.declared,
                                is_any<ml::Structure>(body) ? one.def->interface : nullptr);
        bodies.push_back(check_module(checker, body).def->interface);
    }
    // While they are compared, the types that the signatures declare are those of the bodies.
    const Checker::Local local(checker);
    for (std::size_t i = 0; i < modules.size(); ++i) {
        for_each_open_type(checker, *modules[i].def->interface, *bodies[i],
                           [&](TypeDef& def, Type* same) {
                               if (!checker.store.head(same)->is(&def))
                                   checker.unifier.assume({&def, same});
                           });
    }
    for (std::size_t i = 0; i < modules.size(); ++i) {
        const auto place = checker.at(*modules[i].node);
        const Interface& wanted = *modules[i].def->interface;
        require_included(checker, *bodies[i], wanted,
                         checker.substitution(checker.store.arena.keep(Owner{})));
        checker.resolution.modules.set(written(*modules[i].node),
                                       &block_for_lowering(checker, wanted));
    }
    return members;
}

} // namespace quote::script::types
