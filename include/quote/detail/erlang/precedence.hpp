// How tightly operators bind. The parser and the printer both ask here.
#pragma once

#include <cstdint>

#include "quote/detail/syntax/tokens.hpp"
#include "quote/erlang/holes.hpp"

namespace quote::erlang::detail {

enum class Level : std::uint8_t {
    none,
    /// `catch`; in a type, `::`.
    loosest,
    /// `=` and `!`; in a type, `|`.
    match,
    orelse,
    andalso,
    /// In a type, `..`.
    comparison,
    list,
    sum,
    product,
    prefix,
    call,
    remote,
    /// Records and maps.
    access,
    primary,
};

constexpr Level above(Level level) { return static_cast<Level>(static_cast<int>(level) + 1); }

constexpr Level infix_level(TokenKind symbol) {
    switch (symbol) {
        // clang-format off
        case "="_t: case "!"_t: return Level::match;
        case "orelse"_t: return Level::orelse;
        case "andalso"_t: return Level::andalso;
        case "=="_t: case "/="_t: case "=<"_t: case "<"_t: case ">="_t: case ">"_t:
        case "=:="_t: case "=/="_t:
            return Level::comparison;
        case "++"_t: case "--"_t: return Level::list;
        case "+"_t: case "-"_t: case "bor"_t: case "bxor"_t: case "bsl"_t: case "bsr"_t:
        case "or"_t: case "xor"_t:
            return Level::sum;
        case "*"_t: case "/"_t: case "div"_t: case "rem"_t: case "band"_t: case "and"_t:
            return Level::product;
        // clang-format on
        default: return Level::none;
    }
}

constexpr bool is_prefix_operator(TokenKind symbol) {
    return symbol == "-"_t || symbol == "+"_t || symbol == "not"_t || symbol == "bnot"_t;
}

constexpr bool groups_left(Level level) { return level >= Level::sum; }

/// The lowest levels that an operator's operands may have. `A < B < C` groups neither way.
constexpr Level left_of(Level level) { return groups_left(level) ? level : above(level); }
constexpr Level right_of(Level level) {
    return groups_left(level) || level == Level::comparison ? above(level) : level;
}

} // namespace quote::erlang::detail
