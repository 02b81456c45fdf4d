// How tightly OCaml's operators bind, for the parser and the printer alike.
#pragma once

#include <cstdint>
#include <string_view>

#include "quote/core/text.hpp"

namespace quote::ocaml::detail {

/// Weakest first. Expressions, patterns and modules each use some.
namespace level {
enum Level : std::uint8_t {
    none,
    // These three are no operators, but an open-ended construct before them may take them.
    else_keyword,
    and_keyword,
    next_case,

    // The odd numbers between these are for levels that a script adds.
    sequence = 4,
    with = 6,
    then_branch = 8,
    assignment = 10,
    alias = 12,
    alternative = 14,
    comma = 16,
    arrow = 18,
    disjunction = 20,
    conjunction = 22,
    comparison = 24,
    concatenation = 26,
    attribute = 28,
    cons = 30,
    sum = 32,
    product = 34,
    power = 36,
    negation = 38,
    application = 40,
    send = 42,
    hash = 44,
    dot = 46,
    prefix = 48,
    atom = 50,
};
} // namespace level
using level::Level;

/// How a construct holds on at its two ends.
struct Strength {
    /// It can stand after an operator that wants a right operand of this level or less.
    Level left = level::atom;
    /// It takes in a following operator of this level or more.
    Level right = level::atom;
};

constexpr Level above(Level weaker) { return static_cast<Level>(weaker + 1); }

constexpr Strength infix_strength(Level of) {
    using namespace level;
    const bool groups_right = of == sequence || of == assignment || of == disjunction ||
                              of == conjunction || of == concatenation || of == cons || of == power;
    return {of, groups_right ? of : above(of)};
}

/// The level of a name as an infix operator, or none.
constexpr Level infix_level(std::string_view name) {
    using namespace level;
    switch (byte_at(name, 0)) {
        case ':': return name == ":=" ? assignment : none;
        case '|': return name == "||" ? disjunction : name == "|" ? none : comparison;
        case '&': return name == "&" || name == "&&" ? conjunction : comparison;
        case '!': return name == "!=" ? comparison : none;
        case '<': return name == "<-" ? none : comparison;
        case '=':
        case '>':
        case '$': return comparison;
        case '@':
        case '^': return concatenation;
        case '-': return name == "->" ? none : sum;
        case '+': return sum;
        case '*': return byte_at(name, 1) == '*' ? power : product;
        case '/':
        case '%': return product;
        case '#': return name.size() > 1 ? hash : none;
        case 'o': return name == "or" ? disjunction : none;
        case 'm': return name == "mod" ? product : none;
        case 'a': return name == "asr" ? power : none;
        case 'l':
            if (name == "land" || name == "lor" || name == "lxor") return product;
            return name == "lsl" || name == "lsr" ? power : none;
        default: return none;
    }
}

constexpr bool is_prefix_operator(std::string_view name) {
    const char first = byte_at(name, 0);
    return first == '!' ? name != "!=" : (first == '~' || first == '?') && name.size() > 1;
}

/// What stands on either side of a construct that is being printed.
struct Context {
    /// The level that the operator before it wants.
    Level left = level::none;
    /// The operator after it.
    Level follower = level::none;
};

/// `a * (b + c)` is too weak for what precedes it, and `(let x = a in b) + c` would take in what
/// follows it. Neither holds in `a + b * c` or `a + let x = b in c`.
constexpr bool needs_parentheses(Strength strength, Context context) {
    return strength.left < context.left || context.follower >= strength.right;
}

} // namespace quote::ocaml::detail
