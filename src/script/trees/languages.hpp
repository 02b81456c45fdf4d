// How scripts read and print the languages of the registry.
#pragma once

#include <string>
#include <string_view>

#include "quote/core/ref.hpp"
#include "quote/core/registry.hpp"
#include "quote/core/sink.hpp"
#include "script/settings.hpp"

namespace quote::script {

/// A node of a language: no text, comment or run.
inline bool is_code(const Ref& element) { return element.kind() > kinds::comment; }

inline const Language& language_of_tag(std::string_view tag) { return find_tag(tag).language(); }
/// The library's module for a language: its key, with a capital.
std::string module_of(const Language& language);

Ref parse_text(std::string_view tag, const Source& source, const Settings& settings);
/// Comments with no code beside them get their delimiters, which alone tell their language.
Ref with_language(const Language& language, Ref tree);
/// The tag that reads a whole file of that name.
std::string_view tag_of_file(std::string_view path);
void print_tree(const Ref& tree, Sink sink, const Settings& settings);

} // namespace quote::script
