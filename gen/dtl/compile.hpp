// Compiles a Django template to an Erlang module.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "gen/dtl/helpers.hpp"
#include "gen/dtl/syntax/loader.hpp"
#include "gen/dtl/translate/settings.hpp"
#include "quote/erlang.hpp"

namespace quote::dtl {

struct Options {
    std::string module = {};
    /// How other templates name this one; "./" and "../" in it start from there.
    std::string name = {};
    Sources sources = {};
    Settings settings = {};
    /// The module that holds the helpers. Without one, the page has its own copies.
    std::string runtime_module = {};
};

struct Compiled {
    erlang::Form module = {};
    /// What renders the page, as Runtime::module_for takes it.
    erlang::Form functions = {};
    std::vector<Warning> warnings = {};
};

/// Throws Error at the first fault in any of the files.
Compiled compile(const Source& source, const Runtime& runtime, const Options& options);

/// One module with a function for each template, which can serve as a library of tags.
/// `templates` gives the name of each by its function's.
Compiled compile_tags(const std::map<std::string, std::string>& templates, const Runtime& runtime,
                      const Options& options);

} // namespace quote::dtl
