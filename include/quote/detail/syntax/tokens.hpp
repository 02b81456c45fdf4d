// What a lexer hands to a grammar.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "quote/core/ref.hpp"
#include "quote/detail/tree/comment.hpp"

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

struct TokenComment {
    /// The index of the token that follows it.
    std::size_t before;
    std::uint32_t begin;
    std::uint32_t end;
    /// Its text with the delimiters, or a Hole.
    Ref contents;
    Comment::Style style;
};

struct Tokens {
    /// The last is `end_of_input`.
    std::vector<Token> tokens;
    std::vector<TokenComment> comments;

    /// `limit` is where the text ends.
    Token& add(TokenKind kind, std::size_t begin, std::size_t end, std::size_t limit, Ref&& value) {
        if (tokens.size() == tokens.capacity()) [[unlikely]]
            grow(end, limit);
        // This lets the compiler drop the vector's own way of growing, which is long.
        if (tokens.size() == tokens.capacity()) __builtin_unreachable();
        return tokens.emplace_back(Token{.kind = kind,
                                         .begin = static_cast<std::uint32_t>(begin),
                                         .end = static_cast<std::uint32_t>(end),
                                         .value = std::move(value)});
    }

    /// Growing holds two copies for a moment, so once they are many it makes room for the rest of
    /// the text, at the rate so far. Room that is never used takes no memory.
    [[gnu::noinline]] void grow(std::size_t at, std::size_t limit) {
        constexpr std::size_t many = 1 << 16;
        const std::size_t count = tokens.size();
        const std::size_t likely =
            count < many ? 0 : count * (limit - at) / (at - tokens.front().begin + 1);
        tokens.reserve(count + std::max(count + 64, likely + likely / 4));
    }

    /// For one that follows the last token so far.
    void add_comment(std::size_t begin, std::size_t end, Ref contents, Comment::Style style) {
        comments.push_back({tokens.size(), static_cast<std::uint32_t>(begin),
                            static_cast<std::uint32_t>(end), std::move(contents), style});
    }
};

} // namespace quote::detail
