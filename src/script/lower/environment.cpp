#include "script/lower/environment.hpp"

#include "quote/core/text.hpp"
#include "script/lower/lowering.hpp"

namespace quote::script {

Symbol packed_name(Symbols& symbols, Name name) {
    if (name.space != Space::Constructor) return name.symbol;
    return symbols.intern(formatted("exception {}", symbols[name.symbol]));
}

void Environment::bind(const Ref& binder, Lowered value) {
    bind(lowering_.resolution.paths[binder], value);
}

bool Environment::is_noted(const Ref& written) const {
    return lowering_.resolution.paths.find(written) != nullptr;
}

Lowered Environment::of(const Ref& written) {
    const Lowered meaning = at(*lowering_.resolution.paths[written]);
    // It may be another name for a primitive, which is expanded where it is called.
    const auto* later = std::get_if<lowered::InGroup>(&meaning);
    const bool is_value = later != nullptr && !later->group->let->written->defines_functions;
    return is_value ? defined(*later) : meaning;
}

Lowered Environment::at(const Path& path, const Instance& instance) {
    return std::visit([&](const auto& it) { return follow(it, path, instance); }, path.origin);
}

Lowered Environment::follow(const origin::Declared&, const Path& path, const Instance& instance) {
    for (const Instance* one = &instance; one != nullptr; one = one->parent) {
        if (const Lowered* found = one->bound.find(&path)) return *found;
    }
    const std::string_view name = lowering_.program.symbols[path.name.symbol];
    lowering_.code.refuse(formatted("{} is used before it is defined", name));
}

/// `include` binds each member, so that a chain of them is never walked.
Lowered Environment::follow(const origin::Included&, const Path& path, const Instance& instance) {
    return follow(origin::Declared{}, path, instance);
}

Lowered Environment::follow(const origin::Member& of, const Path& path, const Instance& instance) {
    check_depth(lowering_.code.place);
    const Lowered module = at(*of.module, instance);
    if (const auto found = known_member(module, path.name)) return *found;
    return of.otherwise != nullptr ? at(*of.otherwise, instance) : packed_member(module, path.name);
}

Lowered Environment::follow(const origin::File& whole, const Path&, const Instance&) {
    require(*whole.file);
    return lowered::Structure{whole.file->meaning.module, &root_};
}

Lowered Environment::follow(const origin::OfLibrary&, const Path& path, const Instance&) {
    return at(*lowering_.library.find(lowering_.program.symbols[path.name.symbol])->meaning.path);
}

Lowered Environment::follow(const origin::Native& native, const Path&, const Instance&) {
    return lowering_.code.constant(native.value);
}

Lowered Environment::follow(const origin::Expanded& expanded, const Path&, const Instance&) {
    return expanded.primitive;
}

std::optional<Lowered> Environment::known_member(const Lowered& module, Name name) {
    const auto* structure = std::get_if<lowered::Structure>(&module);
    if (structure == nullptr) return std::nullopt;
    const Module& members = *structure->members;
    if (members.checked_member) {
        const Path* path = members.checked_member(name);
        return path != nullptr ? std::optional(at(*path, *structure->instance)) : std::nullopt;
    }
    const Module::Entry* entry =
        members.member(name, [](const Meaning& meaning) { return meaning.path != nullptr; });
    const auto parts = members.unlisted_parts();
    for (std::size_t i = parts.size(); i-- > 0 && members.precedes(entry, parts[i]);) {
        check_depth(lowering_.code.place);
        const Lowered part = at(*parts[i].opened.path, *structure->instance);
        if (const auto found = known_member(part, name)) return found;
    }
    if (entry == nullptr) return std::nullopt;
    return at(*entry->meaning.path, *structure->instance);
}

const Term* Environment::packed_part(const Lowered& module) {
    if (const auto* packed = std::get_if<lowered::Packed>(&module)) return packed->block;
    const auto* structure = std::get_if<lowered::Structure>(&module);
    if (structure == nullptr) return nullptr;
    check_depth(lowering_.code.place);
    const auto parts = structure->members->unlisted_parts();
    for (std::size_t i = parts.size(); i-- > 0;) {
        const Lowered part = at(*parts[i].opened.path, *structure->instance);
        if (const Term* block = packed_part(part)) return block;
    }
    return nullptr;
}

/// The instruction finds the member by its name, and remembers where.
Lowered Environment::packed_member(const Lowered& module, Name name) {
    Program& program = lowering_.program;
    const Term* block = packed_part(module);
    if (block == nullptr) {
        lowering_.code.refuse(
            formatted("this module lacks {}", quote::quoted(program.symbols[name.symbol])));
    }
    const Key key = program.shapes.module_key({packed_name(program.symbols, name)});
    const Term* found = lowering_.code.term(term::GetField{block, {key, 0}});
    return name.space == Space::Module ? Lowered(lowered::Packed{found}) : found;
}

Lowered Environment::member(const Lowered& module, Name name) {
    if (const auto found = known_member(module, name)) return *found;
    // `with module M := N` removes a module that the signature still lists.
    const bool is_removed = name.space == Space::Module && packed_part(module) == nullptr;
    return is_removed ? lowered::Packed{lowering_.code.constant(unit)}
                      : packed_member(module, name);
}

const Term* Environment::value_of(const Lowered& value) {
    if (const auto* primitive = std::get_if<const Primitive*>(&value)) {
        return lowering_.primitives.as_function(**primitive);
    }
    if (const auto* later = std::get_if<lowered::InGroup>(&value)) return value_of(defined(*later));
    return std::get<const Term*>(value);
}

Lowered Environment::library_member(std::string_view module, std::string_view name) {
    const Lowered whole = at(*lowering_.library.find(module)->meaning.path);
    return member(whole, {Space::Value, lowering_.program.symbols.intern(name)});
}

const Term* Environment::library_value(std::string_view module, std::string_view name) {
    return value_of(library_member(module, name));
}

bool Environment::is_mentioned(std::string_view module, std::string_view name) {
    return !std::holds_alternative<lowered::InGroup>(library_member(module, name));
}

void Environment::require(const Unit& file) {
    if (!units_.insert(&file).second) return;
    const Override instance(current_, &root_);
    const auto context = lowering_.code.enter_library();
    lowering_.items.file(file);
}

void Environment::put_off(const DeferredLet& let) {
    lowered::Group& group = groups_.emplace_back(lowered::Group{&let, current_});
    for (const Path* path : let.paths) bind(path, lowered::InGroup{&group, path});
}

Lowered Environment::defined(const lowered::InGroup& later) {
    lowered::Group& group = *later.group;
    if (!std::exchange(group.is_lowered, true)) {
        const Override instance(current_, group.instance);
        const auto context = lowering_.code.enter_library();
        const ml::LetItem& let = lowering_.library.complete(*group.let);
        lowering_.bindings.define(let.bindings, static_cast<bool>(let.recursive));
    }
    return at(*later.path, *group.instance);
}

} // namespace quote::script
