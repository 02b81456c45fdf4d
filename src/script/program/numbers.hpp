// OCaml's reading of numbers, for literals and for `int_of_string` and its kin.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "script/program/value.hpp"

namespace quote::script {

/// The result is a signed number of `bits` bits. With 0x, 0o, 0b or 0u it may use the sign bit.
std::optional<Int> parse_integer(std::string_view text, unsigned bits);
std::optional<double> parse_float(std::string_view text);

/// C's `%.*f` and its kin. A negative precision is none.
std::string float_digits(char conversion, int precision, double x);
/// `string_of_float`, with `digits` significant ones.
std::string float_text(double x, int digits = 12);

} // namespace quote::script
