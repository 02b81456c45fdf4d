// What OCaml's parser demands of a node beyond the sorts of its fields. Our parser and every splice
// both ask here.
#pragma once

#include <string_view>

#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/version.hpp"

namespace quote::ocaml::detail {

/// Why `node` cannot be written in OCaml, or null. Its children are taken to be sound, and a hole
/// may yet become anything, so it passes.
QUOTE_API const char* fault_of(const Ref& node);

/// Throws an Error at `node` if it has a fault.
QUOTE_API void validate(const Ref& node);
/// For the items of an interface, which no Signature holds.
QUOTE_API void validate_root(SortId sort, const Ref& run);

/// Throws if `node` itself is syntax that `version` lacks.
QUOTE_API void require_syntax(const Ref& node, Version version);
/// Throws at `node`, which is `what`, if `version` is older than `needed`.
QUOTE_API void require_release(const Ref& node, Version version, Version needed,
                               std::string_view what);

inline constexpr const char* immutable_strings =
    "since OCaml 5.0, s.[i] cannot be assigned; use Bytes.set";

} // namespace quote::ocaml::detail
