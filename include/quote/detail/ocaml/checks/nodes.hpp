#pragma once

#include "quote/core/walk.hpp"
#include "quote/detail/ocaml/checks/checks.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/ocaml/nodes.hpp"

namespace quote::ocaml::detail {

template <class Test>
bool all(const Ref& run, Test test) {
    return all_are(run, test);
}

} // namespace quote::ocaml::detail
