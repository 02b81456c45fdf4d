#pragma once

#include <functional>

#include "gen/dtl/syntax/dialect.hpp"
#include "gen/dtl/syntax/tree.hpp"
#include "quote/core/error.hpp"

namespace quote::dtl {

/// How deep tags may nest, and how long a chain of filters, dots or comparisons may be.
inline constexpr std::size_t max_nesting = 1024;

/// How many values one tag may hold at once, each of which takes a register in Erlang.
inline constexpr std::size_t max_values = 250;

struct Libraries {
    /// Usable without `load`.
    Library preloaded;
    /// Finds what `load` names, or throws. Without it, there are only Django's.
    std::function<Library(const Reference&)> find;
};

/// "Did you mean", among the keys of some maps.
std::string nearest_key(std::string_view typed, const auto&... maps) {
    Suggestion suggestion(typed);
    const auto consider = [&](const auto& map) {
        for (const auto& entry : map) suggestion.consider(entry.first);
    };
    (consider(maps), ...);
    return suggestion.text();
}

/// Later definitions replace earlier ones.
void add_library(Library& to, const Library& more);

/// Reads no other file. Throws Error for whatever Django's parser would reject.
Template parse_template(const Source& source, const Libraries& libraries, const Dialect& dialect);

} // namespace quote::dtl
