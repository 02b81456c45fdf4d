#pragma once

#include <algorithm>

#include "quote/core/names.hpp"
#include "quote/detail/ocaml/lexer/rules.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::ocaml {
namespace detail {

inline bool is_ascii_name(std::string_view text) {
    const auto is_valid = [](unsigned char c) { return lexical::ascii_name_chars[c]; };
    return std::all_of(text.begin(), text.end(), is_valid);
}

template <class Rule>
bool is_exactly(std::string_view text) {
    lexical::Dialect newest;
    return lexical::scan<lexical::seq<Rule, lexical::eof>>(text, newest) > 0;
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
    namespace rules = detail::lexical;
    using detail::is_exactly;
    if (text.starts_with('.')) return is_exactly<rules::index_operator>(text);
    if (text.starts_with('#')) return is_exactly<rules::hash_symbol>(text);
    if (detail::is_prefix_operator(text)) return is_exactly<rules::prefix_symbol>(text);
    if (detail::infix_level(text) == detail::level::none)
        return is_exactly<rules::binding_operator>(text);
    return is_letter(text[0]) || is_exactly<rules::infix_symbol>(text);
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
