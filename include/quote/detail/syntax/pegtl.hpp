// All that quote knows of PEGTL's machinery. Its rules run over a Parser's tokens, so its inputs,
// positions and errors, which differ between its versions, are never used.
#pragma once

#include <tao/pegtl/internal/must.hpp>
#include <tao/pegtl/internal/sor.hpp>
#include <tao/pegtl/internal/star.hpp>

#include "quote/detail/syntax/parser.hpp"

namespace quote::detail::rules {

namespace pegtl = TAO_PEGTL_NAMESPACE;

template <class Rule>
struct NoAction {};

/// Rules commit after their first token, so nothing is ever rewound.
template <class Rule>
struct Control {
    template <pegtl::apply_mode apply, pegtl::rewind_mode, template <class...> class Action,
              template <class...> class>
    static bool match(Parser& parser) {
        if constexpr (requires { Rule::match(parser); }) {
            return Rule::match(parser);
        } else {
            return Rule::template match<apply, pegtl::rewind_mode::required, Action, Control>(
                parser);
        }
    }

    [[noreturn]] static void raise(const Parser& parser) { parser.expected_token(Rule::expected); }
};

/// Reads a Rule if its first token is next.
template <class Rule>
bool accept(Parser& parser) {
    return Control<Rule>::template match<pegtl::apply_mode::nothing, pegtl::rewind_mode::required,
                                         NoAction, Control>(parser);
}

/// Reads each of the Rules, or throws.
template <class... Rules>
void expect(Parser& parser) {
    (void(accept<pegtl::internal::must<Rules>>(parser)), ...);
}

} // namespace quote::detail::rules
