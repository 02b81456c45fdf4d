// Macros that are written as scripts.
#pragma once

#include <deque>
#include <string>

#include "macro/macro.hpp"
#include "macro/settings.hpp"
#include "macro/variables.hpp"
#include "script/script.hpp"

namespace quote::macro {

class Scripts {
public:
    Scripts(Marks& marks, const Settings& settings, support::Files& files)
        : marks_(marks), settings_(settings), files_(files) {}

    /// Runs a script's top level, and adds its functions to `macros` in place of any others of
    /// their names. Messages show each name after `prefix`.
    void load(const std::string& path, std::string_view prefix, Macros& macros);
    /// Lets each script end.
    void finish();

private:
    struct Loaded {
        Loaded(const Source& text, support::Files& files, script::Settings settings)
            : source(text), script(text, files, std::move(settings)) {}

        Source source;
        script::Script script;
    };

    Marks& marks_;
    const Settings& settings_;
    support::Files& files_;
    std::deque<Loaded> loaded_;
};

} // namespace quote::macro
