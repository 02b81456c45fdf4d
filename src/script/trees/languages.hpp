// All that scripts know of the languages that they generate. A tag that starts with `erl.` is
// Erlang's, and any other OCaml's.
#pragma once

#include <string_view>

#include "quote/core/language.hpp"
#include "quote/core/ref.hpp"
#include "quote/core/sink.hpp"
#include "script/settings.hpp"

namespace quote::script {

/// A node of a language: no text, comment or run.
inline bool is_code(const Ref& element) { return element.kind() > kinds::comment; }

const Language& language_of_tag(std::string_view tag);
/// Throws an Error that suggests a tag.
const QuotationTag& find_tag(std::string_view tag, const Location& where = {});
/// The library's module for a language.
std::string_view module_of(const Language& language);

Ref parse_text(std::string_view tag, const Source& source, const Settings& settings);
/// Comments with no code beside them get their delimiters, which alone tell their language.
Ref with_language(const Language& language, Ref tree);
/// The tag that reads a whole file of that name.
std::string_view tag_of_file(std::string_view path);
void print_tree(const Ref& tree, Sink sink, const Settings& settings);

} // namespace quote::script
