// The spellings and values of Erlang's numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/config.hpp"
#include "quote/detail/erlang/lexer/words.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang::detail {

/// Changing a number's base takes quadratic time.
inline constexpr std::size_t longest_number = 100'000;

struct NumberShape {
    std::size_t end;
    bool is_float = false;
    /// What is wrong with it, if anything.
    const char* fault = nullptr;
};

/// `at` is at a digit.
QUOTE_API NumberShape number_shape(std::string_view text, std::size_t at, Version version = {});

// These take a number that `number_shape` accepts.

/// Takes any `16#` off `digits`.
QUOTE_API unsigned take_base(std::string_view& digits);
/// An integer's digits in base `radix`, which is at most 2^32, the lowest first. Zero has none.
QUOTE_API std::vector<std::uint32_t> integer_limbs(std::string_view digits, std::uint64_t radix);
QUOTE_API std::string decimal_digits(std::string_view digits);
/// Infinite when it is too large.
QUOTE_API double float_value(std::string_view digits);
/// Saturates at the largest value.
QUOTE_API std::int64_t small_integer(std::string_view digits);

/// The shortest spelling that Erlang reads as this finite value: `1.0e20`.
QUOTE_API std::string float_digits(double value);
/// `1e+20` as `1.0e20`.
QUOTE_API std::string erlang_float(std::string_view digits);
/// One spelling for each value. The digits may start with a minus.
QUOTE_API std::string canonical_number(std::string_view digits);

} // namespace quote::erlang::detail
