// The actions that give literals their values.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "quote/core/error.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/lexer/rules.hpp"

namespace quote::erlang::detail {
namespace lexical {

class LiteralReader : public Dialect {
public:
    explicit LiteralReader(const Dialect& dialect) : Dialect(dialect) {}

    std::optional<Error> first_fault;

    QUOTE_OUTLINED void report(std::size_t offset, std::string_view message) {
        if (!first_fault)
            first_fault.emplace(Location(*source, offset, offset), std::string(message));
    }

    void on(Matched<radix> prefix) {
        base_ = take_base(prefix);
        if (base_ < 2 || base_ > 36) base_ = 0;
    }
    bool on(Matched<based_digit> c) const { return digit_value(c[0]) < base_; }
    void on(Matched<missing_exponent> /*text*/) {
        number_fault_ = "this float's exponent has no digits";
    }
    void on(Matched<missing_digits> /*text*/) {
        number_fault_ =
            base_ == 0 ? "a base must be from 2 to 36" : "this number has no digits after its base";
    }

    /// Of the number that was just read.
    NumberShape shape_of(std::string_view all) {
        NumberShape shape{end_of(all), all.find('.') != npos,
                          std::exchange(number_fault_, nullptr)};
        if (shape.fault != nullptr) return shape;
        const char next = byte_at(text, shape.end);
        if (all.size() > longest_number) {
            shape.fault = "a number may have at most 100,000 digits";
        } else if (version.otp >= 28 && (is_word(next) || next == '@')) {
            shape.fault = "this number runs into a name";
        } else if (shape.is_float && std::isinf(float_value(all))) {
            shape.fault = "this float is too large";
        }
        return shape;
    }

    // Each of these leaves its character in `code_`.

    void on(Matched<missing_character> /*text*/) { code_ = no_character; }
    QUOTE_OUTLINED void on(Matched<plain_character> c) {
        const CodePoint point = decode_utf8(c);
        code_ = point.size > 0 ? point.value : no_character;
    }
    void on(Matched<letter_escape> c) { code_ = escaped_codes[escape_letters.find(c[0])]; }
    void on(Matched<octal_escape> all) { code_ = code_of(all, 8); }
    void on(Matched<two_hex_digits> all) { code_ = code_of(all, 16); }
    void on(Matched<hex_digits> all) { code_ = code_of(all, 16); }
    void on(Matched<bad_hex_escape> /*text*/) { code_ = no_character; }
    template <class Plain>
    void on(Matched<control_escape<Plain>> /*text*/) {
        const bool is_control = (code_ >= '?' && code_ <= '_') || is_lower(code_);
        const bool is_valid = version.otp >= 26 ? is_control : is_character(code_);
        const char32_t control = version.otp >= 26 && code_ == '?' ? 0x7F : code_ & 31;
        code_ = is_valid ? control : no_character;
    }

    void on(Matched<missing_delimiter> /*text*/) { is_unclosed_ = true; }
    void on(Matched<verbatim_text> part) { value_ += part; }
    template <class Character>
    void on(Matched<string_character<Character>> written) {
        append_utf8(value_, last_code(written));
    }

protected:
    /// Of the character that was just read.
    char32_t last_code(std::string_view written) {
        if (is_character(code_)) return code_;
        report(begin_of(written), "this is not a character");
        return 0;
    }

    /// Whether what was just read lacks its closing delimiter.
    bool is_unclosed() { return std::exchange(is_unclosed_, false); }

    Ref delimited_value(std::string_view all, bool has_escapes) {
        value_.clear();
        append(all.substr(1, all.size() - 2), has_escapes);
        return Ref::of_text(value_);
    }

    Ref triple_quoted_value(std::string_view all, bool has_escapes) {
        const std::size_t fence = all.find_first_not_of('"');
        const std::size_t first = fence + scan<indentation>(all.substr(fence));
        if (all[first] != '\n') {
            report(begin_of(all) + first, "nothing may follow the opening quotes on their line");
        }
        const std::size_t last = all.rfind('\n') + 1;
        const std::string_view margin = all.substr(last, all.size() - fence - last);
        value_.clear();
        for (std::size_t next = all.find('\n') + 1; next < last;) {
            std::string_view line = all.substr(next, line_size(all.substr(next)) + 1);
            next += line.size();
            if (line.starts_with(margin)) {
                line.remove_prefix(margin.size());
            } else if (line != "\n" && line != "\r\n") {
                report(begin_of(line), "this line is not indented like the closing quotes");
            }
            append(line, has_escapes);
        }
        if (value_.ends_with('\n'))
            value_.resize(value_.size() - (value_.ends_with("\r\n") ? 2 : 1));
        return Ref::of_text(value_);
    }

private:
    static constexpr char32_t no_character = 0x110000;

    static char32_t code_of(std::string_view numeral, unsigned base) {
        char32_t code = 0;
        for (const char c : numeral)
            code = std::min<char32_t>(code * base + digit_value(c), no_character);
        return code;
    }

    void append(std::string_view part, bool has_escapes) {
        has_escapes ? scan<escaped_contents>(part, *this) : scan<verbatim_contents>(part, *this);
    }

    unsigned base_ = 10;
    const char* number_fault_ = nullptr;
    char32_t code_ = 0;
    bool is_unclosed_ = false;
    std::string value_;
};

} // namespace lexical

QUOTE_API NumberShape number_shape(std::string_view text, std::size_t at, Version version) {
    lexical::LiteralReader reader({{text}, version});
    const std::size_t size = lexical::scan<lexical::number>(text.substr(at), reader);
    return reader.shape_of(text.substr(at, size));
}

} // namespace quote::erlang::detail
