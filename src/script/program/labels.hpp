// OCaml's rules for giving labelled and optional arguments to parameters. The compiler applies them
// when it knows the function, and the machine when it does not.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "script/program/symbols.hpp"

namespace quote::script {

struct Label {
    /// Empty for a positional argument.
    Symbol name{};
    bool optional = false;

    bool is_positional() const { return name == Symbol{}; }
};

struct Assignment {
    static constexpr std::size_t omitted = SIZE_MAX;

    /// False when the application is partial; nothing else is then meaningful.
    bool complete = false;
    /// For each parameter, the index of its argument, or `omitted`.
    std::vector<std::size_t> sources;
    /// The arguments that are left for the function's result.
    std::vector<std::size_t> rest;
};

Assignment assign_arguments(std::span<const Label> parameters, std::span<const Label> arguments);

/// True for `f ~x:1` when `f` takes `?x`.
inline bool needs_some(Label parameter, Label argument) {
    return parameter.optional && !argument.optional;
}

} // namespace quote::script
