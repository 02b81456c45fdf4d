// No rule may loop, or call itself, without taking a byte.
#include "support/catch.hpp"

#if __has_include(<tao/pegtl/debug/analyze.hpp>)
#include <tao/pegtl/debug/analyze.hpp>
#else
#include <tao/pegtl/contrib/analyze.hpp>
#endif

#include "quote/detail/erlang/lexer/rules.hpp"
#include "quote/detail/ocaml/lexer/rules.hpp"
#include "script/trees/scan_rules.hpp"

namespace {

namespace scanning = quote::detail::scanning;
using scanning::pegtl::analyze;

TEST_CASE("OCaml's lexical grammar always makes progress") {
    namespace rules = quote::ocaml::detail::lexical;
    CHECK(analyze<rules::tokens>() == 0);
    CHECK(analyze<rules::string_contents>() == 0);
    CHECK(analyze<rules::quoted_string_contents>() == 0);
    CHECK(analyze<rules::index_operator>() == 0);
    CHECK(analyze<rules::unit>() == 0);
}

TEST_CASE("Erlang's lexical grammar always makes progress") {
    namespace rules = quote::erlang::detail::lexical;
    CHECK(analyze<rules::form>() == 0);
    CHECK(analyze<rules::escaped_contents>() == 0);
    CHECK(analyze<rules::verbatim_contents>() == 0);
    CHECK(analyze<rules::next_line>() == 0);
    CHECK(analyze<rules::latin1_declaration>() == 0);
    CHECK(analyze<rules::unit>() == 0);
}

TEST_CASE("The grammar of scripts' quotations always makes progress") {
    CHECK(analyze<quote::script::written::quotation>() == 0);
}

TEST_CASE("The analysis sees into the rules that are written by hand") {
    using namespace scanning;
    constexpr int quietly = -1;
    CHECK(analyze<star<in_template>>(quietly) > 0);
    CHECK(analyze<star<rest_of_line>>(quietly) > 0);
    CHECK(analyze<until_unpaired<one<'('>, one<')'>, opt<any>>>(quietly) > 0);
}

} // namespace
