#pragma once

#include "quote/detail/erlang/grammar/parse.ipp"
#include "quote/detail/erlang/grammar/part.hpp"

namespace quote::erlang::detail {

QUOTE_API Ref read_part(kit::Input& input, Sort sort) {
    using namespace grammar;
    if (sort == Sort::type) return kit::parse<opt<grammar::type>>(input);
    return sort == Sort::guard ? kit::parse<opt<guard>>(input) : kit::parse<opt<expr>>(input);
}

} // namespace quote::erlang::detail
