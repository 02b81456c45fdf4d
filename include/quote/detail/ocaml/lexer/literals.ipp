// The actions that give literals their values.
#pragma once

#include <charconv>
#include <string>

#include "quote/core/error.hpp"
#include "quote/detail/ocaml/lexer/rules.hpp"

namespace quote::ocaml::detail::lexical {

QUOTE_API Number scan_number(std::string_view text, std::size_t at) {
    text.remove_prefix(at);
    const std::size_t float_size = scan<float_literal>(text);
    const std::size_t size = float_size > 0 ? float_size : scan<integer_literal>(text);
    const int mark = size > 2 ? text[1] | 0x20 : 0;
    const unsigned base = mark == 'x' ? 16 : mark == 'o' ? 8 : mark == 'b' ? 2 : 10;
    return {at + size, base, float_size > 0};
}

struct OpeningReader {
    QuotedOpening parts;

    void on(Matched<percents> signs) { parts.percents = signs.size(); }
    void on(Matched<extension_id> name) { parts.extension = name; }
    void on(Matched<quoted_string_id> id) { parts.delimiter = id; }
};

QUOTE_API QuotedOpening quoted_opening(std::string_view text, std::size_t at) {
    OpeningReader reader;
    const std::size_t size = scan<loose_opening>(text.substr(at), reader);
    reader.parts.contents = at + size;
    return size > 0 ? reader.parts : QuotedOpening{};
}

QUOTE_API std::size_t quoted_string_size(std::string_view text) {
    const QuotedOpening opening = quoted_opening(text, 0);
    const std::string closing = formatted("|{}}}", opening.delimiter);
    const std::size_t at = text.find(closing, opening.contents);
    return at == npos ? 0 : at + closing.size();
}

[[noreturn]] QUOTE_OUTLINED void fail(const Dialect& dialect, std::string_view part,
                                      std::string_view message) {
    throw Error(dialect.location_of(part), std::string(message));
}

inline unsigned value_in(int base, std::string_view numeral) {
    unsigned value = 0;
    std::from_chars(numeral.data(), numeral.data() + numeral.size(), value, base);
    return value;
}

/// Of an `escape_sequence`. A code that is too large is an error at `whole`.
inline char escaped_byte(const Dialect& dialect, std::string_view escape, std::string_view whole) {
    const char letter = escape[1];
    if (escape.size() == 2) {
        const std::size_t index = std::string_view("ntbr").find(letter);
        return index == npos ? letter : "\n\t\b\r"[index];
    }
    const unsigned code = is_digit(letter) ? value_in(10, escape.substr(1))
                                           : value_in(letter == 'x' ? 16 : 8, escape.substr(2));
    if (code > 255) fail(dialect, whole, "this escape is too large for a byte");
    return static_cast<char>(code);
}

struct StringReader : Dialect {
    std::string value{};

    void on(Matched<verbatim_text> part) { value += part; }
    void on(Matched<escape_sequence> escape) { value += escaped_byte(*this, escape, escape); }
    void on(Matched<unicode_escape> escape) {
        const std::string_view numeral = escape.substr(3, escape.size() - 4);
        if (numeral.size() > 6 || !is_scalar_value(value_in(16, numeral))) {
            fail(*this, escape, "this escape is not a Unicode scalar value");
        }
        append_utf8(value, value_in(16, numeral));
    }
};

template <class Contents>
QUOTE_OUTLINED Ref string_value(const Dialect& dialect, std::string_view contents) {
    if (count_passing<except<"\\\r">>(contents) == contents.size()) return Ref::of_text(contents);
    StringReader reader{dialect};
    scan<Contents>(contents, reader);
    return Ref::of_text(reader.value);
}

} // namespace quote::ocaml::detail::lexical
