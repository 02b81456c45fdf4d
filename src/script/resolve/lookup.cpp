#include "script/resolve/lookup.hpp"

#include "quote/core/text.hpp"

namespace quote::script {

/// What is listed in a module, as it is reached from outside.
Meaning Lookup::through(const Path* module, Name name, Meaning listed) {
    if (listed.path != nullptr) listed.path = frames_.keep({name, origin::Member{module}});
    return listed;
}

/// An incomplete module is taken to have whatever value, module or module type is asked of it.
std::optional<Meaning> Lookup::unlisted(const Path* module, Name name) {
    const bool has_members = name.space == Space::Module || name.space == Space::ModuleType;
    if (!has_members && name.space != Space::Value) return std::nullopt;
    return Meaning{.path = frames_.keep({name, origin::Member{module}}),
                   .module = has_members ? &frames_.unknown() : nullptr};
}

std::optional<Meaning> Lookup::member(const Meaning& module, Name name, Accept accept) {
    if (const Module::Entry* entry = module.module->member(name, accept)) {
        return through(module.path, name, entry->meaning);
    }
    if (name.space == Space::Module && module.module == library_.standard().module) {
        if (const Unit* file = library_.find(symbols_[name.symbol])) return file->meaning;
    }
    return module.module->is_complete ? std::nullopt : unlisted(module.path, name);
}

std::optional<Meaning> Lookup::find(Space space, const Ref& path, Accept accept) {
    const Name name = frames_.name(space, last_name(path));
    if (const auto* dot = node_cast<ml::Dot>(path)) {
        return member(module_at(dot->parent), name, accept);
    }
    auto [meaning, opened, passed] = Module::find(frames_.here(), name, accept);
    if (opened != nullptr) meaning = through(opened, name, *meaning);
    if (!meaning) meaning = member(library_.standard(), name, accept);
    const bool is_listed = meaning.has_value();
    if (!is_listed && !passed.empty()) meaning = unlisted(passed.front(), name);
    if (!meaning || (is_listed && space != Space::Value)) return meaning;
    for (std::size_t i = passed.size(); i-- > 0;) {
        meaning->path = frames_.keep({name, origin::Member{passed[i], meaning->path}});
    }
    return meaning;
}

Meaning Lookup::require(Space space, const Ref& path) {
    const auto found = find(space, path);
    if (!found) unbound(space, path);
    return *found;
}

Meaning Lookup::module_at(const Ref& path) {
    const auto place = frames_.at({});
    // Only the path of a type can apply a functor.
    if (path.kind() == kind_of<ml::PathApply>) return {.module = &frames_.unknown()};
    return require(Space::Module, path);
}

void Lookup::unbound(Space space, const Ref& path) {
    frames_.refuse(formatted("unbound {} {}", name_of(space), quote::quoted(last_name(path))));
}

} // namespace quote::script
