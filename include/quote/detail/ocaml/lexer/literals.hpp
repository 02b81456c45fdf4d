// The spelling of numbers, characters and strings.
#pragma once

#include <string>
#include <string_view>

#include "quote/core/error.hpp"
#include "quote/ocaml/lexical.hpp"
#include "quote/ocaml/version.hpp"

namespace quote::ocaml::lexical {

struct Number {
    /// Before any suffix.
    std::size_t end = 0;
    unsigned base = 10;
    bool is_float = false;
};

/// `at` is at a digit.
constexpr Number scan_number(std::string_view text, std::size_t at) {
    Number number;
    const auto folded = [&](std::size_t offset) { return byte_at(text, offset) | 0x20; };
    const auto digits = [&](std::size_t from, unsigned base) {
        return skip_while(text, from, [&](char c) { return digit_value(c) < base || c == '_'; });
    };
    const int mark = text[at] == '0' ? folded(at + 1) : 0;
    const unsigned marked = mark == 'x' ? 16 : mark == 'o' ? 8 : mark == 'b' ? 2 : 0;
    if (digit_value(byte_at(text, at + 2)) < marked) {
        number.base = marked;
        at += 2;
    }
    at = digits(at, number.base);
    if (number.base >= 10) {
        number.is_float = byte_at(text, at) == '.';
        if (number.is_float) at = digits(at + 1, number.base);
        const char sign = byte_at(text, at + 1);
        const std::size_t power = at + (sign == '+' || sign == '-' ? 2 : 1);
        if (folded(at) == (number.base == 16 ? 'p' : 'e') && is_digit(byte_at(text, power))) {
            number.is_float = true;
            at = digits(power, 10);
        }
    }
    number.end = at;
    return number;
}

constexpr bool is_number_suffix(char c) { return is_letter(c) && digit_value(c) >= 16; }

struct Escape {
    unsigned code = 0;
    /// 0 when this is no escape.
    std::size_t size = 0;
};

/// `at` is at a backslash. The code may be too large for a byte.
constexpr Escape read_escape(std::string_view text, std::size_t at) {
    const auto number = [&](std::size_t skipped, std::size_t count, unsigned base) {
        unsigned code = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const unsigned digit = digit_value(byte_at(text, at + skipped + i));
            if (digit >= base) return Escape{};
            code = code * base + digit;
        }
        return Escape{code, skipped + count};
    };
    switch (const char c = byte_at(text, at + 1)) {
        case 'n': return {'\n', 2};
        case 't': return {'\t', 2};
        case 'b': return {'\b', 2};
        case 'r': return {'\r', 2};
        case '\\':
        case '\'':
        case '"':
        case ' ': return {static_cast<unsigned>(c), 2};
        case 'o': return number(2, 3, 8);
        case 'x': return number(2, 2, 16);
        default: return number(1, 3, 10);
    }
}

/// Turns the text between a string's delimiters into its value.
class StringReader {
public:
    StringReader(const Source& source, std::size_t end, Version version)
        : source_(source), text_(source.text().substr(0, end)), version_(version) {}

    std::string read(std::size_t at, bool has_escapes) {
        while (at < text_.size()) {
            if (text_[at] == '\\' && has_escapes) {
                at = escape(at);
            } else if (text_[at] == '\r') {
                at = carriage_returns(at);
            } else {
                value_ += text_[at++];
            }
        }
        return std::move(value_);
    }

private:
    std::size_t skip_returns(std::size_t at) const {
        return skip_while(text_, at, [](char c) { return c == '\r'; });
    }

    /// Since 5.2 a line end in a string loses one carriage return.
    std::size_t carriage_returns(std::size_t at) {
        const std::size_t end = skip_returns(at);
        const bool drops_one = byte_at(text_, end) == '\n' && version_ >= Version{5, 2};
        value_.append(end - at - (drops_one ? 1 : 0), '\r');
        return end;
    }

    std::size_t escape(std::size_t at) {
        if (const std::size_t end = skip_returns(at + 1); byte_at(text_, end) == '\n') {
            return skip_while(text_, end + 1, [](char c) { return c == ' ' || c == '\t'; });
        }
        if (const Escape found = read_escape(text_, at); found.size > 0) {
            if (found.code > 255) fail(at, at + found.size, "this escape is too large for a byte");
            value_ += static_cast<char>(found.code);
            return at + found.size;
        }
        if (text_.substr(at, 3) == "\\u{") {
            const std::size_t end =
                skip_while(text_, at + 3, [](char c) { return digit_value(c) < 16; });
            if (end > at + 3 && byte_at(text_, end) == '}') return code_point(at, end);
        }
        // The compiler only warns of an unknown escape, and keeps both characters.
        value_ += text_.substr(at, 2);
        return at + 2;
    }

    std::size_t code_point(std::size_t at, std::size_t close) {
        const std::string_view digits = text_.substr(at + 3, close - at - 3);
        char32_t code = 0;
        for (const char digit : digits) code = code * 16 + digit_value(digit);
        if (digits.size() > 6 || !is_scalar_value(code)) {
            fail(at, close + 1, "this escape is not a Unicode scalar value");
        }
        append_utf8(value_, code);
        return close + 1;
    }

    [[noreturn]] void fail(std::size_t begin, std::size_t end, const char* message) const {
        throw Error({source_, begin, end}, message);
    }

    const Source& source_;
    std::string_view text_;
    Version version_;
    std::string value_;
};

} // namespace quote::ocaml::lexical
