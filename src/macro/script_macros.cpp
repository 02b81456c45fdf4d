#include "macro/script_macros.hpp"

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::macro {
namespace {

/// A script cannot define `assert`, so it defines `assert_`.
std::string_view called_name(std::string_view defined) {
    const std::string_view stem = defined.substr(0, defined.size() - 1);
    return defined.ends_with('_') && ocaml::is_keyword(stem) ? stem : defined;
}

Error early_exit(const Source& script, int status) {
    return Error(
        formatted("the macro script {} called exit {}", quote::quoted(script.name(), 200), status));
}

} // namespace

void Scripts::load(const std::string& path, std::string_view prefix, Macros& macros) {
    const script::Settings settings{.time_limit = settings_.time_limit,
                                    .releases = settings_.releases,
                                    .width = static_cast<int>(settings_.width)};
    Loaded& loaded = loaded_.emplace_back(files_.read(path), files_, settings);
    script::Script& script = loaded.script;
    script.on_fill([this](const Template& written) -> auto& { return marks_.marked(written); });
    if (const auto status = script.run()) throw early_exit(loaded.source, *status);

    for (const script::Definition& function : script.functions()) {
        const auto run = [&script, name = function.name](std::span<const Ref> arguments,
                                                         FieldInfo) {
            return script.call(name, arguments);
        };
        const std::string name(called_name(function.name));
        macros.erase(name);
        macros.emplace(name, Macro{formatted("{}{}", prefix, name), function.arity,
                                   function.location, false, run});
    }
}

void Scripts::finish() {
    for (Loaded& loaded : loaded_) {
        const int status = loaded.script.finish().value_or(0);
        if (status != 0) throw early_exit(loaded.source, status);
    }
}

} // namespace quote::macro
