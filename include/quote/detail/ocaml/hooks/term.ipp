#pragma once

#include <vector>

#include "quote/detail/ocaml/hooks/admit.hpp"
#include "quote/ocaml/term.hpp"

namespace quote::ocaml::detail {
using Terms = Syntax<Sort>::Terms;
} // namespace quote::ocaml::detail

namespace quote {

QUOTE_API Ref ocaml::detail::Terms::integer(const Ref& digits) {
    return ocaml::detail::make<ocaml::Integer>(
        {}, ocaml::detail::admit_integer(digits, ocaml::HoleTag::integer));
}

QUOTE_API Ref ocaml::detail::Terms::real(const Ref& digits) {
    return ocaml::detail::make_checked<ocaml::Float>({}, digits);
}

QUOTE_API Ref ocaml::detail::Terms::string(const Ref& text) {
    return ocaml::detail::make<ocaml::String>({}, text);
}

QUOTE_API Ref ocaml::detail::Terms::character(const Ref& code) {
    return ocaml::detail::make_checked<ocaml::Char>({}, code);
}

QUOTE_API Ref ocaml::detail::Terms::boolean(const Ref& flag) {
    return ocaml::detail::make<ocaml::Bool>({}, flag);
}

QUOTE_API Ref ocaml::detail::Terms::none() {
    return ocaml::detail::make<ocaml::Construct>({}, Ref::of_text("None"));
}

QUOTE_API Ref ocaml::detail::Terms::some(const Ref& value) {
    return ocaml::detail::make_checked<ocaml::Construct>({}, Ref::of_text("Some"), value);
}

QUOTE_API Ref ocaml::detail::Terms::list(const Ref& run) {
    return ocaml::detail::make_checked<ocaml::ListExpr>({}, run);
}

QUOTE_API Ref ocaml::detail::Terms::tuple(const Ref& run) {
    return ocaml::detail::make_checked<ocaml::Tuple>({}, run);
}

QUOTE_API Ref ocaml::detail::Terms::map(const Ref& keys, const Ref& values) {
    std::vector<Ref> pairs;
    for (const Ref& key : keys.elements()) {
        pairs.push_back(tuple(run_of(key, values.elements()[pairs.size()])));
    }
    return list(Ref::of_runs(pairs));
}

} // namespace quote
