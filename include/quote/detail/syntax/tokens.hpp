// What a lexer hands to a grammar.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "quote/core/ref.hpp"

namespace quote::detail {

/// A hash of a token's spelling, so that rules can name tokens without knowing the language. A
/// class of tokens is spelled as messages name it: "a string".
using TokenKind = std::uint32_t;

constexpr TokenKind token_kind(std::string_view spelling) {
    TokenKind hash = 2166136261U;
    for (const char c : spelling) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    return hash;
}

inline namespace token_literals {
consteval TokenKind operator""_t(const char* spelling, std::size_t size) {
    return token_kind({spelling, size});
}
} // namespace token_literals

inline constexpr TokenKind end_of_input = token_kind("the end of the input");

struct Token {
    TokenKind kind = end_of_input;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// As an infix operator; 0 when it is none.
    std::uint8_t level = 0;
    /// For the language to use.
    std::uint8_t detail = 0;
    /// The name, digits or contents; or a Hole.
    Ref value{};
};

/// A Comment node, and the index of the token that follows it.
struct TokenComment {
    std::size_t before;
    Ref comment;
};

struct Tokens {
    /// The last is `end_of_input`.
    std::vector<Token> tokens;
    std::vector<TokenComment> comments;
};

} // namespace quote::detail
