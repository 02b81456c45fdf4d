#pragma once

#include <string>
#include <string_view>

#include "quote/core/ref.hpp"
#include "quote/core/sink.hpp"
#include "quote/ocaml/version.hpp"

namespace quote::ocaml {

struct PrintOptions {
    std::size_t width = 80;
    Version version{};
    /// Makes the compiler report each piece of code at the line where it was written.
    bool line_directives = false;
    /// Lays out all of the tree. Otherwise what was read from a file keeps its own text.
    bool reformat = false;
};

/// What keeps this tree apart from items that were printed before it: `;;` and a newline if its
/// first item is an expression or a directive, and otherwise nothing.
QUOTE_API std::string_view separator_before(const Ref& tree);

/// Prints any OCaml tree or run. Items end with a newline, and nothing else does. They start with
/// their `separator_before`, unless they are a file that was read, or `reformat` is set.
QUOTE_API void print(const Ref& tree, Sink sink, const PrintOptions& options = {});

inline std::string to_string(const Ref& tree, const PrintOptions& options = {}) {
    return collect([&](Sink sink) { print(tree, sink, options); });
}

} // namespace quote::ocaml
