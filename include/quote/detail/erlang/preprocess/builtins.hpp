// The operators and functions that a guard may use.
#pragma once

#include <cmath>
#include <optional>
#include <span>

#include "quote/core/error.hpp"
#include "quote/detail/erlang/precedence.hpp"
#include "quote/detail/erlang/preprocess/values.hpp"

namespace quote::erlang::detail {

inline Value real_value(double number) {
    expect_that(std::isfinite(number));
    return {Value::Type::real, 0, number};
}

inline Value arithmetic(TokenKind symbol, const Value& a, const Value& b) {
    expect_that(a.is_number() && b.is_number());
    const bool are_integers = a.type == Value::Type::integer && b.type == Value::Type::integer;
    const auto result = [&](auto operation) {
        return are_integers ? Value::of(operation(a.integer, b.integer))
                            : real_value(operation(a.as_real(), b.as_real()));
    };
    switch (symbol) {
        case "+"_t: return result([](auto x, auto y) { return x + y; });
        case "-"_t: return result([](auto x, auto y) { return x - y; });
        case "*"_t: return result([](auto x, auto y) { return x * y; });
        case "/"_t: expect_that(b.as_real() != 0); return real_value(a.as_real() / b.as_real());
        default: expect_that(are_integers);
    }
    switch (symbol) {
        case "band"_t: return Value::of(a.integer & b.integer);
        case "bor"_t: return Value::of(a.integer | b.integer);
        case "bxor"_t: return Value::of(a.integer ^ b.integer);
        case "bsl"_t: return Value::of(a.integer.shifted_left(b.integer));
        case "bsr"_t: return Value::of(a.integer.shifted_left(-b.integer));
        default: expect_that(b.integer != 0);
    }
    return Value::of(symbol == "div"_t ? a.integer / b.integer : a.integer % b.integer);
}

inline Value own_node() { return {Value::Type::atom, 0, 0, "nonode@nohost"}; }

inline bool truth_of(const Value& value) {
    expect_that(value.is_boolean());
    return value.text == "true";
}

inline Value apply_infix(TokenKind symbol, const Value& a, const Value& b) {
    const auto truths = [&] { return (truth_of(a) ? 1 : 0) + (truth_of(b) ? 1 : 0); };
    switch (symbol) {
        case "=="_t: return Value::of(std::is_eq(compare(a, b, false)));
        case "/="_t: return Value::of(std::is_neq(compare(a, b, false)));
        case "=:="_t: return Value::of(std::is_eq(compare(a, b, true)));
        case "=/="_t: return Value::of(std::is_neq(compare(a, b, true)));
        case "<"_t: return Value::of(std::is_lt(compare(a, b, false)));
        case "=<"_t: return Value::of(std::is_lteq(compare(a, b, false)));
        case ">"_t: return Value::of(std::is_gt(compare(a, b, false)));
        case ">="_t: return Value::of(std::is_gteq(compare(a, b, false)));
        case "and"_t: return Value::of(truths() == 2);
        case "or"_t: return Value::of(truths() > 0);
        case "xor"_t: return Value::of(truths() == 1);
        default: return arithmetic(symbol, a, b);
    }
}

inline Value apply_prefix(TokenKind symbol, const Value& operand) {
    if (symbol == "not"_t) return Value::of(!truth_of(operand));
    if (symbol == "bnot"_t) return arithmetic("bxor"_t, operand, Value::of(WideInteger{-1}));
    return arithmetic("*"_t, operand, Value::of(WideInteger{symbol == "-"_t ? -1 : 1}));
}

/// Nothing when `name` is no function of one argument that a guard may call.
inline std::optional<Value> apply_function(std::string_view name, const Value& x) {
    using enum Value::Type;
    const auto of_type = [&](Value::Type type) { expect_that(x.type == type); };
    const auto rounded = [&](double (*round)(double)) {
        expect_that(x.is_number());
        return x.type == integer ? x : Value::of(WideInteger::of_real(round(x.real)));
    };
    if (name == "is_atom") return Value::of(x.type == atom);
    if (name == "is_boolean") return Value::of(x.is_boolean());
    if (name == "is_integer") return Value::of(x.type == integer);
    if (name == "is_float") return Value::of(x.type == real);
    if (name == "is_number") return Value::of(x.is_number());
    if (name == "is_list") return Value::of(x.type == list);
    if (name == "is_tuple") return Value::of(x.type == tuple);
    if (name == "is_map") return Value::of(x.type == map);
    if (name == "is_pid") return Value::of(x.type == pid);
    if (name == "is_bitstring") return Value::of(x.type == bits);
    if (name == "is_binary") return Value::of(x.type == bits && x.integer % 8 == 0);
    if (name == "is_function" || name == "is_port" || name == "is_reference" ||
        name == "is_record") {
        return Value::of(false);
    }
    if (name == "node") {
        of_type(pid);
        return own_node();
    }
    if (name == "trunc") return rounded([](double it) { return std::trunc(it); });
    if (name == "round") return rounded([](double it) { return std::round(it); });
    if (name == "floor") return rounded([](double it) { return std::floor(it); });
    if (name == "ceil") return rounded([](double it) { return std::ceil(it); });
    if (name == "abs") return apply_prefix(x.as_real() < 0 || x.is_below_zero ? "-"_t : "+"_t, x);
    if (name == "float") return arithmetic("/"_t, x, Value::of(WideInteger{1}));
    if (name == "length" || name == "hd" || name == "tl") {
        of_type(list);
        expect_that(name == "length" ? !x.is_improper : !x.elements.empty());
        if (name == "length") return Value::of(x.elements.size());
        return name == "hd" ? x.elements[0] : x.drop(1);
    }
    if (name == "tuple_size" || name == "map_size" || (name == "size" && x.type == tuple)) {
        of_type(name == "map_size" ? map : tuple);
        return Value::of(x.elements.size() / (x.type == map ? 2 : 1));
    }
    if (name != "size" && name != "byte_size" && name != "bit_size") return {};
    of_type(bits);
    return Value::of(name == "bit_size" ? x.integer : (x.integer + (name == "size" ? 0 : 7)) / 8);
}

inline int first_release_of_guard(std::string_view name, std::size_t arity) {
    if ((name == "is_integer" && arity == 3) || (name == "is_record" && arity == 1)) return 29;
    return name == "min" || name == "max" ? 26 : 0;
}

/// A negative `length` counts backwards. Before OTP 27 a bitstring will do, for its whole bytes.
inline Value binary_part(const Value& whole, const Value& start, const Value& length,
                         Version version) {
    using enum Value::Type;
    expect_that(whole.type == bits && (version.otp < 27 || whole.integer % 8 == 0) &&
                start.type == integer && length.type == integer);
    const WideInteger first = std::min(start.integer, start.integer + length.integer);
    const WideInteger last = std::max(start.integer, start.integer + length.integer);
    expect_that(first >= 0 && last <= whole.integer / 8);
    return {bits, (last - first) * 8, 0,
            whole.text.substr(first.as_size(), (last - first).as_size())};
}

inline bool is_record(const Value& value, const Value& tag) {
    expect_that(tag.type == Value::Type::atom);
    return value.type == Value::Type::tuple && !value.elements.empty() &&
           std::is_eq(compare(value.elements.front(), tag, true));
}

inline std::optional<Value> apply_function(std::string_view name, const Value& a, const Value& b,
                                           const Value& c, Version version) {
    if (name == "binary_part") return binary_part(a, b, c, version);
    if (name == "is_integer") {
        expect_that(b.type == Value::Type::integer && c.type == Value::Type::integer);
        return Value::of(a.type == b.type && b.integer <= a.integer && a.integer <= c.integer);
    }
    if (name != "is_record") return {};
    // An atom would name a native record, and no condition can make one.
    if (c.type == Value::Type::atom && version.otp >= 29) {
        expect_that(b.type == Value::Type::atom);
        return Value::of(false);
    }
    expect_that(c.is_small_integer());
    return Value::of(is_record(a, b) && c.integer == std::ssize(a.elements));
}

inline std::optional<Value> apply_function(std::string_view name, const Value& a, const Value& b,
                                           Version version) {
    if (name == "is_record") return Value::of(is_record(a, b));
    if (name == "binary_part") {
        expect_that(b.type == Value::Type::tuple && b.elements.size() == 2);
        return binary_part(a, b.elements.front(), b.elements.back(), version);
    }
    if (name == "min") return std::is_lteq(compare(a, b, false)) ? a : b;
    if (name == "max") return std::is_gteq(compare(a, b, false)) ? a : b;
    if (name == "is_function") {
        expect_that(b.type == Value::Type::integer && b.integer >= 0);
        return Value::of(false);
    }
    if (name == "is_map_key") return Value::of(find_key(b, a) != nullptr);
    if (name == "map_get") {
        expect_that(find_key(b, a) != nullptr);
        return *find_key(b, a);
    }
    if (name != "element") return {};
    expect_that(a.type == Value::Type::integer && b.type == Value::Type::tuple && a.integer >= 1 &&
                a.integer <= std::ssize(b.elements));
    return b.elements[a.integer.as_size() - 1];
}

inline std::optional<Value> apply_function(std::string_view name, std::span<const Value> arguments,
                                           Version version) {
    if (arguments.size() == 1) return apply_function(name, arguments[0]);
    if (arguments.size() == 2) return apply_function(name, arguments[0], arguments[1], version);
    if (arguments.size() == 3)
        return apply_function(name, arguments[0], arguments[1], arguments[2], version);
    if (arguments.empty() && name == "node") return own_node();
    if (arguments.empty() && name == "self") return Value{Value::Type::pid};
    return {};
}

} // namespace quote::erlang::detail
