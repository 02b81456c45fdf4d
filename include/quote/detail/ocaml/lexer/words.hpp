// Keywords, and the letters that names may hold.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "quote/detail/syntax/parser.hpp"
#include "quote/ocaml/lexical.hpp"
#include "quote/ocaml/version.hpp"

namespace quote::ocaml::lexical {

using namespace quote::detail;

// clang-format off
inline constexpr std::string_view keywords[] = {
    "_", "and", "as", "asr", "assert", "begin", "class", "constraint", "do", "done", "downto",
    "effect", "else", "end", "exception", "external", "false", "for", "fun", "function", "functor",
    "if", "in", "include", "inherit", "initializer", "land", "lazy", "let", "lor", "lsl", "lsr",
    "lxor", "match", "method", "mod", "module", "mutable", "new", "nonrec", "object", "of", "open",
    "or", "private", "rec", "sig", "struct", "then", "to", "true", "try", "type", "val", "virtual",
    "when", "while", "with",
};
// clang-format on

struct KeywordSlot {
    TokenKind kind = 0;
    std::uint32_t index = 0;
};

inline constexpr auto keyword_slots = [] {
    std::array<KeywordSlot, 512> slots{};
    for (std::uint32_t index = 0; index < std::size(keywords); ++index) {
        const TokenKind kind = token_kind(keywords[index]);
        std::size_t slot = kind % slots.size();
        while (slots[slot].kind != 0) slot = (slot + 1) % slots.size();
        slots[slot] = {kind, index};
    }
    return slots;
}();

/// The token that a keyword is, or 0 for any other word.
constexpr TokenKind keyword_kind(std::string_view word, Version version = {}) {
    if (word.size() > std::string_view("initializer").size()) return 0;
    const TokenKind kind = token_kind(word);
    for (std::size_t slot = kind;; ++slot) {
        const KeywordSlot found = keyword_slots[slot % keyword_slots.size()];
        if (found.kind == 0) return 0;
        if (found.kind != kind || keywords[found.index] != word) continue;
        return kind == "effect"_t && version < Version{5, 3} ? 0 : kind;
    }
}

/// A letter beyond ASCII.
struct Letter {
    /// In bytes; 0 when there is no such letter.
    std::size_t size = 0;
    bool is_capital = false;
    /// An accent that joins the letter before it.
    bool combines = false;
};

/// OCaml 5.3 reads Latin-9 letters in UTF-8; earlier releases read Latin-1 bytes.
constexpr Letter wide_letter(std::string_view text, std::size_t at, Version version) {
    const bool is_utf8 = version >= Version{5, 3};
    const CodePoint point =
        is_utf8 ? decode_utf8(text, at) : CodePoint{static_cast<unsigned char>(text[at]), 1};
    const char32_t c = point.value;
    if (c >= 0xC0 && c <= 0xFF && c != 0xD7 && c != 0xF7) return {point.size, c < 0xDF};
    constexpr std::u32string_view capitals = U"\u0152\u0160\u0178\u017D\u1E9E";
    constexpr std::u32string_view small = U"\u0153\u0161\u017E";
    constexpr std::u32string_view accents = U"\u0300\u0301\u0302\u0303\u0308\u030A\u030C\u0327";
    if (capitals.find(c) != npos) return {point.size, true};
    if (small.find(c) != npos) return {point.size};
    return accents.find(c) != npos ? Letter{point.size, false, true} : Letter{};
}

/// Whether a name that was read in either encoding starts with a capital.
constexpr bool is_capitalized(std::string_view name) {
    if (!is_high(byte_at(name, 0))) return is_upper(byte_at(name, 0));
    return wide_letter(name, 0, decode_utf8(name).size > 0 ? Version{} : Version{4, 13}).is_capital;
}

inline constexpr auto ascii_name_chars = [] {
    std::array<bool, 256> table{};
    for (char32_t c = 0; c < 0x80; ++c) table[c] = is_word(c) || c == '\'';
    return table;
}();

constexpr std::size_t name_end(std::string_view text, std::size_t at, Version version) {
    for (;;) {
        while (at < text.size() && ascii_name_chars[static_cast<unsigned char>(text[at])]) ++at;
        const std::size_t size =
            is_high(byte_at(text, at)) ? wide_letter(text, at, version).size : 0;
        if (size == 0) return at;
        at += size;
    }
}

/// What may follow the dot of `.%(`, or the first symbol of `let*`.
constexpr bool is_dot_symbol(char c) {
    return is_operator_char(c) && c != '.' && c != '<' && c != '~';
}

/// What may follow `let` or `and` to make a binding operator.
constexpr bool is_binding_symbol(char c) {
    return std::string_view("$&*+-/<=>@^|").find(c) != npos;
}

} // namespace quote::ocaml::lexical
