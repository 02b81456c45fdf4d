#include "macro/script_macros.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "quote/ocaml/names.hpp"
#include "support/embedded.hpp"

namespace quote::macro {
namespace {

/// A script cannot define `assert`, so it defines `assert_`. Nor can it define a name twice, so
/// `log'2` is the `log` of two arguments.
std::string_view called_name(const script::Definition& function) {
    std::string_view name = function.name;
    if (const std::string arity = formatted("'{}", function.arity); name.ends_with(arity)) {
        name.remove_suffix(arity.size());
    }
    const std::string_view stem = name.substr(0, name.size() - 1);
    return name.ends_with('_') && ocaml::is_keyword(stem) ? stem : name;
}

Error early_exit(const Source& script, int status) {
    return Error(
        formatted("the macro script {} called exit {}", quote::quoted(script.name(), 200), status));
}

void add_macros(Macros more, Macros& macros) {
    for (const auto& [name, macro] : more) macros.erase(name);
    macros.merge(more);
}

} // namespace

void Scripts::load(const std::string& path, std::string_view prefix, Macros& macros) {
    add_macros(run(files_.read(path), script_settings(), prefix), macros);
}

/// They run as one script, so that what they share is read and compiled once.
void Scripts::load_derivers(Macros& macros) {
    if (settings_.derivers.empty()) return;
    std::string uses;
    for (const std::string& name : settings_.derivers)
        uses += formatted("#use \"{}.ml\";;\n", name);

    script::Settings settings = script_settings();
    settings.read_file = [seen = std::set<std::string>()](const std::string& path) mutable {
        const std::string name = "gen/derive/" + std::filesystem::path(path).filename().string();
        const std::string_view text =
            seen.insert(name).second ? support::embedded(name).value() : "";
        return Source(name, std::string(text));
    };
    Macros all = run(Source("--derive", std::move(uses)), std::move(settings), "");
    std::erase_if(all, [](const auto& entry) { return !entry.first.starts_with("derive_"); });
    add_macros(std::move(all), macros);
}

script::Settings Scripts::script_settings() const {
    return {.time_limit = settings_.time_limit,
            .include_folders = settings_.include_folders,
            .macro_host = &host_,
            .releases = settings_.releases,
            .width = static_cast<int>(settings_.width)};
}

Macros Scripts::run(const Source& source, script::Settings settings, std::string_view prefix) {
    script::Script& script = loaded_.emplace_back(source, files_, std::move(settings)).script;
    if (const auto status = script.run()) throw early_exit(source, *status);

    Macros macros;
    for (const script::Definition& function : script.functions()) {
        const auto call = [&script, name = function.name](std::span<const Ref> arguments,
                                                          FieldInfo) {
            return script.call(name, arguments);
        };
        const std::string_view name = called_name(function);
        macros.emplace(name, Macro{formatted("{}{}", prefix, name), function.arity,
                                   function.location, false, call});
    }
    return macros;
}

std::vector<const script::gram::Grammar*> Scripts::grammars() const {
    std::vector<const script::gram::Grammar*> all;
    for (const Loaded& loaded : loaded_) all.push_back(&loaded.script.grammar());
    return all;
}

bool Scripts::has_quotations() const {
    return std::ranges::any_of(loaded_, &script::Script::has_quotations, &Loaded::script);
}

std::string Scripts::default_quotation() {
    std::string last;
    for (Loaded& loaded : loaded_) {
        if (std::string name = loaded.script.default_quotation(); !name.empty()) last = name;
    }
    return last;
}

const Macro* Scripts::quotation(const script::QuotationUse& use, std::string_view tag) {
    const auto adds_it = [&](const Loaded& it) { return it.script.has_quotation(use.name, tag); };
    const auto owner = std::find_if(loaded_.rbegin(), loaded_.rend(), adds_it);
    if (owner == loaded_.rend()) return nullptr;
    const auto run = [&script = owner->script, use, tag](std::span<const Ref>, FieldInfo) {
        return script.expand_quotation(use, tag);
    };
    return &quotations_.emplace_back(Macro{.name = use.name, .definition = {}, .run = run});
}

void Scripts::finish() {
    for (Loaded& loaded : loaded_) {
        const int status = loaded.script.finish().value_or(0);
        if (status != 0) throw early_exit(loaded.source, status);
    }
    for (Loaded& loaded : loaded_) loaded.script.abandon();
}

} // namespace quote::macro
