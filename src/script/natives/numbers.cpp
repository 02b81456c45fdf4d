// Floats, boxed integers, and the conversions of numbers.
#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "quote/core/text.hpp"
#include "script/natives/native.hpp"
#include "script/program/numbers.hpp"

namespace quote::script {
namespace {

using Word = std::uint64_t;

/// What the processor gives for a float out of range, without C++'s undefined behaviour.
Int truncate(double x) {
    return std::fabs(x) < 0x1p63 ? static_cast<Int>(x) : std::numeric_limits<Int>::min();
}

Value classify(Heap& heap, double x) {
    constexpr std::array<std::pair<int, const char*>, 5> classes{{{FP_NORMAL, "FP_normal"},
                                                                  {FP_SUBNORMAL, "FP_subnormal"},
                                                                  {FP_ZERO, "FP_zero"},
                                                                  {FP_INFINITE, "FP_infinite"},
                                                                  {FP_NAN, "FP_nan"}}};
    std::uint32_t rank = 0;
    while (classes[rank].first != std::fpclassify(x)) ++rank;
    return Value::constant(heap.shapes().constructor_key(classes[rank].second, 0), rank);
}

template <Key K>
struct BoxedModule {
    using Number = Boxed<K>;
    using Signed = decltype(Number::n);
    using Real = std::conditional_t<K == Key::Int32, float, double>;
    static constexpr unsigned bits = sizeof(Signed) * 8;

    static Number wrap(Word n) { return {static_cast<Signed>(n)}; }
    static Word word(Number a) { return static_cast<std::make_unsigned_t<Signed>>(a.n); }
    static Word divisor(Number a) {
        if (a.n == 0) throw Raised{Builtin::DivisionByZero, {}};
        return word(a);
    }

    static void add_arithmetic(Natives& module) {
        module.add("add", [](Number a, Number b) { return wrap(word(a) + word(b)); });
        module.add("sub", [](Number a, Number b) { return wrap(word(a) - word(b)); });
        module.add("mul", [](Number a, Number b) { return wrap(word(a) * word(b)); });
        // The least number divided by -1 would trap.
        module.add("div", [](Number a, Number b) {
            divisor(b);
            return b.n == -1 ? wrap(0 - word(a)) : Number{a.n / b.n};
        });
        module.add("rem", [](Number a, Number b) {
            divisor(b);
            return Number{b.n == -1 ? 0 : a.n % b.n};
        });
        module.add("unsigned_div", [](Number a, Number b) { return wrap(word(a) / divisor(b)); });
        module.add("unsigned_rem", [](Number a, Number b) { return wrap(word(a) % divisor(b)); });
        module.add("logand", [](Number a, Number b) { return wrap(word(a) & word(b)); });
        module.add("logor", [](Number a, Number b) { return wrap(word(a) | word(b)); });
        module.add("logxor", [](Number a, Number b) { return wrap(word(a) ^ word(b)); });
        module.add("shift_left", [](Number a, Int n) { return wrap(word(a) << (n & (bits - 1))); });
        module.add("shift_right", [](Number a, Int n) { return Number{a.n >> (n & (bits - 1))}; });
        module.add("shift_right_logical",
                   [](Number a, Int n) { return wrap(word(a) >> (n & (bits - 1))); });
    }

    static void add(Natives& module) {
        add_arithmetic(module);
        module.constant("min_int", Number{std::numeric_limits<Signed>::min()});
        module.constant("max_int", Number{std::numeric_limits<Signed>::max()});
        module.add("of_int", [](Int n) { return Number{static_cast<Signed>(n)}; });
        module.add("to_int", [](Number a) { return Int{a.n}; });
        module.add("of_float", [](double x) { return Number{static_cast<Signed>(truncate(x))}; });
        module.add("to_float", [](Number a) { return static_cast<double>(a.n); });
        module.add("bits_of_float",
                   [](double x) { return Number{std::bit_cast<Signed>(static_cast<Real>(x))}; });
        module.add("float_of_bits", [](Number a) { return double{std::bit_cast<Real>(a.n)}; });
        module.add("to_string", [](Number a) { return formatted("{}", a.n); });
        module.add("of_string_opt", [](std::string_view text) -> std::optional<Number> {
            const auto n = parse_integer(text, bits);
            return n ? std::optional(Number{static_cast<Signed>(*n)}) : std::nullopt;
        });
    }

