// The integers of an `-if`, which are wider than any type of standard C++.
#pragma once

#include <bitset>
#include <cmath>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>

#include "quote/core/error.hpp"

namespace quote::erlang::detail {

/// Two's complement. What does not fit in `width` bits and a sign is refused. There is room for
/// the product of any two, so nothing wraps before it is checked.
class WideInteger {
public:
    static constexpr std::size_t width = 125;

    WideInteger(std::int64_t number = 0)
        : bits_(number < 0 ? ~Bits(~static_cast<std::uint64_t>(number))
                           : Bits(static_cast<std::uint64_t>(number))) {}

    /// `whole` has no fraction.
    static WideInteger of_real(double whole) {
        constexpr int precision = 53;
        int exponent = 0;
        const double mantissa = std::ldexp(std::frexp(whole, &exponent), precision);
        return WideInteger(static_cast<std::int64_t>(mantissa)).shifted_left(exponent - precision);
    }

    /// The nearest.
    double as_real() const {
        Bits rest = magnitude();
        int exponent = 0;
        // The lowest bit remembers whether any was lost, so that the conversion rounds just once.
        for (; (rest >> 64).any(); ++exponent) rest = rest >> 1 | (rest & Bits(1));
        const double size = std::ldexp(static_cast<double>(rest.to_ullong()), exponent);
        return is_negative() ? -size : size;
    }

    /// It must be one: at least 0, and below 2^64.
    std::size_t as_size() const { return static_cast<std::size_t>(bits_.to_ullong()); }

    /// In base 2, without a sign.
    std::string binary_digits() const { return magnitude().to_string(); }

    /// A negative distance shifts right, and rounds down.
    WideInteger shifted_left(const WideInteger& by) const {
        const Bits asked = by.magnitude();
        const std::size_t distance = is_less(asked, Bits(width)) ? asked.to_ulong() : width + 1;
        if (!by.is_negative()) return checked(bits_ << distance);
        return checked(is_negative() ? ~(~bits_ >> distance) : bits_ >> distance);
    }

    friend WideInteger operator-(const WideInteger& a) { return checked(negated(a.bits_)); }
    friend WideInteger operator+(const WideInteger& a, const WideInteger& b) {
        return checked(sum(a.bits_, b.bits_));
    }
    friend WideInteger operator-(const WideInteger& a, const WideInteger& b) {
        return checked(sum(a.bits_, negated(b.bits_)));
    }
    friend WideInteger operator*(const WideInteger& a, const WideInteger& b) {
        Bits product;
        Bits addend = a.magnitude();
        for (Bits rest = b.magnitude(); rest.any(); rest >>= 1, addend <<= 1) {
            if (rest[0]) product = sum(product, addend);
        }
        return with_sign(product, a.is_negative() != b.is_negative());
    }
    /// Rounds towards zero. `b` is not zero.
    friend WideInteger operator/(const WideInteger& a, const WideInteger& b) {
        return with_sign(divide(a, b).quotient, a.is_negative() != b.is_negative());
    }
    friend WideInteger operator%(const WideInteger& a, const WideInteger& b) {
        return with_sign(divide(a, b).remainder, a.is_negative());
    }
    friend WideInteger operator&(const WideInteger& a, const WideInteger& b) {
        return checked(a.bits_ & b.bits_);
    }
    friend WideInteger operator|(const WideInteger& a, const WideInteger& b) {
        return checked(a.bits_ | b.bits_);
    }
    friend WideInteger operator^(const WideInteger& a, const WideInteger& b) {
        return checked(a.bits_ ^ b.bits_);
    }

    friend bool operator==(const WideInteger&, const WideInteger&) = default;
    friend std::strong_ordering operator<=>(const WideInteger& a, const WideInteger& b) {
        if (a == b) return std::strong_ordering::equal;
        return is_less(a.bits_, b.bits_) ? std::strong_ordering::less
                                         : std::strong_ordering::greater;
    }

private:
    static constexpr std::size_t sign_bit = 255;
    using Bits = std::bitset<sign_bit + 1>;

    struct Division {
        Bits quotient;
        Bits remainder;
    };

    static Bits sum(Bits total, Bits carry) {
        while (carry.any()) {
            const Bits both = total & carry;
            total ^= carry;
            carry = both << 1;
        }
        return total;
    }
    static Bits negated(const Bits& bits) { return sum(~bits, Bits(1)); }
    static bool is_less(const Bits& a, const Bits& b) { return sum(a, negated(b))[sign_bit]; }

    /// Of their magnitudes.
    static Division divide(const WideInteger& a, const WideInteger& b) {
        const Bits divisor = b.magnitude();
        Division result{{}, a.magnitude()};
        for (std::size_t place = width + 1; place-- > 0;) {
            if (is_less(result.remainder, divisor << place)) continue;
            result.remainder = sum(result.remainder, negated(divisor << place));
            result.quotient[place] = true;
        }
        return result;
    }

    static WideInteger checked(const Bits& bits) {
        if (((bits[sign_bit] ? ~bits : bits) >> width).any()) {
            throw Error(formatted("the integers of a condition must stay below 2^{}", width));
        }
        WideInteger result;
        result.bits_ = bits;
        return result;
    }
    static WideInteger with_sign(const Bits& size, bool negative) {
        return checked(negative ? negated(size) : size);
    }

    bool is_negative() const { return bits_[sign_bit]; }
    Bits magnitude() const { return is_negative() ? negated(bits_) : bits_; }

    Bits bits_;
};

} // namespace quote::erlang::detail
