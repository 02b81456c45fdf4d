#pragma once

#include <algorithm>

#include "quote/core/names.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::ocaml {
namespace detail {

template <class Test>
bool all_chars(std::string_view text, Test test) {
    return std::all_of(text.begin(), text.end(), test);
}

inline bool is_ascii_name(std::string_view text) {
    return all_chars(
        text, [](char c) { return lexical::ascii_name_chars[static_cast<unsigned char>(c)]; });
}

/// `.%()`, `.%[;..]<-`
inline bool is_index_operator(std::string_view text) {
    if (text.ends_with("<-")) text.remove_suffix(2);
    const std::size_t bracket = std::min(text.find_first_of("([{"), text.size());
    const std::string_view rest = text.substr(bracket);
    return bracket >= 2 && lexical::is_dot_symbol(text[1]) &&
           all_chars(text.substr(0, bracket), lexical::is_operator_char) &&
           (rest == "()" || rest == "[]" || rest == "{}" || rest == "(;..)" || rest == "[;..]" ||
            rest == "{;..}");
}

} // namespace detail

QUOTE_API bool is_keyword(std::string_view text) {
    return detail::lexical::keyword_kind(text) != 0;
}

QUOTE_API bool is_lid(std::string_view text) {
    const char first = byte_at(text, 0);
    return (is_lower(first) || first == '_') && detail::is_ascii_name(text) && !is_keyword(text);
}

QUOTE_API bool is_uid(std::string_view text) {
    return is_upper(byte_at(text, 0)) && detail::is_ascii_name(text);
}

QUOTE_API bool is_operator(std::string_view text) {
    const char first = byte_at(text, 0);
    if (first == '.') return detail::is_index_operator(text);
    if (is_letter(first)) {
        if (detail::infix_level(text) != detail::level::none) return true;
        return detail::lexical::is_binding_symbol(byte_at(text, 3)) &&
               (text.starts_with("let") || text.starts_with("and")) &&
               detail::all_chars(text.substr(4), detail::lexical::is_dot_symbol);
    }
    const bool may_hold_hash = first == '#' || detail::is_prefix_operator(text);
    return (may_hold_hash || detail::infix_level(text) != detail::level::none) && text != "#" &&
           detail::all_chars(text, [&](char c) {
               return detail::lexical::is_operator_char(c) || (may_hold_hash && c == '#');
           });
}

QUOTE_API std::string to_lid(std::string_view text) {
    if (is_lid(text)) return std::string(text);
    std::string name = name_stem(text);
    if (name.empty()) return "x";
    if (is_digit(name[0])) return "n" + name;
    // A leading acronym is lowered whole: `URL` gives `url`, and `HTTPServer` gives `httpServer`.
    for (std::size_t i = 0; is_upper(byte_at(name, i)); ++i) {
        if (i > 0 && is_lower(byte_at(name, i + 1))) break;
        name[i] = static_cast<char>(name[i] | 0x20);
    }
    return is_keyword(name) ? name + "_" : name;
}

QUOTE_API std::string to_uid(std::string_view text) {
    if (is_uid(text)) return std::string(text);
    std::string name = name_stem(text);
    name.erase(0, name.find_first_not_of('_'));
    if (name.empty()) return "X";
    if (is_digit(name[0])) return "N" + name;
    name[0] = static_cast<char>(name[0] & ~0x20);
    return name;
}

} // namespace quote::ocaml
