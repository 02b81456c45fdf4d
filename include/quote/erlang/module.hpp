#pragma once

#include <string_view>

#include "quote/erlang/ast.hpp"

namespace quote::erlang {

/// A whole module: its `-module`, an `-export` for each function and type of `exported`, those
/// forms, and then the `local` ones, which are not exported.
QUOTE_API Form make_module(std::string_view name, const Form& exported, const Form& local = {});

/// `name/arity` for each function, in order and once each, as `-export([$list:names$])` takes them.
QUOTE_API Exprs exports_of(const Form& forms);

} // namespace quote::erlang
