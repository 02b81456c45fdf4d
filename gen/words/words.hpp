// A module with one function for each list of words, named after the list's file.
#pragma once

#include <span>
#include <string_view>

#include "gen/emit.hpp"
#include "quote/core/source.hpp"

namespace quote::gen::words {

// Neither emits anything when it refuses its input.

void ocaml_module(std::span<const Source> files, Emit emit);
void erlang_module(std::span<const Source> files, std::string_view module, Emit emit);

} // namespace quote::gen::words
