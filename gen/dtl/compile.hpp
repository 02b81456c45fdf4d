// Compiles a Django template to an Erlang module that needs no library.
#pragma once

#include "gen/dtl/helpers.hpp"
#include "gen/dtl/syntax/loader.hpp"
#include "quote/erlang.hpp"

namespace quote::dtl {

struct Options {
    std::string module;
    /// How other templates name this one; "./" and "../" in it start from there.
    std::string name;
    /// Gives parents and includes.
    Finder find;
    const Runtime& runtime;
    Libraries libraries = {};
    /// The templates that a variable in `include` or `extends` may name.
    std::vector<std::string> choices = {};
    /// Whether a list of printable characters is a string.
    bool character_lists = true;
};

/// Throws Error at the first fault in any of the files.
erlang::Form compile(const Source& source, const Options& options);

} // namespace quote::dtl
