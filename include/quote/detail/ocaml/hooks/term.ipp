// What `$term:` makes of values.
#pragma once

#include <vector>

#include "quote/detail/ocaml/hooks/words.hpp"
#include "quote/ocaml/term.hpp"

namespace quote::ocaml::detail {
using Terms = Syntax<Sort>::Terms;
} // namespace quote::ocaml::detail

namespace quote {

QUOTE_API Ref ocaml::detail::Terms::integer(const Ref& digits) {
    Ref admitted = ocaml::detail::admit_integer(digits, ocaml::HoleTag::integer);
    return detail::make({}, ocaml::Integer{.digits = detail::trust(std::move(admitted))});
}

QUOTE_API Ref ocaml::detail::Terms::real(const Ref& digits) {
    return detail::make_checked({}, ocaml::Float{.digits = detail::trust(digits)});
}

QUOTE_API Ref ocaml::detail::Terms::string(const Ref& text) {
    return detail::make({}, ocaml::String{.value = detail::trust(text)});
}

QUOTE_API Ref ocaml::detail::Terms::character(const Ref& code) {
    return detail::make_checked({}, ocaml::Char{.code = detail::trust(code)});
}

QUOTE_API Ref ocaml::detail::Terms::boolean(const Ref& flag) {
    return detail::make({}, ocaml::Bool{.value = detail::trust(flag)});
}

QUOTE_API Ref ocaml::detail::Terms::none() {
    return detail::make({}, ocaml::Construct{.path = detail::trust(Ref::of_text("None"))});
}

QUOTE_API Ref ocaml::detail::Terms::some(const Ref& value) {
    return detail::make_checked({}, ocaml::Construct{.path = detail::trust(Ref::of_text("Some")),
                                                     .argument = detail::trust(value)});
}

QUOTE_API Ref ocaml::detail::Terms::list(const Ref& run) {
    return detail::make_checked({}, ocaml::ListExpr{.elements = detail::trust(run)});
}

QUOTE_API Ref ocaml::detail::Terms::tuple(const Ref& run) {
    return detail::make_checked({}, ocaml::Tuple{.elements = detail::trust(run)});
}

QUOTE_API Ref ocaml::detail::Terms::map(const Ref& keys, const Ref& values) {
    std::vector<Ref> pairs;
    for (const Ref& key : keys.elements()) {
        pairs.push_back(tuple(run_of(key, values.elements()[pairs.size()])));
    }
    return list(Ref::of_runs(pairs));
}

} // namespace quote
