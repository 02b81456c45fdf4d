// Reads the calls of macros out of OCaml's extensions and attributes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quote/core/function_ref.hpp"
#include "quote/core/language.hpp"

namespace quote::macro {

/// The expression that `item` is, or nothing.
Ref expression_of(const Ref& item);

/// The arguments in an extension's payload. `a, b`, `a b` and `a; b` are each one argument or two,
/// and `let p = e in b` one or three, so the macro's arity decides.
std::vector<Ref> arguments_of(const Ref& payload, std::size_t arity);

/// Whether the payload is `a, b`, which is meant as several arguments if a macro takes as many.
bool has_commas(const Ref& payload);
/// Whether it is for want of commas that a payload has more or fewer arguments than `arity`.
bool lacks_commas(const Ref& payload, std::size_t arity);

/// `node` without the first attribute that `takes` accepts, or nothing. An item answers for its
/// declarations too.
Ref remove_attribute(const Ref& node, FieldInfo field, FunctionRef<bool(const Ref&)> takes);

/// One name in a `[@@deriving ...]`.
struct Deriver {
    /// The name and its options, as they were written.
    Ref site;
    std::string name;
    /// The `{ a = 1 }` of `name { a = 1 }`, or nothing.
    Ref options;
    /// The type's declaration that has the attribute, or else the item.
    Ref declaration;
};

/// Whether `node` is an item that has a `[@@deriving ...]`.
bool has_derivers(const Ref& node);
/// `item` without the derivers that `takes` accepts. It sees them in source order.
Ref remove_derivers(const Ref& item, FunctionRef<bool(const Deriver&)> takes);

} // namespace quote::macro