    template <Key Other>
    static void add_conversions(Natives& module, std::string_view name) {
        module.add(formatted("of_{}", name),
                   [](Boxed<Other> a) { return Number{static_cast<Signed>(a.n)}; });
        module.add(formatted("to_{}", name),
                   [](Number a) { return BoxedModule<Other>::wrap(Int{a.n}); });
    }
};

using Unary = double (*)(double);
using Binary = double (*)(double, double);

} // namespace

void add_stdlib_numbers(Natives& module) {
    using Limits = std::numeric_limits<double>;
    module.constant("max_int", INT64_MAX / 2);
    module.constant("min_int", INT64_MIN / 2);
    module.constant("infinity", Limits::infinity());
    module.constant("neg_infinity", -Limits::infinity());
    module.constant("nan", Limits::quiet_NaN());
    module.constant("max_float", Limits::max());
    module.constant("min_float", Limits::min());
    module.constant("epsilon_float", Limits::epsilon());

    const std::initializer_list<std::pair<const char*, Unary>> unary{
        {"exp", std::exp},     {"expm1", std::expm1},   {"log", std::log},
        {"log10", std::log10}, {"log1p", std::log1p},   {"cos", std::cos},
        {"sin", std::sin},     {"tan", std::tan},       {"acos", std::acos},
        {"asin", std::asin},   {"atan", std::atan},     {"cosh", std::cosh},
        {"sinh", std::sinh},   {"tanh", std::tanh},     {"acosh", std::acosh},
        {"asinh", std::asinh}, {"atanh", std::atanh},   {"ceil", std::ceil},
        {"floor", std::floor}, {"abs_float", std::fabs}};
    for (const auto& [name, function] : unary) module.add(name, function);
    const std::initializer_list<std::pair<const char*, Binary>> binary{{"**", std::pow},
                                                                       {"atan2", std::atan2},
                                                                       {"hypot", std::hypot},
                                                                       {"mod_float", std::fmod},
                                                                       {"copysign", std::copysign}};
    for (const auto& [name, function] : binary) module.add(name, function);

    module.add("~-.", [](double x) { return -x; });
    module.add("ldexp", [](double x, Int n) { return std::ldexp(x, static_cast<int>(n)); });
    module.add("frexp", [](double x) {
        int exponent = 0;
        const double fraction = std::frexp(x, &exponent);
        return std::pair(fraction, exponent);
    });
    module.add("modf", [](double x) {
        double whole = 0;
        const double fraction = std::modf(x, &whole);
        return std::pair(fraction, whole);
    });
    module.add("classify_float", classify);
    module.add("int_of_float", truncate);
    module.add("string_of_int", [](Heap& heap, Int n) {
        // Scripts call this in their loops, so it makes no std::string on the way.
        const fmt::format_int digits(n);
        return heap.string({digits.data(), digits.size()});
    });
    module.add("string_of_float", [](double x) { return float_text(x); });
    module.add("int_of_string_opt", [](std::string_view text) { return parse_integer(text, 63); });
    module.add("float_of_string_opt", parse_float);
    module.add("char_of_int", [](Int n) {
        if (n < 0 || n > UINT8_MAX) invalid_argument("char_of_int");
        return static_cast<char>(n);
    });
}

void add_float(Natives& module) {
    const std::initializer_list<std::pair<const char*, Unary>> unary{
        {"cbrt", std::cbrt}, {"exp2", std::exp2},   {"log2", std::log2},  {"erf", std::erf},
        {"erfc", std::erfc}, {"trunc", std::trunc}, {"round", std::round}};
    for (const auto& [name, function] : unary) module.add(name, function);
    module.add("next_after", [](double x, double y) { return std::nextafter(x, y); });
    module.add("fma", [](double x, double y, double z) { return std::fma(x, y, z); });
    module.add("sign_bit", [](double x) { return std::signbit(x); });
}

void add_int32(Natives& module) { BoxedModule<Key::Int32>::add(module); }

void add_int64(Natives& module) {
    using Module = BoxedModule<Key::Int64>;
    Module::add(module);
    Module::add_conversions<Key::Int32>(module, "int32");
    Module::add_conversions<Key::Nativeint>(module, "nativeint");
}

void add_nativeint(Natives& module) {
    BoxedModule<Key::Nativeint>::add(module);
    BoxedModule<Key::Nativeint>::add_conversions<Key::Int32>(module, "int32");
}

} // namespace quote::script
