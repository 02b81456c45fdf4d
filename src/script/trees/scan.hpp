// Finds the parts of a quotation in a script's text.
#pragma once

#include <vector>

#include "quote/core/holes.hpp"
#include "quote/core/source.hpp"

namespace quote::script {

/// `<:tag@label< text >>`
struct WrittenQuotation {
    Location whole;
    Location tag;
    /// Nowhere if there is no `@`.
    Location label;
    Location text;
    std::vector<HoleSite> holes;
};

/// `at` is at the `<:`.
WrittenQuotation scan_quotation(const Source& source, std::size_t at);
/// For ocaml::ParseOptions.
std::size_t quotation_end(const Source& source, std::size_t at);

} // namespace quote::script
