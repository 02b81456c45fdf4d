#pragma once

#include "quote/detail/ocaml/grammar/parse.ipp"
#include "quote/detail/ocaml/grammar/part.hpp"

namespace quote::ocaml::detail {

QUOTE_API Ref read_part(kit::Input& input, Sort sort, int weakest) {
    using namespace grammar;
    const auto operands = [&]<class Operators, class Atom>() {
        if (weakest >= level::dot) return kit::parse<opt<Atom>>(input);
        return climb<Operators, 0>::from(input, weakest) ? input.pop() : Ref();
    };
    if (sort == Sort::expr) return operands.template operator()<ExpressionOperators, simple_expr>();
    if (sort == Sort::patt) return operands.template operator()<PatternOperators, simple_pattern>();
    if (sort == Sort::ctyp) {
        if (weakest > level::product) return kit::parse<opt<atomic_type>>(input);
        if (weakest > level::alias)
            return operands.template operator()<TypeOperators, atomic_type>();
        return kit::parse<opt<core_type>>(input);
    }
    if (sort == Sort::str_item) return kit::parse<opt<first_item>>(input);
    if (sort == Sort::sig_item) return kit::parse<opt<signature_item>>(input);
    return read_root(input, sort);
}

} // namespace quote::ocaml::detail
