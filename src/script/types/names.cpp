// What a written path means in the current scope.
#include <algorithm>
#include <array>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/types/modules.hpp"

namespace quote::script::types {
namespace {

constexpr std::array<std::string_view, 16> absent_modules{
    "Atomic",  "Bigarray", "Complex", "Domain",  "Effect", "Ephemeron", "Gc",   "Lexing",
    "Marshal", "Mutex",    "Obj",     "Parsing", "Random", "Thread",    "Unix", "Weak"};

} // namespace

std::string path_text(const Ref& path) {
    std::vector<std::string_view> names{last_name(path)};
    for (const auto* dot = node_cast<ml::Dot>(path); dot != nullptr;
         dot = node_cast<ml::Dot>(dot->parent)) {
        names.push_back(last_name(dot->parent));
    }
    std::string text(names.back());
    for (std::size_t i = names.size() - 1; i-- > 0;) text += formatted(".{}", names[i]);
    return text;
}

Members members_of(Checker& checker, const ModuleDef& module) {
    const Interface& interface = *module.interface;
    if (interface.functor != nullptr) checker.refuse("this module is a functor; apply it first");
    if (interface.abstract != nullptr) {
        checker.refuse(formatted("this module has the abstract type {}", interface.abstract->name));
    }
    if (module.route == nullptr) return interface.members;
    if (module.routed) return *module.routed;
    Arena& arena = checker.store.arena;
    const auto routed = [&](Item item) {
        if (!item.exists_at_run_time()) return item;
        item.path = checker.resolver.frames.keep({item.name, origin::Member{module.route}});
        if (item.name.space == Space::Module) {
            const ModuleDef& inner = item.module();
            item.def = arena.keep(ModuleDef{inner.identity, inner.interface, item.path});
        }
        return item;
    };
    return module.routed.emplace(interface.members.mapped(arena, routed));
}

const Item* find_item(Checker& checker, Space space, const Ref& path) {
    const Name name{space, checker.symbol(last_name(path))};
    const auto* dot = node_cast<ml::Dot>(path);
    if (dot == nullptr) {
        const Item* found = checker.context.names.find(name);
        if (found != nullptr || space != Space::Module) return found;
        found = checker.units.library_module(name.symbol);
        return found != nullptr ? found : checker.units.sibling(name.symbol);
    }
    const ModuleDef& parent = module_at(checker, dot->parent);
    if (space == Space::Module && checker.units.is_standard(parent)) {
        return checker.units.library_module(name.symbol);
    }
    return members_of(checker, parent).find(name);
}

const Item& require_item(Checker& checker, Space space, const Ref& path) {
    const Item* found = find_item(checker, space, path);
    if (found == nullptr) refuse_unbound(checker, space, path);
    return *found;
}

const ModuleDef& module_at(Checker& checker, const Ref& path) {
    checker.store.check_limits();
    const auto* application = node_cast<ml::PathApply>(path);
    if (application == nullptr) return require_item(checker, Space::Module, path).module();
    const ModuleDef& functor = module_at(checker, application->functor);
    const ModuleDef& argument = module_at(checker, application->argument);
    return *apply_functor(checker, functor, &argument);
}

void refuse_unbound(Checker& checker, Space space, const Ref& path) {
    const auto* dot = node_cast<ml::Dot>(path);
    const bool is_whole_module = space == Space::Module && dot == nullptr;
    if (is_whole_module && std::ranges::count(absent_modules, path.chars()) != 0) {
        checker.refuse(formatted("scripts do not have OCaml's module {}", path.chars()));
    }
    Suggestion suggestion(last_name(path));
    const Members searched =
        dot != nullptr ? module_at(checker, dot->parent).interface->members : checker.context.names;
    searched.for_each([&](const Item& item) {
        if (item.name.space == space) suggestion.consider(checker.symbols[item.name.symbol]);
    });
    if (is_whole_module) {
        for (const std::string& name : Library::public_modules()) suggestion.consider(name);
    }
    const bool is_node = space == Space::Constructor && path_text(path).starts_with("Ast.");
    checker.refuse(formatted("unbound {} {}{}", name_of(space), quote::quoted(path_text(path)),
                             is_node ? "; write this node as a quotation" : suggestion.text()));
}

Type* type_of(Checker& checker, const ValueDef& value) {
    if (value.type != nullptr) return value.type;
    checker.store.check_limits();
    if (value.original != nullptr) {
        return value.type = value.substitution->type(type_of(checker, *value.original));
    }
    const Name name{Space::Value, checker.symbol(value.unread->written->names.front())};
    return value.type = checker.units.read(*value.unread).find(name)->value().type;
}

} // namespace quote::script::types
