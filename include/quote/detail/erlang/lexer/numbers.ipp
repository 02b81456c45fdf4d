#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "quote/core/values.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/erlang/lexical.hpp"

namespace quote::erlang::detail {

/// An underscore may stand between two digits.
inline std::size_t digits_end(std::string_view text, std::size_t at, unsigned base) {
    const auto is_valid = [&](std::size_t i) { return digit_value(byte_at(text, i)) < base; };
    while (is_valid(at)) at += byte_at(text, at + 1) == '_' && is_valid(at + 2) ? 2 : 1;
    return at;
}

/// Takes any `16#` off `digits`.
inline unsigned take_base(std::string_view& digits) {
    const std::size_t hash = digits.find('#');
    if (hash == std::string_view::npos) return 10;
    unsigned base = 0;
    for (const char c : digits.substr(0, hash)) {
        if (c != '_') base = std::min(base * 10 + digit_value(c), 1000U);
    }
    digits.remove_prefix(hash + 1);
    return base;
}

/// `at` is at the dot.
inline NumberShape fraction_shape(std::string_view text, std::size_t at, unsigned base,
                                  bool is_based) {
    at = digits_end(text, at + 1, base);
    const std::size_t letter = is_based ? at + 1 : at;
    if ((is_based && byte_at(text, at) != '#') || (byte_at(text, letter) | 0x20) != 'e') {
        return {at, true};
    }
    const char sign = byte_at(text, letter + 1);
    const std::size_t exponent = letter + (sign == '+' || sign == '-' ? 2 : 1);
    at = digits_end(text, exponent, 10);
    return {at, true, at == exponent ? "this float's exponent has no digits" : nullptr};
}

QUOTE_API NumberShape number_shape(std::string_view text, std::size_t at, Version version) {
    NumberShape shape{digits_end(text, at, 10)};
    const bool is_based = byte_at(text, shape.end) == '#';
    unsigned base = 10;
    if (is_based) {
        const std::size_t first = shape.end + 1;
        std::string_view prefix = text.substr(at, first - at);
        base = take_base(prefix);
        if (base < 2 || base > 36) return {first, false, "a base must be from 2 to 36"};
        shape.end = digits_end(text, first, base);
        if (shape.end == first) return {first, false, "this number has no digits after its base"};
    }
    if (byte_at(text, shape.end) == '.' && digit_value(byte_at(text, shape.end + 1)) < base &&
        (!is_based || version.otp >= 28)) {
        shape = fraction_shape(text, shape.end, base, is_based);
    }
    if (shape.fault != nullptr) return shape;
    const char next = byte_at(text, shape.end);
    if (shape.end - at > longest_number) {
        shape.fault = "a number may have at most 100,000 digits";
    } else if (version.otp >= 28 && (is_word(next) || next == '@')) {
        shape.fault = "this number runs into a name";
    } else if (shape.is_float && std::isinf(float_value(text.substr(at, shape.end - at)))) {
        shape.fault = "this float is too large";
    }
    return shape;
}

inline std::vector<std::uint32_t> change_base(std::string_view digits, unsigned base,
                                              std::uint64_t radix) {
    std::vector<std::uint32_t> limbs;
    for (std::size_t at = 0; at < digits.size();) {
        std::uint64_t carry = 0;
        std::uint64_t scale = 1;
        for (; at < digits.size() && scale < (1U << 26); ++at) {
            if (digit_value(digits[at]) >= base) continue;
            carry = carry * base + digit_value(digits[at]);
            scale *= base;
        }
        for (std::uint32_t& limb : limbs) {
            carry += limb * scale;
            limb = static_cast<std::uint32_t>(carry % radix);
            carry /= radix;
        }
        for (; carry > 0; carry /= radix) {
            limbs.push_back(static_cast<std::uint32_t>(carry % radix));
        }
    }
    return limbs;
}

inline std::string in_decimal(std::string_view digits, unsigned base) {
    std::string result;
    if (base == 10) {
        for (const char c : digits) {
            if (is_digit(c)) result += c;
        }
    } else {
        const std::vector<std::uint32_t> limbs = change_base(digits, base, 1'000'000'000);
        for (auto limb = limbs.rbegin(); limb != limbs.rend(); ++limb) {
            result += std::to_string(1'000'000'000 + *limb).substr(1);
        }
    }
    result.erase(0, result.find_first_not_of('0'));
    return result.empty() ? "0" : result;
}

QUOTE_API std::vector<std::uint32_t> integer_limbs(std::string_view digits, std::uint64_t radix) {
    const unsigned base = take_base(digits);
    return change_base(digits, base, radix);
}

QUOTE_API std::string decimal_digits(std::string_view digits) {
    const unsigned base = take_base(digits);
    return in_decimal(digits, base);
}

QUOTE_API std::int64_t small_integer(std::string_view digits) {
    const std::string decimal = decimal_digits(digits);
    std::int64_t value = std::numeric_limits<std::int64_t>::max();
    std::from_chars(decimal.data(), decimal.data() + decimal.size(), value);
    return value;
}

inline double decimal_float(std::string_view digits) {
    double value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc()) {
        return value;
    }
    const bool is_tiny = digits.find('-') != std::string_view::npos ||
                         (digits.starts_with("0.") && digits.find_first_of("eE") > digits.size());
    return is_tiny ? 0 : std::numeric_limits<double>::infinity();
}

QUOTE_API double float_value(std::string_view digits) {
    const unsigned base = take_base(digits);
    std::string plain(digits);
    std::erase(plain, '_');
    if (base == 10) {
        std::erase(plain, '#');
        return decimal_float(plain);
    }
    // The scanner rounds twice, and the same steps give the same bits.
    double exponent = 0;
    if (const std::size_t hash = plain.find('#'); hash != std::string::npos) {
        exponent = decimal_float(plain.substr(hash + (plain[hash + 2] == '+' ? 3 : 2)));
        plain.resize(hash);
    }
    const std::size_t dot = plain.find('.');
    while (plain.size() > dot + 2 && plain.back() == '0') plain.pop_back();
    exponent -= static_cast<double>(plain.size() - dot - 1);
    const double value = decimal_float(in_decimal(plain, base)) * std::pow(base, exponent);
    return std::isnan(value) ? std::numeric_limits<double>::infinity() : value;
}

QUOTE_API std::string float_digits(double value) { return erlang_float(digits_of(value).chars()); }

QUOTE_API std::string erlang_float(std::string_view digits) {
    const std::size_t letter = digits.find('e');
    if (letter == std::string_view::npos) return std::string(digits);
    const std::string_view mantissa = digits.substr(0, letter);
    return formatted("{}{}{}{}", mantissa,
                     mantissa.find('.') == std::string_view::npos ? ".0e" : "e",
                     digits[letter + 1] == '-' ? "-" : "", in_decimal(digits.substr(letter), 10));
}

QUOTE_API std::string canonical_number(std::string_view digits) {
    const std::string_view sign = digits.starts_with('-') ? "-" : "";
    digits.remove_prefix(sign.size());
    const bool is_float = digits.find('.') != std::string_view::npos;
    return formatted("{}{}", sign,
                     is_float ? float_digits(float_value(digits)) : decimal_digits(digits));
}

} // namespace quote::erlang::detail
