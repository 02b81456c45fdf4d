#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "quote/core/values.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"

namespace quote::erlang::detail {

QUOTE_API unsigned take_base(std::string_view& digits) {
    const std::size_t hash = digits.find('#');
    if (hash == std::string_view::npos) return 10;
    unsigned base = 0;
    for (const char c : digits.substr(0, hash)) {
        if (c != '_') base = std::min(base * 10 + digit_value(c), 1000U);
    }
    digits.remove_prefix(hash + 1);
    return base;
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
            result += formatted("{:09}", *limb);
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

inline double decimal_float(std::string_view digits) { return read_double(digits).value_or(0); }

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
