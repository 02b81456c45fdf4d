// Writes strings, atoms and characters, and converts from Latin-1.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "quote/core/config.hpp"
#include "quote/detail/erlang/lexer/words.hpp"

namespace quote::erlang::detail {

/// `\n` and its kin, and at the same index what each stands for.
inline constexpr std::string_view escape_letters = "nrtvbfeds";
inline constexpr std::string_view escaped_codes = "\n\r\t\v\b\f\x1B\x7F ";

/// Appends valid UTF-8 as it stands between two of `delimiter`. For `bytes`, whatever is not ASCII
/// is escaped, since `<<"é">>` looks like UTF-8 and is not.
QUOTE_API void append_escaped(std::string& out, std::string_view text, char delimiter,
                              bool bytes = false);
/// `\x1B`, `\x{2028}`
QUOTE_API std::string code_escape(char32_t code);
QUOTE_API std::string string_literal(std::string_view text);
QUOTE_API std::string atom_literal(std::string_view name);
QUOTE_API std::string character_literal(char32_t code);

/// Whether a comment in the first two lines makes Erlang read `text` as Latin-1.
QUOTE_API bool declares_latin1(std::string_view text);
/// How far into a file Erlang looks for that comment.
inline constexpr std::size_t encoding_reach = 512;
QUOTE_API std::string latin1_to_utf8(std::string_view bytes);
/// `bytes` if a string can hold them, and otherwise what they are as Latin-1.
QUOTE_API std::string as_unicode(std::string_view bytes);

} // namespace quote::erlang::detail
