#pragma once

#include "quote/ocaml.hpp"

namespace quote::gen {

/// A list that ocamlc can compile, however long: a literal of some tens of thousands of elements
/// overflows its stack.
template <class Elements>
ocaml::Expr ocaml_list(const Elements& elements) {
    constexpr std::size_t longest_literal = 5000;
    if (std::size(elements) <= longest_literal)
        return ocaml::expr<"[$list:all$]">("all"_h = elements);
    return ocaml::expr<"Stdlib.Array.to_list [|$list:all$|]">("all"_h = elements);
}

} // namespace quote::gen
