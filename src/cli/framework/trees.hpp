// How the commands read a file of any language.
#pragma once

#include "cli/framework/command.hpp"
#include "quote/core/function_ref.hpp"
#include "quote/core/ref.hpp"

namespace quote::cli {

inline const Option interface_option{"--interface", "",
                                     "Read OCaml as an interface, whatever the file's name"};

/// Calls `use` on each input, on all cores, so its effects must be `in_turn`. A bad input is
/// reported, and the others are still read. Says whether all were good.
bool each_input(Invocation& call, FunctionRef<void(const Source&)> use);

/// Calls `use` on the tree of each good input. If one is bad, -o is not written.
void each_tree(Invocation& call, FunctionRef<void(const Ref&, const Language&)> use);

} // namespace quote::cli
