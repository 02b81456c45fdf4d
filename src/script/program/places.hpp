// Places as OCaml reports them. One that is nowhere is a ghost, and reads as the start of an empty
// file.
#pragma once

#include <string>

#include "quote/core/source.hpp"

namespace quote::script {

std::string file_name(const Location& place);
/// The number and the first offset of the line that holds `offset`, in the source of `place`.
std::size_t line_at(const Location& place, std::size_t offset);
std::size_t line_start(const Location& place, std::size_t offset);
/// As OCaml's tools write it: `File "a.ml", line 1, characters 0-3`.
std::string place_text(const Location& place);
/// In bytes, from zero.
std::size_t column_of(const Location& place);

} // namespace quote::script
