#pragma once

#include <string>

#include "quote/core/ref.hpp"
#include "quote/core/sink.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang {

struct PrintOptions {
    std::size_t width = 80;
    /// Syntax that this release lacks is an Error.
    Version version{};
    /// Makes the compiler report code at the line where it was written. `-file` can stand only
    /// between forms, so inside one the lines follow the source and not the width.
    bool line_directives = false;
    /// Lays out all of the tree. Otherwise what was read from a file keeps its own text.
    bool reformat = false;
};

/// Prints any Erlang tree or run. Forms end with a newline, and nothing else does.
QUOTE_API void print(const Ref& tree, Sink sink, const PrintOptions& options = {});

inline std::string to_string(const Ref& tree, const PrintOptions& options = {}) {
    return collect([&](Sink sink) { print(tree, sink, options); });
}

} // namespace quote::erlang
