// Keywords, and the letters that names may hold.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "quote/detail/ocaml/precedence.hpp"
#include "quote/detail/syntax/bytes.hpp"
#include "quote/detail/syntax/tokens.hpp"
#include "quote/ocaml/lexical.hpp"
#include "quote/ocaml/version.hpp"

namespace quote::ocaml::detail::lexical {

using namespace quote::detail;
using namespace ocaml::lexical;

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
    std::uint64_t bytes = 0;
    TokenKind kind = 0;
    std::uint8_t index = 0;
    std::uint8_t size = 0;
    Level level = level::none;
};

/// Each keyword has a slot of its own, by its first seven bytes.
struct KeywordTable {
    std::uint64_t factor = 1;
    std::array<KeywordSlot, 512> slots{};

    constexpr std::size_t slot_of(std::uint64_t bytes) const { return bytes * factor >> 55; }

    constexpr KeywordTable() {
        std::array<std::uint64_t, std::size(keywords)> all{};
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = packed(keywords[i].substr(0, 7));
        while (!keeps_apart(all)) factor *= 0x9E3779B97F4A7C15U;
        for (std::uint8_t index = 0; const std::string_view word : keywords) {
            slots[slot_of(all[index])] = {all[index], token_kind(word), index,
                                          static_cast<std::uint8_t>(word.size()),
                                          infix_level(word)};
            ++index;
        }
    }

    constexpr bool keeps_apart(std::span<const std::uint64_t> words) const {
        bool is_taken[512] = {};
        return std::ranges::none_of(words, [&](std::uint64_t bytes) {
            return std::exchange(is_taken[slot_of(bytes)], true);
        });
    }
};
inline constexpr KeywordTable keyword_table;

/// Null for any other word. `bytes` are its first seven, `packed`.
constexpr const KeywordSlot* find_keyword(std::string_view word, std::uint64_t bytes,
                                          Version version) {
    const KeywordSlot& found = keyword_table.slots[keyword_table.slot_of(bytes)];
    if (found.bytes != bytes || found.size != word.size()) return nullptr;
    if (word.size() > 7 && keywords[found.index] != word) return nullptr;
    return found.kind == "effect"_t && version < Version{5, 3} ? nullptr : &found;
}

/// The token that a keyword is, or 0 for any other word.
constexpr TokenKind keyword_kind(std::string_view word, Version version = {}) {
    const KeywordSlot* found = find_keyword(word, packed(word.substr(0, 7)), version);
    return found != nullptr ? found->kind : 0;
}

constexpr bool is_wide_letter(char32_t c) { return is_wide_capital(c) || is_wide_small(c); }
constexpr bool is_ascii_name_char(char c) { return is_word(c) || c == '\''; }

/// Whether a name that was read in either encoding starts with a capital.
constexpr bool is_capitalized(std::string_view name) {
    if (!is_high(byte_at(name, 0))) return is_upper(byte_at(name, 0));
    const CodePoint first = decode_utf8(name);
    return is_wide_capital(first.size > 0 ? first.value : static_cast<unsigned char>(name[0]));
}

inline constexpr auto ascii_name_chars = bytes_that_pass<is_ascii_name_char>;
QUOTE_API std::size_t name_end(std::string_view text, std::size_t at, Version version);

/// What may follow the dot of `.%(`, or the first symbol of `let*`.
constexpr bool is_dot_symbol(char c) {
    return is_operator_char(c) && c != '.' && c != '<' && c != '~';
}

/// What may follow `let` or `and` to make a binding operator.
constexpr bool is_binding_symbol(char c) { return is_among(c, "$&*+-/<=>@^|"); }

} // namespace quote::ocaml::detail::lexical
