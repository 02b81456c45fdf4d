// A pattern from the command line, and what replaces it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/template.hpp"
#include "quote/core/walk.hpp"

namespace quote::rewriting {

/// The tag of `language` that `name` means, with or without the language's prefix; or null.
const QuotationTag* tag_named(const Language& language, std::string_view name);

/// Any number of threads may use one at once.
class Rule {
public:
    /// Throws if the pattern cannot match, or the replacement has a hole that it does not bind.
    Rule(const QuotationTag& tag, const std::string& pattern,
         const std::optional<std::string>& replacement);

    const Template& pattern() const { return pattern_; }

    /// Calls `found` with each match and its slots, parents first.
    void find(const Ref& tree,
              FunctionRef<void(const Location&, std::span<const Ref>)> found) const;
    /// Replaces each match, children first, and adds their number to `count`.
    Ref apply(const Ref& tree, std::size_t& count) const;

private:
    std::size_t slot_that_fills(std::size_t hole) const;
    /// A name has no place of its own, so it gets that of the first match that spells it.
    Location place_of(const Ref& match, const Ref& tree) const;

    Template pattern_;
    Role role_;
    std::vector<Ref> required_names_;
    std::optional<Template> replacement_;
    /// For each slot of the replacement, that of the pattern.
    std::vector<std::size_t> fillers_;
};

} // namespace quote::rewriting
