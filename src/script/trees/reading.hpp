// As in Camlp4, `ctyp` also reads constructors, fields and definitions, and `patt` a record's
// fields; `erl.expr` also reads several. The marks outside all brackets tell which a quotation is.
#pragma once

#include <string_view>

#include "script/trees/scan.hpp"

namespace quote::script {

/// The tag whose grammar reads the quotation.
std::string_view reading_of(const WrittenQuotation& written);

} // namespace quote::script
