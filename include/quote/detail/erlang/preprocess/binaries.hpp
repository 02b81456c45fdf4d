// Builds the binaries of a condition, from the literals that their segments come to.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "quote/detail/erlang/bits.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/preprocess/values.hpp"

namespace quote::erlang::detail {

inline Ref literal_of_number(const Value& number) {
    Ref size =
        number.type == Value::Type::real
            ? make({}, Float{.digits =
                                 trust(Ref::of_text(formatted("{:.17e}", std::abs(number.real))))})
            : make({},
                   Integer{.digits = trust(Ref::of_text("2#" + number.integer.binary_digits()))});
    if (!std::signbit(number.as_real())) return size;
    return make({}, Prefix{.symbol = trust(Ref::of_text("-")), .operand = trust(size)});
}

inline Ref literal_of_bits(const Value& bits) {
    std::vector<Ref> segments;
    std::size_t left = bits.integer.as_size();
    for (const char byte : bits.text) {
        const std::size_t width = std::min<std::size_t>(left, 8);
        const std::size_t used = std::size_t{static_cast<unsigned char>(byte)} >> (8 - width);
        segments.push_back(
            make({}, TypedSegment{.value = trust(literal_of_number(Value::of(used))),
                                  .size = trust(literal_of_number(Value::of(width)))}));
        left -= width;
    }
    return make({}, Binary{.segments = trust(Ref::of_runs(segments))});
}

/// What stands for a value in a segment.
inline Ref literal_of_segment(const Value& value) {
    expect_that(value.is_number() || value.type == Value::Type::bits);
    return value.is_number() ? literal_of_number(value) : literal_of_bits(value);
}

inline Ref literal_of_size(const Value& size) {
    constexpr std::int64_t largest = 4096;
    expect_that(size.type == Value::Type::integer);
    if (size.integer > largest) {
        throw Error(formatted("a segment's size in a condition must be at most {}", largest));
    }
    return literal_of_number(size);
}

inline Value value_of_literals(std::vector<Ref> segments) {
    const std::optional<Bits> bits = constant_bits(Ref::of_runs(segments));
    if (!bits) throw GuardFails{};
    return {Value::Type::bits, static_cast<std::int64_t>(bits->size), 0, bits->bytes};
}

} // namespace quote::erlang::detail
