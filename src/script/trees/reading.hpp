// As in Camlp4, `ctyp` also reads constructors, fields and definitions, and `patt` a record's
// fields; `erl.expr` also reads several. The marks outside all brackets tell which a quotation is.
#pragma once

#include <cstdint>
#include <string_view>

#include "script/trees/scan.hpp"

namespace quote::script {

/// Which of OCaml's two syntaxes a quotation is in.
enum class OcamlSyntax : std::uint8_t { Ordinary, Revised };

/// The tag whose grammar reads the quotation.
std::string_view reading_of(const WrittenQuotation& written, OcamlSyntax syntax);

} // namespace quote::script
