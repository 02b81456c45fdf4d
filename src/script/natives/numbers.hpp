// OCaml's reading of numbers, for literals and for `int_of_string` and its kin.
#pragma once

#include <optional>
#include <string_view>

#include "script/runtime/value.hpp"

namespace quote::script {

/// The result is a signed number of `bits` bits. With 0x, 0o, 0b or 0u it may use the sign bit.
std::optional<Int> parse_integer(std::string_view text, unsigned bits);
std::optional<double> parse_float(std::string_view text);

} // namespace quote::script
