// `??Argument`. The result is a value of the program, so it is spelled just as `io_lib` would.
#pragma once

#include <span>
#include <string>

#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

inline std::string written_character(char32_t code, char delimiter, bool latin1 = false) {
    std::string plain;
    append_utf8(plain, code);
    if (code > 0xFF && latin1) return code_escape(code);
    if (code >= 0xA0) return plain;
    std::string escaped;
    append_escaped(escaped, plain, delimiter);
    if (!escaped.starts_with("\\x")) return escaped;
    return formatted("\\{}{}{}", code >> 6, code >> 3 & 7, code & 7);
}

inline std::string written_text(std::string_view text, char delimiter, bool latin1 = false) {
    std::string written(1, delimiter);
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint c = decode_utf8(text, at);
        written += written_character(c.value, delimiter, latin1);
        at += std::max(c.size, 1U);
    }
    return written += delimiter;
}

/// The shorter of `100.0` and `1.0e2`.
inline std::string written_float(double value) {
    std::string fixed = formatted("{}", value);
    // fmt gives an exponent below 0.0001 and from 10^16 up, where Erlang always does too.
    if (fixed.find('e') != std::string::npos) return erlang_float(fixed);
    if (fixed.find('.') == std::string::npos) fixed += ".0";
    if (value == 0) return fixed;

    std::string digits = fixed;
    std::erase(digits, '.');
    const std::size_t first = digits.find_first_not_of('0');
    const std::string rest = digits.substr(first + 1, digits.find_last_not_of('0') - first);
    const int exponent = static_cast<int>(fixed.find('.')) - 1 - static_cast<int>(first);
    std::string scientific =
        formatted("{}.{}e{}", digits[first], rest.empty() ? "0" : rest, exponent);
    return fixed.size() <= scientific.size() && value < 0x1p53 ? fixed : scientific;
}

inline std::string written_atom(std::string_view name, Version version) {
    const bool was_plain = version.otp < 27 && (name == "maybe" || name == "else");
    if (was_plain || is_bare_atom(name)) return std::string(name);
    return written_text(name, '\'', version.otp < 28);
}

inline std::string written_token(const Token& token, Version version) {
    const std::string_view text = token.value.chars();
    switch (token.kind) {
        case "a variable"_t: return std::string(text);
        case "an atom"_t: return written_atom(text, version);
        case "an integer"_t: return decimal_digits(text);
        case "a float"_t: return written_float(float_value(text));
        case "a string"_t: return written_text(text, '"');
        case "a character"_t:
            if (token.value.number() == ' ') return "$\\s";
            return formatted("${}", written_character(token.value.number(), '\\'));
        case "a string sigil"_t:
        case "a binary sigil"_t: {
            // To epp a sigil is three tokens.
            const std::string letter(token.detail != 0 ? 1 : 0, static_cast<char>(token.detail));
            return formatted("{} {} []", written_atom(letter, version), written_text(text, '"'));
        }
        default: return std::string(spelling_of(token.kind));
    }
}

inline std::string stringify(std::span<const Token> tokens, Version version) {
    std::string text;
    for (const Token& token : tokens) {
        text +=
            formatted("{}{}", &token == tokens.data() ? "" : " ", written_token(token, version));
    }
    return text;
}

} // namespace quote::erlang::detail
