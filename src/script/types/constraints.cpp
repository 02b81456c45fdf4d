// `with type` and its kin, and the signatures of first-class modules. They change in place the
// definitions of an interface that nothing else has seen yet.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/types/modules.hpp"

namespace quote::script::types {
namespace {

const Item& member_at(Checker& checker, const Interface* interface, Space space,
                      std::string_view name) {
    const Item* item = interface ? interface->members.find({space, checker.symbol(name)}) : nullptr;
    if (item != nullptr) return *item;
    checker.refuse(formatted("this signature has no {} {}", name_of(space), quote::quoted(name)));
}

/// Gives the item that is to take another's place, or nothing to remove it.
using Change = FunctionRef<std::optional<Item>(Item)>;

const Interface* changed_at(Checker& checker, const Interface* interface, Space space,
                            std::string_view path, Change change) {
    checker.store.check_limits();
    Arena& arena = checker.store.arena;
    const std::size_t dot = path.find('.');
    const bool is_last = dot == std::string_view::npos;
    const Item& old =
        member_at(checker, interface, is_last ? space : Space::Module, path.substr(0, dot));
    std::optional<Item> item = is_last ? change(old) : old;
    if (!is_last) {
        const Interface* inner =
            changed_at(checker, old.module().interface, space, path.substr(dot + 1), change);
        item->def = arena.keep(ModuleDef{old.module().identity, inner});
    }
    const Members rest = interface->members.without(arena, old.name);
    return arena.keep(Interface{item ? rest.with(arena, *item) : rest});
}

/// Makes `def` what `given`, an abbreviation, is.
void define_as(Checker& checker, TypeDef& def, const TypeDef& given) {
    Store& store = checker.store;
    if (def.parameters.size() != given.parameters.size()) {
        checker.refuse(formatted("the type {} has another number of parameters", def.name));
    }
    const bool is_open =
        def.owner == checker.context.owner && (!def.is_abbreviation() || def.has_private_row);
    if (!is_open) {
        const auto level = checker.deeper();
        const std::vector<Type*> arguments = store.instances(def.parameters);
        for (Type* argument : arguments) store.make_rigid(argument);
        checker.expect(store.applied(given, arguments, given.manifest),
                       store.named(&def, arguments), "constraint");
        return;
    }
    {
        const auto level = checker.deeper();
        def.manifest = store.applied(given, def.parameters, given.manifest);
    }
    store.generalize(def.manifest);
    def.is_unknown = false;
    def.has_private_row = given.has_private_row;
    if (def.kind != TypeDef::Abstract) return;
    def.is_private = given.is_private;
    if (!given.is_private) def.variances = given.variances;
}

void equate_types(Checker& checker, const Interface& open, const Interface& actual) {
    Store& store = checker.store;
    store.check_limits();
    open.members.for_each([&](const Item& item) {
        const Item* other = actual.members.find(item.name);
        if (other == nullptr) return;
        if (item.name.space == Space::Module)
            equate_types(checker, *item.module().interface, *other->module().interface);
        if (item.name.space != Space::Type || &item.type() == &other->type()) return;
        TypeDef alias{.parameters = other->type().parameters, .variances = other->type().variances};
        alias.manifest = store.generic_use(other->type(), alias.parameters);
        define_as(checker, item.type(), alias);
    });
}

std::optional<Item> unless(const Ref& is_removed, const Item& item) {
    return is_removed ? std::nullopt : std::optional(item);
}

const Interface* constrain_by(Checker& checker, const Interface& interface,
                              const ml::WithType& with) {
    const TypeDef given = read_type_constraint(checker, with);
    return changed_at(checker, &interface, Space::Type, path_text(with.path),
                      [&](const Item& item) {
                          define_as(checker, item.type(), given);
                          if (with.substitutes && item.type().owner == checker.context.owner)
                              item.type().is_nameless = true;
                          return unless(with.substitutes, item);
                      });
}

const Interface* constrain_by(Checker& checker, const Interface& interface,
                              const ml::WithModule& with) {
    const ModuleDef& actual = module_at(checker, with.module);
    return changed_at(checker, &interface, Space::Module, path_text(with.path), [&](Item item) {
        const Interface& wanted = *item.module().interface;
        equate_types(checker, wanted, *actual.interface);
        if (!checker.context.is_approximate) {
            require_included(checker, *actual.interface, wanted,
                             checker.substitution(checker.store.arena.keep(Owner{})));
        }
        item.def = &actual;
        return unless(with.substitutes, item);
    });
}

const Interface* constrain_by(Checker& checker, const Interface& interface,
                              const ml::WithModuleType& with) {
    const Signature given = read_signature(checker, with.type);
    const Interface* result = changed_at(
        checker, &interface, Space::ModuleType, path_text(with.path), [&](const Item& item) {
            const SignatureDef& def = item.signature();
            if (def.signature.body == nullptr && def.owner == checker.context.owner) {
                def.signature = given;
            } else if (!are_equivalent(checker, def, {def.name, def.owner, nullptr, given})) {
                checker.refuse(formatted("the module type {} is already another", def.name));
            }
            return unless(with.substitutes, item);
        });
    // The modules that had the abstract type get the new one's members as they are copied.
    return checker.substitution(checker.store.arena.keep(Owner{})).interface(result);
}

} // namespace

const Interface* constrain(Checker& checker, const Interface& interface, const Ref& constraint) {
    const auto place = checker.at(constraint);
    return dispatch<ml::Sort::with_constr>(
        constraint, [&](const auto& it) { return constrain_by(checker, interface, it); });
}

TypeDef& type_in_package(Checker& checker, const Interface* interface, Symbol path) {
    TypeDef* found = nullptr;
    changed_at(checker, interface, Space::Type, checker.symbols[path], [&](const Item& item) {
        found = &item.type();
        return std::optional(item);
    });
    if (found->parameters.empty()) return *found;
    checker.refuse(formatted("the type {} has parameters, so a first-class module cannot give it",
                             found->name));
}

Signature signature_in(Checker& checker, const Type& package) {
    const SignatureDef* def = package.package->signature;
    Arena& arena = checker.store.arena;
    if (def->signature.body == nullptr)
        return {arena.keep(Owner{}), arena.keep(Interface{.abstract = def})};
    if (package.parts.empty()) return def->signature;
    const Override owner(checker.context.owner, arena.keep(Owner{}));
    const Override prefix(checker.context.prefix, "");
    const Interface* body = instantiate(checker, def->signature);
    for (std::size_t i = 0; i < package.parts.size(); ++i) {
        define_as(checker, type_in_package(checker, body, package.package->names[i]),
                  {.manifest = package.parts[i]});
    }
    return {checker.context.owner, body};
}

} // namespace quote::script::types
