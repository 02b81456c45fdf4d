// What expanding needs in any language: the walk, the limits, the trace and the messages.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "macro/adopter.hpp"
#include "macro/macro.hpp"
#include "macro/script_macros.hpp"
#include "quote/core/error.hpp"

namespace quote::macro {

class Expander : private Pass {
public:
    /// No fresh name is one that the code in `named` uses.
    Expander(const Ref& named, Variables& variables, const Settings& settings,
             support::Files& files);

    /// Expands the calls in `tree`, outermost first, and then those in their results.
    Ref expand(const Ref& tree, FieldInfo field) { return run_pass(tree, field, *this); }

protected:
    /// If `node` calls macros, what it becomes once `call` has run them.
    virtual std::optional<Ref> replacement(const Ref& node, FieldInfo field) = 0;
    /// Makes what a macro returned fit the place of its call, or throws.
    virtual Ref fit(Ref result, FieldInfo field) const = 0;
    virtual std::string to_text(const Ref& tree) const = 0;

    /// Runs a macro once, for the call `site`.
    Ref call(const Macro& macro, const Ref& site, std::span<const Ref> arguments, FieldInfo field);
    /// An error at a call, which also shows the macro and the expansion that holds the call.
    Error fault(const Ref& site, const Macro* macro, std::string message) const;
    Error wrong_arity(const Ref& site, const Macro& macro, std::size_t given,
                      std::string_view advice = {}) const;

    const Settings& settings_;
    Marks marks_;
    Scripts scripts_;

private:
    /// An expansion whose result is being walked.
    struct Expansion {
        const Macro* macro;
        Location site;
        std::size_t depth;
    };

    Step enter(Ref& node, FieldInfo field) override;
    Ref rebuild(const Ref& node, std::span<Ref> fields) override;
    void leave_replacement() override;

    std::size_t depth_of(const Ref& site) const;
    void check_limits(const Macro& macro, const Ref& site) const;
    void trace(const Macro& macro, const Ref& site, const Ref& result) const;

    Adopter adopter_;
    std::vector<Expansion> open_;
    const Macro* last_called_ = nullptr;
    // What the outermost open expansion has cost so far.
    std::size_t nodes_ = 0;
    std::chrono::steady_clock::duration time_{};
};

} // namespace quote::macro
