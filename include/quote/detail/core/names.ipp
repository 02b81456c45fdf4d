#pragma once

#include <charconv>
#include <unordered_map>

#include "quote/core/names.hpp"
#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"

namespace quote {
namespace detail {

/// The ASCII for a code point past ASCII; empty for signs and punctuation.
inline std::string spell_in_ascii(char32_t c) {
    // The base letters of U+00C0 to U+017F; a space is a sign.
    constexpr std::string_view bases =
        "AAAAAAACEEEEIIIIDNOOOOO OUUUUYTsaaaaaaaceeeeiiiidnooooo ouuuuyty"
        "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
        "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    switch (c) {
        case U'ß': return "ss";
        case U'Æ': return "Ae";
        case U'æ': return "ae";
        case U'Œ': return "Oe";
        case U'œ': return "oe";
        default: break;
    }
    if (c < 0xC0 || (c >= 0x2000 && c <= 0x206F) || (c >= 0x3000 && c <= 0x3003)) return "";
    if (c - 0xC0 < bases.size()) return std::string(trim(bases.substr(c - 0xC0, 1)));
    char digits[8] = {'u'};
    return {digits, std::to_chars(digits + 1, digits + sizeof digits, std::uint32_t{c}, 16).ptr};
}

} // namespace detail

QUOTE_API std::string name_stem(std::string_view text) {
    std::string stem;
    bool gap = false;
    const auto add = [&](std::string_view piece) {
        if (gap && !piece.empty() && !stem.empty() && stem.back() != '_') stem += '_';
        gap = piece.empty();
        stem += piece;
    };
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at;
        while (is_word(byte_at(text, end))) ++end;
        if (end > at) {
            add(text.substr(at, end - at));
            at = end;
            continue;
        }
        const CodePoint c = decode_utf8(text, at);
        const bool is_accent = c.value >= 0x300 && c.value <= 0x36F;
        if (!is_accent) add(detail::spell_in_ascii(c.value));
        at += c.size > 0 ? c.size : 1;
    }
    return stem;
}

QUOTE_API std::string snake_case(std::string_view text) {
    const std::string stem = name_stem(text);
    std::string name;
    for (std::size_t at = 0; at < stem.size(); ++at) {
        if (stem[at] == '_') continue;
        if (!name.empty() && (stem[at - 1] == '_' || detail::starts_hump(stem, at))) name += '_';
        name += detail::lowered(stem[at]);
    }
    return name;
}

QUOTE_API std::string camel_case(std::string_view text) {
    std::string name;
    bool starts_word = false;
    for (const char c : snake_case(text)) {
        if (c != '_') name += starts_word ? detail::raised(c) : c;
        starts_word = c == '_';
    }
    return name;
}

QUOTE_API std::string pascal_case(std::string_view text) {
    std::string name = camel_case(text);
    if (!name.empty()) name[0] = detail::raised(name[0]);
    return name;
}

QUOTE_API std::string upper_case(std::string_view text) {
    std::string name = snake_case(text);
    for (char& c : name) c = detail::raised(c);
    return name;
}

struct NameSet::State {
    Convert convert;
    std::unordered_map<std::string, std::string> by_text;
    /// Each name that is taken, with the last number that was tried after it.
    std::unordered_map<std::string, std::size_t> taken;
};

QUOTE_API NameSet::NameSet(Convert convert) : state_(new State{convert, {}, {}}) {}
QUOTE_API NameSet::NameSet(const NameSet& other) : state_(new State(*other.state_)) {}
QUOTE_API NameSet::~NameSet() { delete state_; }

QUOTE_API const std::string& NameSet::operator()(std::string_view text) {
    const auto known = state_->by_text.find(std::string(text));
    if (known != state_->by_text.end()) return known->second;
    return state_->by_text.emplace(text, fresh(text)).first->second;
}

QUOTE_API std::string NameSet::fresh(std::string_view hint) {
    std::string base = state_->convert(hint);
    const auto [entry, is_new] = state_->taken.emplace(base, 1);
    if (is_new) return base;
    std::size_t& number = entry->second;
    // The number goes through `convert` too, which may shorten a long name from its end.
    constexpr std::size_t longest_base = 200;
    std::size_t kept = std::min(base.size(), longest_base);
    while (is_continuation(byte_at(base, kept))) --kept;
    base.resize(kept);
    for (;;) {
        std::string name =
            state_->convert(formatted("{}{}{}", base, base.ends_with('_') ? "" : "_", ++number));
        if (state_->taken.emplace(name, 1).second) return name;
    }
}

QUOTE_API void NameSet::reserve(std::string_view name) { state_->taken.emplace(name, 1); }

QUOTE_API void NameSet::reserve_all(const Ref& tree) {
    visit(tree, [&](const Ref& node) {
        for (const Ref& field : node.fields()) {
            for (const Ref& element : field.elements()) {
                if (element.is_text()) reserve(element.chars());
            }
        }
        return true;
    });
}

} // namespace quote
