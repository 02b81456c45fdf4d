#pragma once

#include <algorithm>

#include "quote/core/error.hpp"
#include "quote/core/names.hpp"
#include "quote/detail/erlang/lexer/otp_modules.hpp"
#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang {
namespace detail {

inline bool is_short_enough(std::string_view name) {
    return name.size() <= longest_atom || count_code_points(name) <= longest_atom;
}

inline bool is_name(std::string_view text) {
    return lexical::skip_while(text, 0, lexical::is_name_char) == text.size() &&
           is_short_enough(text);
}

/// ASCII that starts with a letter.
inline std::string legal_stem(std::string_view text) {
    std::string stem = name_stem(text);
    stem.erase(0, stem.find_first_not_of('_'));
    if (stem.empty()) return "x";
    return (is_digit(stem[0]) ? 'n' + stem : stem).substr(0, longest_atom);
}

} // namespace detail

QUOTE_API bool is_keyword(std::string_view text) {
    return is_lower(byte_at(text, 0)) && detail::find_fixed_token(text) != nullptr;
}

QUOTE_API bool is_atom(std::string_view text) {
    return detail::lexical::is_text(text) && detail::is_short_enough(text);
}

QUOTE_API bool is_bare_atom(std::string_view text) {
    return detail::lexical::starts_atom(decode_utf8(text).value) && detail::is_name(text) &&
           !is_keyword(text);
}

QUOTE_API bool is_var(std::string_view text) {
    return detail::lexical::starts_variable(decode_utf8(text).value) && detail::is_name(text);
}

QUOTE_API bool is_module_name(std::string_view text) {
    const auto is_visible_latin1 = [](char32_t c) {
        return c <= 0xFF && c != '/' && is_printable(c);
    };
    return is_atom(text) &&
           detail::lexical::skip_while(text, 0, is_visible_latin1) == text.size() &&
           detail::lexical::skip_while(text, 0, detail::lexical::is_space) < text.size();
}

QUOTE_API bool is_otp_module(std::string_view name) {
    return name.find(' ') == std::string_view::npos &&
           detail::otp_modules.find(formatted(" {} ", name)) != std::string_view::npos;
}

QUOTE_API void require_module_name(std::string_view name) {
    if (!is_module_name(name)) {
        throw Error(formatted("{} cannot name a module; to_atom makes a name of any text",
                              quote::quoted(name)));
    }
    if (!is_otp_module(name)) return;
    throw Error(formatted("{} is one of OTP's own modules, which a module of that name would hide",
                          quote::quoted(name)));
}

QUOTE_API bool is_builtin_type(std::string_view name, std::size_t arity, Version version) {
    // clang-format off
    static constexpr std::string_view nullary[] = {
        "any", "arity", "atom", "binary", "bitstring", "bool", "boolean", "byte", "char", "float",
        "function", "identifier", "integer", "iodata", "iolist", "list", "map",
        "maybe_improper_list", "mfa", "module", "neg_integer", "nil", "no_return", "node",
        "non_neg_integer", "none", "nonempty_binary", "nonempty_bitstring", "nonempty_list",
        "nonempty_maybe_improper_list", "nonempty_string", "number", "pid", "port", "pos_integer",
        "reference", "string", "term", "timeout", "tuple",
    };
    // clang-format on
    switch (arity) {
        case 0:
            return std::binary_search(std::begin(nullary), std::end(nullary), name) ||
                   (name == "dynamic" && version.otp >= 26) ||
                   (name == "record" && version.otp >= 29);
        case 1: return name == "list" || name == "nonempty_list";
        case 2:
            return name == "maybe_improper_list" || name == "nonempty_improper_list" ||
                   name == "nonempty_maybe_improper_list";
        default: return false;
    }
}

QUOTE_API std::string to_atom(std::string_view text) {
    if (is_bare_atom(text)) return std::string(text);
    const std::string stem = detail::legal_stem(text);
    std::string name;
    for (std::size_t i = 0; i < stem.size(); ++i) {
        if (detail::starts_hump(stem, i)) name += '_';
        name += detail::lowered(stem[i]);
    }
    name.resize(std::min(name.size(), longest_atom));
    return is_keyword(name) ? name + '_' : name;
}

QUOTE_API std::string to_var(std::string_view text) {
    if (is_var(text) && text != "_") return std::string(text);
    std::string name;
    bool starts_word = true;
    for (const char c : detail::legal_stem(text)) {
        if (c != '_') name += starts_word && is_lower(c) ? static_cast<char>(c & ~0x20) : c;
        starts_word = c == '_';
    }
    return name;
}

} // namespace quote::erlang
