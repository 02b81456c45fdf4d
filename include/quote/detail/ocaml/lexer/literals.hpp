// The parts of numbers and of quoted strings.
#pragma once

#include <cstddef>
#include <string_view>

#include "quote/detail/ocaml/lexer/words.hpp"

namespace quote::ocaml::detail::lexical {

struct Number {
    /// Before any suffix.
    std::size_t end = 0;
    unsigned base = 10;
    bool is_float = false;
};

/// `at` is at a digit.
QUOTE_API Number scan_number(std::string_view text, std::size_t at);

constexpr bool is_number_suffix(char c) { return is_letter(c) && digit_value(c) >= 16; }

/// The opening of `{id|...|id}` or `{%name id|...|id}`.
struct QuotedOpening {
    std::string_view extension;
    std::size_t percents = 0;
    std::string_view delimiter;
    /// Where the contents begin; 0 when this is no quoted string.
    std::size_t contents = 0;
};

/// `at` is at a brace. It goes by the shape alone, so a release may refuse the names in it.
QUOTE_API QuotedOpening quoted_opening(std::string_view text, std::size_t at);
/// Of the quoted string that opens `text`; 0 when it never ends.
QUOTE_API std::size_t quoted_string_size(std::string_view text);

} // namespace quote::ocaml::detail::lexical
