// Macros that are written as scripts.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "macro/macro.hpp"
#include "macro/settings.hpp"
#include "script/macro_host.hpp"
#include "script/script.hpp"

namespace quote::macro {

/// The names that --derive takes. Each has its script in gen/derive.
inline constexpr std::array<std::string_view, 5> shipped_derivers{"show", "eq", "ord", "yojson",
                                                                  "string"};

class Scripts {
public:
    Scripts(script::MacroHost& host, const Settings& settings, Files& files)
        : host_(host), settings_(settings), files_(files) {}

    /// Runs a script's top level, and adds its functions to `macros` in place of any others of
    /// their names. Messages show each name after `prefix`.
    void load(const std::string& path, std::string_view prefix, Macros& macros);
    /// The same for the shipped derivers that the settings name, without their helpers.
    void load_derivers(Macros& macros);
    /// Lets each script end. Their memory is left to the end of the process.
    void finish();

    // The syntax that the loaded scripts add. Where two add the same, the later holds.
    std::vector<const script::gram::Grammar*> grammars() const;
    /// The owner of one of `grammars`.
    script::Script& script(std::size_t index) { return loaded_[index].script; }
    bool has_quotations() const;
    std::string default_quotation();
    /// A macro with no arguments that expands `use`, or null. It lives as long as the scripts.
    const Macro* quotation(const script::QuotationUse& use, std::string_view tag);

private:
    struct Loaded {
        Loaded(const Source& text, Files& files, script::Settings settings)
            : source(text), script(text, files, std::move(settings)) {}

        Source source;
        script::Script script;
    };

    script::Settings script_settings() const;
    Macros run(const Source& source, script::Settings settings, std::string_view prefix);

    script::MacroHost& host_;
    const Settings& settings_;
    Files& files_;
    std::deque<Loaded> loaded_;
    std::deque<Macro> quotations_;
};

} // namespace quote::macro
