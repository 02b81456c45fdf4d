// Finds and loads the modules that an Erlang file takes its macros from.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "macro/erlang/vm.hpp"
#include "macro/failure.hpp"
#include "macro/script_macros.hpp"

namespace quote::macro {

class MacroModules {
public:
    /// `file` is the one that is being expanded.
    MacroModules(const Source& file, Scripts& scripts, Marks& marks, const Settings& settings,
                 Files& files);

    /// The modules that --macros stands for: each script's name, without its extension.
    std::vector<std::string> given() const;
    /// The macros of a module, which is loaded when `call` is the first to need it.
    const Macros& operator()(std::string_view module, const Location& call);
    void finish();

private:
    Macros load(const std::string& module);
    Macros load_erlang(const std::string& module, const std::string& path);
    Macros load_scripts(const std::string& module, const std::vector<std::string>& paths);
    [[noreturn]] void refuse_missing(const std::string& module) const;

    Scripts& scripts_;
    Marks& marks_;
    const Settings& settings_;
    Files& files_;
    /// The file's own folder, and then those of -I.
    std::vector<std::string> folders_;
    std::optional<Vm> vm_;
    std::map<std::string, Macros, std::less<>> loaded_;
    std::map<std::string, Failure, std::less<>> failed_;
};

} // namespace quote::macro
