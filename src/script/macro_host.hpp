// What a script that holds macros asks of the program that expands them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/template.hpp"

namespace quote::script {

class MacroHost {
public:
    virtual ~MacroHost() = default;

    /// Numbers one evaluation of a quotation, before its holes are computed. `enclosing` is that of
    /// the quotation in whose hole it is written, or 0.
    virtual std::uint32_t begin_evaluation(std::uint32_t enclosing) = 0;
    /// The template to fill in place of the one written, with the same holes. It lives until the
    /// next is asked for. `place` is the quotation's `@loc`, if it has one.
    virtual const Template& to_fill(const Template& written, std::uint32_t evaluation,
                                    const Location& place) = 0;

    // The module Macro.

    /// Nowhere while no macro is running.
    virtual Location call_site() const = 0;
    /// Outermost first.
    virtual std::vector<std::string> module_path() const = 0;
    virtual std::span<const Ref> earlier_items() const = 0;
    /// The declaration that a type's name has at the call, or nothing.
    virtual Ref find_type(std::string_view name) const = 0;
    /// What the running deriver was given for one declaration, or nothing.
    virtual Ref options_of(const Ref& declaration) const = 0;
    virtual std::optional<std::string> definition_of(std::string_view name) const = 0;
};

} // namespace quote::script
