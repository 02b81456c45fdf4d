#pragma once

#include <string>
#include <string_view>

#include "quote/core/config.hpp"

namespace quote::ocaml {

/// In any supported version.
QUOTE_API bool is_keyword(std::string_view text);
/// Whether every supported version reads `text` as a name of that kind.
QUOTE_API bool is_lid(std::string_view text);
QUOTE_API bool is_uid(std::string_view text);
/// A name that is written in parentheses: `+`, `mod`, `let*`, `.%()`.
QUOTE_API bool is_operator(std::string_view text);

/// A legal name for any text, which is the text itself if that is legal: `type` gives `type_`,
/// `Content-Type` gives `content_Type`, `404` gives `n404`, and a text with no letter or digit `x`.
QUOTE_API std::string to_lid(std::string_view text);
/// As `to_lid`: `content-type` gives `Content_type`, `404` gives `N404`.
QUOTE_API std::string to_uid(std::string_view text);

} // namespace quote::ocaml
