// Reads the calls of macros out of OCaml's extensions and attributes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quote/core/function_ref.hpp"
#include "quote/core/ref.hpp"

namespace quote::macro {

/// The expression that `item` is, or nothing.
Ref expression_of(const Ref& item);

/// The arguments in an extension's payload. `a, b`, `a b` and `a; b` are each one argument or two,
/// and `let p = e in b` one or three, so the macro's arity decides.
std::vector<Ref> arguments_of(const Ref& payload, std::size_t arity);

/// One name in a `[@@deriving ...]`.
struct Deriver {
    /// The name and its options, as they were written.
    Ref site;
    std::string name;
    /// The `{ a = 1 }` of `name { a = 1 }`, or nothing.
    Ref options;
};

/// Whether `node` is an item that has a `[@@deriving ...]`.
bool has_derivers(const Ref& node);
/// `item` without the derivers that `takes` accepts. It sees them in source order.
Ref remove_derivers(const Ref& item, FunctionRef<bool(const Deriver&)> takes);

} // namespace quote::macro
