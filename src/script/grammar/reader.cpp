#include "script/grammar/reader.hpp"

#include <array>

#include <algorithm>
#include <optional>

#include "quote/core/text.hpp"
#include "quote/detail/erlang/grammar/part.hpp"
#include "quote/detail/ocaml/grammar/part.hpp"

namespace quote::script::gram {
namespace {

using detail::operator""_t;

TokenClass integer_class(std::uint8_t suffix) {
    switch (suffix) {
        case 0: return TokenClass::integer;
        case 'l': return TokenClass::int32;
        case 'L': return TokenClass::int64;
        case 'n': return TokenClass::nativeint;
        default: return TokenClass::other;
    }
}

/// Nothing for a name or a symbol, which may yet be a keyword.
std::optional<TokenClass> literal_class(const detail::Token& token) {
    switch (token.kind) {
        case "an integer"_t: return integer_class(token.detail);
        case "a float"_t: return token.detail == 0 ? TokenClass::real : TokenClass::other;
        case "a string"_t: return TokenClass::string;
        case "a character"_t: return TokenClass::character;
        case "a label"_t: return TokenClass::label;
        case "an optional label"_t: return TokenClass::optional_label;
        case antiquotation_token: return TokenClass::antiquotation;
        case detail::end_of_input: return TokenClass::end;
        case unreadable:
        case "a quotation"_t:
        case "a quoted extension"_t:
        case "a quoted item extension"_t: return TokenClass::other;
        default: return std::nullopt;
    }
}

std::string_view text_of_byte(std::uint32_t code) {
    static constexpr auto bytes = [] {
        std::array<char, 256> all{};
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<char>(i);
        return all;
    }();
    return {&bytes.at(code), 1};
}

/// `$name:body$`, where the name may have a backquote and may be missing.
TokenTexts antiquotation_texts(std::string_view spelling) {
    const std::string_view inside = spelling.substr(1, spelling.size() - 2);
    std::size_t colon = inside.starts_with('`') ? 1 : 0;
    while (is_word(byte_at(inside, colon))) ++colon;
    const bool has_name = byte_at(inside, colon) == ':' && byte_at(inside, colon + 1) != ':';
    return has_name ? TokenTexts{inside.substr(0, colon), inside.substr(colon + 1)}
                    : TokenTexts{{}, inside};
}

} // namespace

TokenTexts texts_of(TokenClass token, std::string_view spelling, const Ref& value) {
    const auto twice = [](std::string_view text) { return TokenTexts{text, text}; };
    switch (token) {
        case TokenClass::int32:
        case TokenClass::int64:
        case TokenClass::nativeint: return twice(spelling.substr(0, spelling.size() - 1));
        case TokenClass::character: return twice(text_of_byte(value.number()));
        case TokenClass::string: return twice(value.chars());
        case TokenClass::label:
        case TokenClass::optional_label: return twice(spelling.substr(1, spelling.size() - 2));
        case TokenClass::antiquotation: return antiquotation_texts(spelling);
        case TokenClass::keyword:
        case TokenClass::symbol:
        case TokenClass::lident:
        case TokenClass::uident:
        case TokenClass::integer:
        case TokenClass::real:
        case TokenClass::end:
        case TokenClass::other: break;
    }
    return twice(spelling);
}

Lexeme Reader::look_ahead(std::size_t distance) {
    if (input_.peek(distance) == detail::end_of_input) supply(distance);
    const detail::Token& token = input_.token(distance);
    Lexeme found{.begin = token.begin, .end = token.end};
    if (const auto literal = literal_class(token)) {
        found.token = *literal;
        return found;
    }
    const std::string_view spelling = spelling_of(source(), token);
    if (const auto known = vocabulary_.keywords.find(spelling);
        known != vocabulary_.keywords.end()) {
        found.token = TokenClass::keyword;
        found.keyword = known->second;
    } else if (token.kind == "a lowercase name"_t) {
        found.token = TokenClass::lident;
    } else if (token.kind == "a capitalized name"_t) {
        found.token = TokenClass::uident;
    } else if (!is_letter(spelling.front())) {
        found.token = TokenClass::symbol;
    } else if (!vocabulary_.reads_ocaml) {
        found.token = TokenClass::lident;
    }
    return found;
}

Ref read_builtin_from(detail::kit::Input& input, const Entry& entry, std::size_t level) {
    const SortId sort = entry.tag->root.sort;
    if (&entry.tag->language() == &erlang::language()) {
        return erlang::detail::read_part(input, static_cast<erlang::Sort>(sort));
    }
    const int strength =
        entry.levels.empty() ? 0 : entry.levels[std::min(level, entry.levels.size() - 1)].strength;
    return ocaml::detail::read_part(input, static_cast<ocaml::Sort>(sort), strength);
}

} // namespace quote::script::gram
