// A type of names, with its conversions to and from text.
#pragma once

#include <string_view>

#include "gen/emit.hpp"
#include "quote/core/source.hpp"

namespace quote::gen::variant {

// Each reads names as `read_names` does, and emits nothing when it refuses them.

void ocaml_implementation(const Source& input, std::string_view type, Emit emit);
void ocaml_interface(const Source& input, std::string_view type, Emit emit);
void erlang_module(const Source& input, std::string_view module, std::string_view type, Emit emit);

} // namespace quote::gen::variant
