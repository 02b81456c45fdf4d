#include "script/natives/conversion.hpp"

#include <utility>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/core/text.hpp"
#include "script/program/failure.hpp"

namespace quote::script {
namespace {

using Text = std::string_view;

Int read_number(Text format, std::size_t& at) {
    if (byte_at(format, at) == '*') {
        ++at;
        return Conversion::from_argument;
    }
    if (!is_digit(byte_at(format, at))) return Conversion::absent;
    Int n = 0;
    for (; is_digit(byte_at(format, at)); ++at) {
        n = std::min(n * 10 + (format[at] - '0'), Conversion::widest);
    }
    return n;
}

[[noreturn]] void unclosed(Text format) {
    fail_with(formatted("the format {} has a bracket that is not closed", quote::quoted(format)));
}

/// A `]` that comes first is a member.
Text read_set(Text format, std::size_t& at) {
    const std::size_t start = at;
    const std::size_t closer = format.find(']', start + (byte_at(format, at) == '^' ? 2 : 1));
    if (closer == Text::npos) unclosed(format);
    at = closer + 1;
    return format.substr(start, closer - start);
}

Text read_nested_format(Text format, std::size_t& at) {
    const std::size_t start = at;
    for (std::size_t depth = 1; depth > 0; ++at) {
        at = format.find('%', at);
        if (at != Text::npos) at = format.find_first_not_of('_', at + 1);
        if (at == Text::npos) unclosed(format);
        if (format[at] == '(' || format[at] == '{') ++depth;
        if (format[at] == ')' || format[at] == '}') --depth;
    }
    return format.substr(start, at - 2 - start);
}

std::string type_of_conversion(const Conversion& conversion) {
    if (conversion.is_integer() && conversion.size != 0) return formatted("%{}i", conversion.size);
    if (conversion.is_integer() || conversion.is_counter()) return "%i";
    if (conversion.is("sS[")) return "%s";
    if (conversion.is("cC")) return "%c";
    if (conversion.is("bB")) return "%B";
    if (conversion.is("atr")) return formatted("%{}", conversion.letter);
    if (conversion.is("(")) return formatted("%({}%)", type_of_format(conversion.inside));
    if (conversion.is("{")) return formatted("%{{{}%}}", type_of_format(conversion.inside));
    return "%f";
}

} // namespace

Int Conversion::argument_count() const {
    if (letter == '%' || letter == '@' || letter == '!' || letter == ',') return 0;
    if (letter == '(') return 1 + arity_of_format(inside);
    return (letter == 'a' ? 2 : 1) + (width == from_argument ? 1 : 0) +
           (precision == from_argument ? 1 : 0);
}

Conversion read_conversion(Text format, std::size_t& at) {
    const std::size_t start = at;
    Conversion conversion;
    const auto is_flag = [](char c) {
        return c == '-' || c == '0' || c == '+' || c == ' ' || c == '#' || c == '_';
    };
    while (is_flag(byte_at(format, at))) ++at;
    conversion.flags = format.substr(start, at - start);
    conversion.width = read_number(format, at);
    if (byte_at(format, at) == '.') {
        ++at;
        // OCaml allows a sign here, and ignores it.
        if (byte_at(format, at) == '+' || byte_at(format, at) == '-') ++at;
        conversion.precision = read_number(format, at);
        if (conversion.precision == Conversion::absent) conversion.precision = 0;
    }
    conversion.letter = byte_at(format, at++);
    if (conversion.letter == 'd' || conversion.letter == 's') return conversion;
    if (conversion.is("lnL") && Text("diuxXo").find(byte_at(format, at)) != Text::npos) {
        conversion.size = std::exchange(conversion.letter, format[at++]);
    } else if (conversion.is("[")) {
        conversion.inside = read_set(format, at);
    } else if (conversion.is("({")) {
        if (stack_is_low()) throw Error(too_deep);
        conversion.inside = read_nested_format(format, at);
    } else if (!conversion.is("iuxXoScCfFeEgGhHbBatrlnLN%@!,")) {
        fail_with(formatted("the format {} has the unknown conversion {}", quote::quoted(format),
                            quote::quoted(format.substr(start - 1, at - start + 1))));
    }
    return conversion;
}

Int arity_of_format(Text format) {
    Int count = 0;
    scan_format(
        format, [](Text) {},
        [&](const Conversion& conversion) { count += conversion.argument_count(); });
    return count;
}

std::string type_of_format(Text format) {
    std::string type;
    const auto add = [&](const Conversion& conversion) {
        if (conversion.has('_') || conversion.argument_count() == 0) return;
        if (conversion.width == Conversion::from_argument) type += "%i";
        if (conversion.precision == Conversion::from_argument) type += "%i";
        type += type_of_conversion(conversion);
    };
    scan_format(
        format, [](Text) {}, add);
    return type;
}

} // namespace quote::script
