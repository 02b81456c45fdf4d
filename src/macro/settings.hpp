#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/registry.hpp"

namespace quote::macro {

struct Settings {
    /// The scripts that hold macros.
    std::vector<std::string> scripts = {};
    /// The shipped derivers to turn on.
    std::vector<std::string> derivers = {};
    /// erlc's -I and -D. Macro modules are looked for in those folders too.
    std::vector<std::string> include_folders = {};
    std::vector<std::string> definitions = {};

    /// How often a macro's result may lead to a further call.
    std::size_t max_depth = 1000;
    /// For the macros that one call in the file runs, together.
    std::chrono::seconds time_limit{10};

    bool trace = false;
    /// Takes warnings and the trace.
    void (*show)(std::string_view message) = nullptr;

    Releases releases = {};
    std::size_t width = 80;
};

} // namespace quote::macro
