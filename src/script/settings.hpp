#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "quote/core/outputs.hpp"
#include "quote/core/registry.hpp"
#include "script/macro_host.hpp"

namespace quote::script {

struct Settings {
    /// The script's standard output. Null sends it to standard error.
    Output* output = nullptr;
    /// `Sys.argv`, after the script's own name.
    std::vector<std::string> arguments = {};
    /// The processor time that the top level, and then each call, may take.
    std::optional<std::chrono::milliseconds> time_limit = {};
    /// Where the modules that the script names are, if they are not beside it.
    std::vector<std::string> include_folders = {};
    /// False refuses `#use` and those modules, so that loading a script touches no file.
    bool may_use_files = true;
    /// Whether the script's quotations of OCaml are in Camlp4's revised syntax.
    bool revised = false;
    /// Reads the files that the script uses, if they are not on the disk.
    std::function<Source(const std::string& path)> read_file = {};
    /// Null unless the script holds macros.
    MacroHost* macro_host = nullptr;

    // How the script's trees are read and printed.
    Releases releases = {};
    int width = 80;
    bool line_directives = false;
    bool reformat = false;
};

} // namespace quote::script
