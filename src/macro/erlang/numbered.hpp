// The abstract format with a number for each annotation, so that a node's place survives a journey
// to the VM and back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "quote/core/function_ref.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/version.hpp"

namespace quote::macro {

/// `node` is a form or an expression, as `field` says. A `-feature` gives nothing.
erlang::Expr to_numbered(const Ref& node, FieldInfo field, erlang::Version version,
                         std::function<std::int64_t(const Ref& node)> number_of);

/// The form or the expression that `term` stands for.
Ref from_numbered(const Ref& term, FieldInfo field, FunctionRef<Span(std::size_t number)> span_of);

} // namespace quote::macro
