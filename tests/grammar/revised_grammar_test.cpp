// No rule of the revised grammar may loop, or call itself, without taking a token.
#include "script/revised/root.hpp"
#include "support/analyze.hpp"
#include "support/catch.hpp"

namespace quote::ocaml::detail::grammar::revised {

TEST_CASE("The revised grammar always makes progress") {
    using roots = sor<any_path, whole_expr, whole_pattern, whole_type, arrow_arguments, structure>;
    CHECK(pegtl::analyze<roots>() == 0);
}

} // namespace quote::ocaml::detail::grammar::revised
