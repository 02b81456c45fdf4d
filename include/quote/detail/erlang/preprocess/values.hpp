// The values that the condition of an `-if` works on.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "quote/detail/erlang/preprocess/integers.hpp"

namespace quote::erlang::detail {

struct Value {
    /// In Erlang's order of terms, where the two kinds of number count as one.
    enum class Type : std::uint8_t { integer, real, atom, pid, tuple, map, list, bits };

    Type type = Type::atom;
    /// An integer, or the size of bits.
    WideInteger integer = 0;
    double real = 0;
    /// An atom's name, or the bytes of bits.
    std::string text{};
    /// A map has its keys in order and then their values. An improper list ends with its tail.
    std::vector<Value> elements{};
    bool is_improper = false;
    /// For -0.0, from OTP 27 on.
    bool is_below_zero = false;

    static Value of(bool truth) { return {Type::atom, 0, 0, truth ? "true" : "false"}; }
    static Value of(WideInteger number) { return {Type::integer, number}; }
    static Value of(std::size_t number) {
        return of(WideInteger(static_cast<std::int64_t>(number)));
    }
    static Value of(Type type, std::vector<Value> elements) {
        return {type, 0, 0, {}, std::move(elements)};
    }

    bool is_number() const { return type <= Type::real; }
    /// One that fits in a word of the VM.
    bool is_small_integer() const {
        constexpr std::int64_t limit = std::int64_t{1} << 59;
        return type == Type::integer && integer >= -limit && integer < limit;
    }
    bool is_boolean() const { return type == Type::atom && (text == "true" || text == "false"); }
    double as_real() const { return type == Type::real ? real : integer.as_real(); }

    /// The rest of a list after `count` elements.
    Value drop(std::size_t count) const {
        if (is_improper && count + 1 == elements.size()) return elements.back();
        return {type,
                0,
                0,
                {},
                {elements.begin() + static_cast<std::ptrdiff_t>(count), elements.end()},
                is_improper};
    }
};

/// A large integer may round to a float that it does not equal.
inline std::partial_ordering compare_numbers(const Value& a, const Value& b) {
    const auto roughly = a.as_real() <=> b.as_real();
    if (std::is_neq(roughly) || (a.type == Value::Type::real && a.type == b.type)) return roughly;
    if (a.type == b.type) return a.integer <=> b.integer;
    // NOLINTNEXTLINE(modernize-use-nullptr): this is how an order is reversed.
    if (a.type == Value::Type::real) return 0 <=> compare_numbers(b, a);
    if (b.real >= std::ldexp(1.0, WideInteger::width)) return std::partial_ordering::less;
    return a.integer <=> WideInteger::of_real(b.real);
}

/// With `exactly`, as `=:=` and the keys of maps compare: 1 is less than 1.0, and -0.0 than 0.0.
inline std::partial_ordering compare(const Value& a, const Value& b, bool exactly) {
    using enum Value::Type;
    if (a.type != b.type && (exactly || !a.is_number() || !b.is_number())) return a.type <=> b.type;
    if (exactly && a.is_number() && a.as_real() == 0 && b.as_real() == 0) {
        return b.is_below_zero <=> a.is_below_zero;
    }
    if (a.is_number()) return compare_numbers(a, b);
    if (a.text != b.text) return a.text <=> b.text;
    if (a.type != list && a.elements.size() != b.elements.size()) {
        return a.elements.size() <=> b.elements.size();
    }
    const std::size_t shared = std::min(a.elements.size() - (a.is_improper ? 1 : 0),
                                        b.elements.size() - (b.is_improper ? 1 : 0));
    for (std::size_t i = 0; i < shared; ++i) {
        const bool is_key = a.type == map && i < shared / 2;
        const auto order = compare(a.elements[i], b.elements[i], exactly || is_key);
        if (std::is_neq(order)) return order;
    }
    if (shared > 0 && (a.is_improper || b.is_improper)) {
        return compare(a.drop(shared), b.drop(shared), exactly);
    }
    return a.type == list ? a.elements.size() <=> b.elements.size() : a.integer <=> b.integer;
}

/// A guard that fails is false, and no error.
struct GuardFails {};

inline void expect_that(bool holds) {
    if (!holds) throw GuardFails{};
}

inline const Value* find_key(const Value& map, const Value& key) {
    expect_that(map.type == Value::Type::map);
    const std::size_t size = map.elements.size() / 2;
    for (std::size_t i = 0; i < size; ++i) {
        if (std::is_eq(compare(map.elements[i], key, true))) return &map.elements[size + i];
    }
    return nullptr;
}

inline void put_key(Value& map, Value key, Value value) {
    std::vector<Value>& all = map.elements;
    if (const Value* known = find_key(map, key)) {
        all[static_cast<std::size_t>(known - all.data())] = std::move(value);
        return;
    }
    const auto size = std::ssize(all) / 2;
    const auto index = std::count_if(all.begin(), all.begin() + size, [&](const Value& other) {
        return std::is_lt(compare(other, key, true));
    });
    all.insert(all.begin() + size + index, std::move(value));
    all.insert(all.begin() + index, std::move(key));
}

} // namespace quote::erlang::detail
