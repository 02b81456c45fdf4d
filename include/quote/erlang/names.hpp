#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "quote/core/config.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang {

/// In characters. It holds for variables too.
inline constexpr std::size_t longest_atom = 255;

/// In any supported version.
QUOTE_API bool is_keyword(std::string_view text);
/// Whether `text` can be an atom at all, in quotes if need be.
QUOTE_API bool is_atom(std::string_view text);
/// Whether every supported version reads `text` as an atom without quotes.
QUOTE_API bool is_bare_atom(std::string_view text);
QUOTE_API bool is_var(std::string_view text);

/// Whether erlc takes `text` as the name of a module.
QUOTE_API bool is_module_name(std::string_view text);
/// Whether OTP has a module of this name. Another beside it can keep `erl` from starting.
QUOTE_API bool is_otp_module(std::string_view name);
/// Throws unless a new module may have this name, by those two tests.
QUOTE_API void require_module_name(std::string_view name);
/// Whether `version` predefines this type, so that a module should not.
QUOTE_API bool is_builtin_type(std::string_view name, std::size_t arity, Version version = {});

/// An atom that needs no quotes for any text, which is the text itself if that needs none:
/// `Content-Type` gives `content_type`, `HTTPServer` `http_server`, `maybe` `maybe_`, `404` `n404`,
/// and a text with no letter or digit `x`.
QUOTE_API std::string to_atom(std::string_view text);
/// As `to_atom`, and never the anonymous `_`: `content-type` gives `ContentType`, `404` `N404`.
QUOTE_API std::string to_var(std::string_view text);

} // namespace quote::erlang
