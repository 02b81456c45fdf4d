// Loads and runs generator scripts. Each has its own machine, and shares nothing with another.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "quote/core/template.hpp"
#include "script/settings.hpp"

namespace quote::script {

/// A function that the script's top level defines.
struct Definition {
    std::string name;
    /// Its positional parameters. `let f () = ...` has none.
    std::size_t arity = 0;
    Location location;
};

/// Gives the template to fill in place of the one written, with the same holes. The result must
/// live until the next call.
using TemplateHook = std::function<const Template&(const Template& written)>;

namespace gram {
class Grammar;
struct Trace;
} // namespace gram

/// A quotation in a file that is expanded.
struct QuotationUse {
    std::string name;
    /// It holds `text`, unless that was written with escapes.
    Location place;
    std::string text;
    /// What follows the `@` of `<:name@label<`.
    std::optional<std::string> label = {};
};

/// Every failure is a quote::Error that names the script's line.
class Script {
public:
    /// Parses the script, its quotations and the files that it `#use`s, checks its types and
    /// compiles it. None of the script runs.
    Script(const Source& source, Files& files, Settings settings = {});
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;
    ~Script();

    /// Runs the top level, once. Gives the status if the script called `exit`.
    std::optional<int> run();
    /// Runs what `at_exit` registered, and writes the files that were left open. Gives the status
    /// if that called `exit`.
    std::optional<int> finish();
    /// Spares a process that is about to end the freeing of the script's memory. Only the
    /// destructor may be called after this.
    void abandon();

    /// After `run`: the last definition of each name, in source order.
    std::vector<Definition> functions() const;
    /// Calls one of `functions`. An argument is a tree, a run, or a text, which becomes a string.
    /// The function may return a tree, a run, a list of those, which is joined, or a string.
    Ref call(std::string_view name, std::span<const Ref> arguments);

    // After `run`, the syntax that the script has added.
    const gram::Grammar& grammar() const;
    /// The tree that the actions give for a parse by `grammar`.
    Ref run_actions(gram::Trace trace);
    bool has_quotations() const;
    bool has_quotation(const std::string& name, std::string_view tag) const;
    /// The name that `<< >>` stands for, or empty.
    std::string default_quotation();
    Ref expand_quotation(const QuotationUse& use, std::string_view tag);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace quote::script
