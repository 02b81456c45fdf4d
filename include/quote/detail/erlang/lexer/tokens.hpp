// Every token that has one spelling: punctuation, operators and keywords. The others have these
// kinds, and all but the last a value: "an atom", "a variable", "an integer", "a float",
// "a character", "a string", "a string sigil", "a binary sigil", "a hole" and "a full stop". An
// operator's value is its spelling, and a sigil's `detail` its letter.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "quote/detail/erlang/lexer/words.hpp"
#include "quote/detail/erlang/precedence.hpp"

namespace quote::erlang::detail {

inline constexpr TokenKind full_stop = token_kind("a full stop");

struct FixedToken {
    std::string_view spelling;
    std::uint64_t bytes = packed(spelling);
    TokenKind kind = token_kind(spelling);
    Level level = infix_level(kind);
    bool is_operator = level != Level::none || is_prefix_operator(kind);

    constexpr FixedToken(const char* text) : spelling(text) {}
};

// clang-format off
inline constexpr FixedToken fixed_tokens[] = {
    "(", ")", "[", "]", "{", "}", ",", ";", "!", "*", "...", "..", ".", "->", "--", "-", "++", "+",
    "=:=", "=/=", "==", "=<", "=>", "=", "/=", "/", "||", "|", ":=", "::", ":", ">>", ">=", ">",
    "<<", "<-", "<=", "<:-", "<:=", "<", "?=", "?", "#_", "#", "&&", "&",
    "@", "\\", "^", "`", "~",
    "after", "andalso", "and", "begin", "band", "bnot", "bor", "bsl", "bsr", "bxor", "case",
    "catch", "cond", "div", "end", "else", "fun", "if", "let", "maybe", "not", "of",
    "orelse", "or", "receive", "rem", "try", "when", "xor",
};
// clang-format on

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
