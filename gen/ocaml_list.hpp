#pragma once

#include <cstddef>
#include <ranges>
#include <vector>

#include "quote/ocaml.hpp"

namespace quote::gen {

/// A list that ocamlc can compile, however long. A list literal of some tens of thousands of
/// elements overflows its stack, and so does an array of some hundreds of thousands.
template <std::ranges::random_access_range Elements>
ocaml::Expr ocaml_list(const Elements& elements) {
    constexpr std::ptrdiff_t longest_literal = 5000;
    if (std::ssize(elements) <= longest_literal) return ocaml::expr<"[$list:all$]">(elements);
    std::vector<ocaml::Expr> arrays;
    for (auto next = elements.begin(); next != elements.end();) {
        const auto first = next;
        std::ranges::advance(next, longest_literal, elements.end());
        arrays.push_back(ocaml::expr<"[|$list:part$|]">(std::ranges::subrange(first, next)));
    }
    return ocaml::expr<"Stdlib.Array.to_list (Stdlib.Array.concat [$list:arrays$])">(arrays);
}

} // namespace quote::gen
