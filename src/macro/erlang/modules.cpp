#include "macro/erlang/modules.hpp"

#include <filesystem>

#include "quote/core/text.hpp"

namespace quote::macro {
namespace {

namespace fs = std::filesystem;

std::string module_of(const fs::path& path) { return path.stem().string(); }

/// Empty unless the folder has that file.
std::string module_file(const std::string& folder, const std::string& name) {
    const fs::path path = folder == "." ? fs::path(name) : fs::path(folder) / name;
    std::error_code unreadable;
    const bool is_plain_name = name.find_first_of(std::string_view("/\0", 2)) == std::string::npos;
    return is_plain_name && fs::is_regular_file(path, unreadable) ? path.string() : "";
}

} // namespace

MacroModules::MacroModules(const Source& file, Scripts& scripts, Marks& marks,
                           const Settings& settings, Files& files)
    : scripts_(scripts),
      marks_(marks),
      settings_(settings),
      files_(files),
      folders_(settings.include_folders) {
    const fs::path home = fs::path(file.name()).parent_path();
    folders_.insert(folders_.begin(), home.empty() ? "." : home.string());
}

std::vector<std::string> MacroModules::given() const {
    std::vector<std::string> modules;
    for (const std::string& path : settings_.scripts) modules.push_back(module_of(path));
    return modules;
}

const Macros& MacroModules::operator()(std::string_view module, const Location& call) {
    if (const auto known = loaded_.find(module); known != loaded_.end()) return known->second;
    if (const auto known = failed_.find(module); known != failed_.end())
        throw Failure(known->second);
    try {
        return loaded_.emplace(module, load(std::string(module))).first->second;
    } catch (const Error& cause) {
        const std::string message =
            formatted("cannot load the macro module {}: {}", module, cause.message());
        throw Failure(failed_.emplace(module, Failure(Error(call, message), cause)).first->second);
    }
}

void MacroModules::finish() {
    if (vm_) vm_->finish();
    vm_.reset();
}

Macros MacroModules::load(const std::string& module) {
    std::vector<std::string> namesakes = settings_.scripts;
    std::erase_if(namesakes, [&](const std::string& path) { return module_of(path) != module; });
    if (!namesakes.empty()) {
        const std::string& last = namesakes.back();
        return last.ends_with(".erl") ? load_erlang(module, last) : load_scripts(module, namesakes);
    }

    for (const std::string& folder : folders_) {
        const std::string in_erlang = module_file(folder, formatted("{}.erl", module));
        const std::string script = module_file(folder, formatted("{}.ml", module));
        if (!in_erlang.empty() && !script.empty()) {
            throw Error(formatted("both {} and {} could hold it", quote::quoted(in_erlang, 200),
                                  quote::quoted(script, 200)));
        }
        if (!in_erlang.empty()) return load_erlang(module, in_erlang);
        if (!script.empty()) return load_scripts(module, {script});
    }
    if (settings_.scripts.empty()) refuse_missing(module);
    return load_scripts(module, settings_.scripts);
}

Macros MacroModules::load_erlang(const std::string& module, const std::string& path) {
    if (!vm_) vm_.emplace(folders_, marks_, settings_, files_);
    return vm_->load(module, path);
}

Macros MacroModules::load_scripts(const std::string& module,
                                  const std::vector<std::string>& paths) {
    Macros macros;
    for (const std::string& path : paths) scripts_.load(path, formatted("{}:", module), macros);
    return macros;
}

void MacroModules::refuse_missing(const std::string& module) const {
    Suggestion suggestion(module);
    for (const std::string& folder : folders_) {
        std::error_code unreadable;
        for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
            const fs::path& path = entry.path();
            if (path.extension() == ".erl" || path.extension() == ".ml") {
                suggestion.consider(module_of(path));
            }
        }
    }
    throw Error(formatted("no .erl or .ml file of that name is beside this file or on -I{}",
                          suggestion.text()));
}

} // namespace quote::macro
