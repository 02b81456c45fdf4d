#pragma once

#include <string>

#include "quote/erlang.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"

namespace erl = quote::erlang;
using namespace quote::literals;
using erl::to_string;

inline quote::Ref read(std::string_view tag, std::string text, int otp = 29) {
    return erl::parse(tag, quote::Location(quote::Source("test.erl", std::move(text))), {{otp}});
}

inline erl::Expr read_expr(std::string text) {
    return quote::checked<erl::Expr>(read("erl.expr", std::move(text)));
}
