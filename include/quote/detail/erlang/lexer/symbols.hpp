// Every token that has one spelling: punctuation, operators and keywords.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "quote/detail/erlang/precedence.hpp"

namespace quote::erlang::detail {

/// Up to eight bytes as one number, so that one comparison tests a spelling.
constexpr std::uint64_t packed(std::string_view text) {
    std::uint64_t bytes = 0;
    for (std::size_t i = text.size(); i > 0; --i) {
        bytes = bytes << 8 | static_cast<unsigned char>(text[i - 1]);
    }
    return bytes;
}

constexpr std::uint64_t mask_of(std::size_t bytes) { return (std::uint64_t{1} << 8 * bytes) - 1; }

struct FixedToken {
    std::string_view spelling;
    /// The first release in which it is a token.
    int since;
    std::uint64_t bytes = packed(spelling);
    std::uint64_t mask = mask_of(spelling.size());
    TokenKind kind = token_kind(spelling);
    Level level = infix_level(kind);
    bool is_operator = level != Level::none || is_prefix_operator(kind);

    constexpr FixedToken(const char* text, int release = 0) : spelling(text), since(release) {}
};

/// Those with one first character stand together, each before any that it starts with.
// clang-format off
inline constexpr FixedToken fixed_tokens[] = {
    "(", ")", "[", "]", "{", "}", ",", ";", "!", "*", "...", "..", ".", "->", "--", "-", "++", "+",
    "=:=", "=/=", "==", "=<", "=>", "=", "/=", "/", "||", "|", ":=", "::", ":", ">>", ">=", ">",
    "<<", "<-", "<=", {"<:-", 28}, {"<:=", 28}, "<", "?=", "?", {"#_", 29}, "#", {"&&", 28}, "&",
    "@", "\\", "^", "`", "~",
    "after", "andalso", "and", "begin", "band", "bnot", "bor", "bsl", "bsr", "bxor", "case",
    "catch", "cond", "div", "end", {"else", 27}, "fun", "if", "let", {"maybe", 27}, "not", "of",
    "orelse", "or", "receive", "rem", "try", "when", "xor",
};
// clang-format on

inline constexpr auto fixed_tokens_by_initial = [] {
    struct Row {
        const FixedToken* first;
        std::size_t size;

        constexpr const FixedToken* begin() const { return first; }
        constexpr const FixedToken* end() const { return first + size; }
    };
    std::array<Row, 128> table{};
    for (const FixedToken& token : fixed_tokens) {
        auto& row = table[static_cast<std::size_t>(token.spelling[0])];
        if (row.size++ == 0) row.first = &token;
    }
    return table;
}();

/// By its byte, the kind of each token that neither starts another nor has a value; otherwise 0.
inline constexpr auto lone_punctuation = [] {
    std::array<TokenKind, 256> kinds{};
    for (const char c : std::string_view("()[]{},;")) {
        kinds[static_cast<std::size_t>(c)] = token_kind({&c, 1});
    }
    return kinds;
}();

/// No two tokens share a slot, which the table checks as it is made.
constexpr std::size_t slot_of(std::uint64_t bytes) { return bytes * 0xD85328B6BE773449U >> 55; }

inline constexpr auto fixed_token_slots = [] {
    std::array<std::uint8_t, 512> slots{};
    for (std::size_t i = 1; i < std::size(fixed_tokens); ++i) {
        if (std::exchange(slots[slot_of(fixed_tokens[i].bytes)], static_cast<std::uint8_t>(i)) !=
            0) {
            throw "slot_of needs another factor";
        }
    }
    return slots;
}();

/// The token whose spelling is `packed` as these bytes, or null.
constexpr const FixedToken* find_fixed_token(std::uint64_t bytes) {
    const FixedToken& token = fixed_tokens[fixed_token_slots[slot_of(bytes)]];
    return token.bytes == bytes ? &token : nullptr;
}

constexpr const FixedToken* find_fixed_token(std::string_view text) {
    const FixedToken* token = text.size() < 8 ? find_fixed_token(packed(text)) : nullptr;
    return token != nullptr && token->spelling.size() == text.size() ? token : nullptr;
}

/// Empty for a class of tokens, such as atoms.
constexpr std::string_view spelling_of(TokenKind kind) {
    for (const FixedToken& token : fixed_tokens) {
        if (token.kind == kind) return token.spelling;
    }
    return {};
}

} // namespace quote::erlang::detail
