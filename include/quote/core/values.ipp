#pragma once

#include <charconv>
#include <cmath>

#include "quote/core/error.hpp"
#include "quote/core/values.hpp"

namespace quote {
namespace detail {

template <class Number>
Ref shortest_digits(Number value) {
    char buffer[32];
    char* end = std::to_chars(buffer, buffer + sizeof buffer - 2, value).ptr;
    std::string_view digits(buffer, static_cast<std::size_t>(end - buffer));
    if (std::is_floating_point_v<Number> && digits.find_first_of(".en") == std::string_view::npos) {
        end[0] = '.';
        end[1] = '0';
        digits = {buffer, digits.size() + 2};
    }
    return Ref::of_text(digits);
}

template <class Number>
bool read_number(const Bound& bound, Number& number) {
    if (!bound.value.is_text()) return false;
    const std::string digits = bound.language.canonical(bound.sort, bound.value.text());
    const char* end = digits.data() + digits.size();
    const auto result = std::from_chars(digits.data(), end, number);
    return result.ec == std::errc() && result.ptr == end;
}

QUOTE_API bool Bound::read(long long& number) const { return read_number(*this, number); }
QUOTE_API bool Bound::read(unsigned long long& number) const { return read_number(*this, number); }
QUOTE_API bool Bound::read(double& number) const { return read_number(*this, number); }

QUOTE_API Ref character_of(long long code) {
    if (code < 0 || code > 0x10FFFF) throw Error(cat(code, " is not the code of a character"));
    return Ref::of_number(static_cast<std::uint32_t>(code));
}

QUOTE_API void refuse_empty_handle() {
    throw Error("this hole was given a tree that was never set");
}

} // namespace detail

QUOTE_API Ref digits_of(long long value) { return detail::shortest_digits(value); }
QUOTE_API Ref digits_of(unsigned long long value) { return detail::shortest_digits(value); }
QUOTE_API Ref digits_of(double value) {
    return std::isnan(value) ? Ref::of_text("nan") : detail::shortest_digits(value);
}

} // namespace quote
