#include "script/resolve/library.hpp"

#include <algorithm>
#include <array>

#include "quote/core/text.hpp"
#include "script/resolve/choices.hpp"
#include "script/resolve/resolver.hpp"
#include "support/embedded.hpp"

namespace quote::script {
namespace {

constexpr std::string_view folder = "src/script/library/";

/// Interfaces that only other interfaces name.
constexpr auto private_modules =
    std::to_array<std::string_view>({"Boxed_integer", "Predefined", "Text_common"});

std::string file_of(std::string_view module) {
    const auto initial = static_cast<char>(module.front() - 'A' + 'a');
    return formatted("{}{}{}.ml", folder, initial, module.substr(1));
}

} // namespace

Source Library::interface_of(std::string_view module) {
    const std::string path = file_of(module) + 'i';
    const auto text = support::embedded(path);
    return text ? Source(path, std::string(*text)) : Source();
}

bool Library::is_public(std::string_view module) {
    return std::ranges::count(private_modules, module) == 0 && !module.starts_with("Camlp4_");
}

bool Library::has_file(std::string_view path) { return path.starts_with(folder); }

std::vector<std::string> Library::public_modules() {
    std::vector<std::string> names;
    for (const support::EmbeddedFile& file : support::embedded_files()) {
        if (!file.path.starts_with(folder) || !file.path.ends_with(".mli")) continue;
        std::string name(file.path.substr(folder.size(), file.path.rfind('.') - folder.size()));
        name.front() = static_cast<char>(name.front() - 'a' + 'A');
        if (is_public(name)) names.push_back(std::move(name));
    }
    return names;
}

Unit& Library::new_unit(std::string_view name, Module& members) {
    Frames& frames = resolver_.frames;
    Unit& file = resolver_.resolution.storage.units.emplace_back(Unit{std::string(name)});
    file.meaning = {frames.keep({frames.name(Space::Module, name), origin::File{&file}}), &members};
    return file;
}

/// The module that a file of the library knows as `Native`.
Meaning Library::natives_of(std::string_view module) {
    Frames& frames = resolver_.frames;
    Module& members = frames.new_module();
    const auto add = [&](Path path, const Constructor* constructor = nullptr) {
        members.add(path.name, {.path = frames.keep(path), .constructor = constructor});
    };
    for (const Primitive& primitive : primitives()) {
        if (primitive.module != module) continue;
        add({frames.name(Space::Value, primitive.name), origin::Expanded{&primitive}});
    }
    for (const auto& [name, value] : resolver_.host.natives_of(module)) {
        add({{Space::Value, name}, origin::Native{value}});
    }
    for (const BuiltinException& builtin : builtin_exceptions) {
        if (builtin.module != module) continue;
        const Value identity = resolver_.program.exception_name(builtin.exception);
        add({frames.name(Space::Constructor, builtin.name), origin::Native{identity}},
            &resolver_.resolution.storage.constructors.emplace_back(Constructor{builtin.arity}));
    }
    return new_unit("Native", members).meaning;
}

const Unit* Library::find(std::string_view name) {
    if (const auto found = units_.find(name); found != units_.end()) return found->second;
    const std::string path = file_of(name);
    const auto text = support::embedded(path);
    if (!text) return nullptr;

    Frames& frames = resolver_.frames;
    const Meaning natives = natives_of(name);
    Module& outside = frames.new_module();
    outside.add(natives.path->name, natives);
    Module& members = frames.new_module(outside.scope());
    for (const Module::Entry& entry : natives.module->members()) {
        members.add(entry.name, entry.meaning);
    }

    Unit& file = new_unit(name, members);
    units_.emplace(name, &file);
    file.source = Source(path, std::string(*text));
    resolver_.resolve_unit(file, members);
    choose_by_scope(resolver_, file.choices);
    return &file;
}

const Meaning& Library::standard() {
    if (standard_ == nullptr) standard_ = find("Stdlib");
    return standard_->meaning;
}

void Library::resolve_late(const Ref& expression, const Unit& file, Scope scope) {
    std::vector<Choice> choices;
    const auto reading = resolver_.frames.read(file, choices);
    const auto frame = resolver_.frames.enter(scope);
    resolve_expression(resolver_, expression);
    choose_by_scope(resolver_, choices);
}

void Library::complete(DeferredView& view) {
    if (!std::exchange(view.is_resolved, true)) resolve_late(*view.code, *view.file, view.scope);
}

const ml::LetItem& Library::complete(const DeferredLet& let) {
    if (let.item) return fields_of<ml::LetItem>(let.item);
    let.item = let.file->skimmed->parse(*let.written).elements().front();
    const auto& item = fields_of<ml::LetItem>(let.item);
    for (std::size_t i = 0; i < item.bindings.size(); ++i) {
        resolver_.resolution.paths.set(name_in(item.bindings[i])->name, let.paths.at(i));
        resolve_late(binding_of(item.bindings[i]).value, *let.file, let.scope);
    }
    return item;
}

} // namespace quote::script
