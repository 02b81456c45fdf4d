// No rule of OCaml's grammar may loop, or call itself, without taking a token.
#include "quote/detail/ocaml/grammar/item.hpp"
#include "support/analyze.hpp"
#include "support/catch.hpp"

namespace quote::ocaml::detail::grammar {

TEST_CASE("OCaml's grammar always makes progress") {
    // Every rule but those for a lone path can be reached from a structure.
    CHECK(pegtl::analyze<sor<any_path, structure>>() == 0);
}

} // namespace quote::ocaml::detail::grammar
