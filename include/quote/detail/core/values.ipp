#pragma once

#include <charconv>
#include <cmath>

#include "quote/core/error.hpp"
#include "quote/core/values.hpp"
#include "quote/detail/core/text.ipp"

namespace quote {
namespace detail {

template <class Integer>
Ref integer_digits(Integer value) {
    const fmt::format_int digits(value);
    return Ref::of_text({digits.data(), digits.size()});
}

/// The shorter of the fixed and the scientific form, or the fixed when they are as long.
inline std::string shortest_digits(double value) {
    std::string digits = formatted("{}", value);
    if (digits.find("e+") != std::string::npos) {
        std::string fixed = formatted("{:.0f}", value);
        return fixed.size() <= digits.size() ? fixed : digits;
    }
    // Without padding zeros, fmt's choice is the shorter.
    if (digits.find("000") == std::string::npos || digits.find('e') != std::string::npos)
        return digits;
    const std::size_t first = digits.find_first_of("123456789");
    const std::size_t last = digits.find_last_of("123456789");
    const std::size_t dot = digits.find('.');
    const std::size_t precision = last - first - (first < dot && dot < last ? 1 : 0);
    std::string scientific = formatted("{:.{}e}", value, precision);
    return scientific.size() < digits.size() ? scientific : digits;
}

template <class Integer>
bool read_integer(const Bound& bound, Integer& number) {
    if (!bound.value.is_text()) return false;
    const std::string digits = bound.language.canonical(bound.sort, bound.value.chars());
    const char* end = digits.data() + digits.size();
    const auto result = std::from_chars(digits.data(), end, number);
    return result.ec == std::errc() && result.ptr == end;
}

QUOTE_API bool Bound::read(long long& number) const { return read_integer(*this, number); }
QUOTE_API bool Bound::read(unsigned long long& number) const { return read_integer(*this, number); }

QUOTE_API bool Bound::read(double& number) const {
    if (!value.is_text()) return false;
    const std::string digits = language.canonical(sort, value.chars());
    const std::optional<double> found = read_double(digits);
    if (!found || (std::isinf(*found) && !digits.ends_with("inf"))) return false;
    number = *found;
    return true;
}

QUOTE_API Ref character_of(long long code) {
    if (code < 0 || code > 0x10FFFF)
        throw Error(formatted("{} is not the code of a character", code));
    return Ref::of_number(static_cast<std::uint32_t>(code));
}

QUOTE_API void refuse_empty_handle() {
    throw Error("this hole was given a tree that was never set");
}

} // namespace detail

QUOTE_API Ref digits_of(long long value) { return detail::integer_digits(value); }
QUOTE_API Ref digits_of(unsigned long long value) { return detail::integer_digits(value); }
QUOTE_API Ref digits_of(double value) {
    if (std::isnan(value)) return Ref::of_text("nan");
    const std::string digits = detail::shortest_digits(value);
    return Ref::of_text(digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits);
}

} // namespace quote
