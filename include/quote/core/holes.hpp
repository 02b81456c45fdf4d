// Finds the holes in a template's text. It is constexpr so that C++ can check a quotation's
// arguments.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "quote/core/text.hpp"

namespace quote {

/// What a hole takes and, in a match, binds.
enum class HoleValue : std::uint8_t {
    /// A node or a run of them; a text where only a name can stand.
    tree,
    run,
    /// Building only: a whole value, already turned into an expression.
    term,
    /// A path as a tree, or a text.
    path,
    text,
    /// Ref::of_number of its code.
    character,
    /// Digits as a text, with a leading '-' when negative.
    integer,
    /// Digits as a text, or "nan", "inf", "-inf".
    real,
    /// Ref::of_flag.
    flag,
    /// A text, which becomes a comment.
    comment,
};

/// A hole's tag, from its language's own enum. The high half is its HoleValue.
using HoleId = std::uint8_t;

/// Where an enum's tags that take `value` start. There may be fifteen of them.
constexpr HoleId first_tag(HoleValue value) {
    return static_cast<HoleId>(static_cast<int>(value) << 4);
}

/// `tag` is a HoleId, or a language's own.
template <class Tag>
constexpr HoleValue value_of(Tag tag) {
    return static_cast<HoleValue>(static_cast<HoleId>(tag) >> 4);
}

inline constexpr HoleId untagged = first_tag(HoleValue::tree);
inline constexpr HoleId unknown_tag = untagged + 15;

/// How a tag is written. A tag may have several, of which the first is its name.
struct HoleSpelling {
    std::string_view name;
    HoleId tag;

    template <class Tag>
    constexpr HoleSpelling(std::string_view spelling, Tag own)
        : name(spelling), tag(static_cast<HoleId>(own)) {}
};

using HoleTags = std::span<const HoleSpelling>;

constexpr std::string_view name_of(HoleTags tags, HoleId tag) {
    for (const HoleSpelling& spelling : tags) {
        if (spelling.tag == tag) return spelling.name;
    }
    return "";
}

/// One `$tag:body$`, by offsets in its text.
struct HoleSite {
    std::size_t begin = 0;
    std::size_t body = 0;
    /// Just past the closing dollar; npos when there is none.
    std::size_t end = 0;
    HoleId tag = untagged;
    bool backquoted = false;

    constexpr std::string_view name(std::string_view text) const {
        return trim(text.substr(body, end - 1 - body));
    }
};

/// One lexical unit of a template: a whole string, character, comment, name or operator.
struct Step {
    enum Bracket : std::uint8_t { none, opens, closes };

    std::size_t end;
    /// `closes` for a `>>` that may end a quotation, `opens` for a `<<` that such a one pairs with.
    /// Only a Language's step tells, since C++ has no such brackets.
    Bracket bracket = none;
};

/// Skips the unit at `at`, which is not the dollar of a hole but may be `$$`.
using Stepper = Step (*)(std::string_view text, std::size_t at);

/// What it takes to find a template's holes. A language specialises this for its Sort enum, with:
///   static constexpr HoleTags hole_tags;
///   static constexpr Stepper step;
template <class Sort>
struct Notation;

constexpr bool is_among(char c, std::string_view set) {
    for (const char member : set) {
        if (member == c) return true;
    }
    return false;
}

template <class Test>
constexpr std::size_t skip_bytes(std::string_view text, std::size_t at, Test test) {
    while (at < text.size() && test(text[at])) ++at;
    return at;
}

constexpr bool opens_hole(std::string_view text, std::size_t at) {
    return byte_at(text, at) == '$' && byte_at(text, at + 1) != '$';
}

/// Reads the tag of the hole that opens at `at`, and leaves its end for the caller to find.
constexpr HoleSite read_hole_tag(std::string_view text, std::size_t at, HoleTags tags) {
    const bool backquoted = byte_at(text, at + 1) == '`';
    const std::size_t first = at + (backquoted ? 2 : 1);
    std::size_t colon = first;
    while (is_word(byte_at(text, colon))) ++colon;
    HoleId tag = unknown_tag;
    for (const auto& [name, known] : tags) {
        if (text.substr(first, name.size()) == name && byte_at(text, first + name.size()) == ':') {
            colon = first + name.size();
            tag = known;
        }
    }
    const char next = byte_at(text, colon + 1);
    if (colon == first || byte_at(text, colon) != ':' || next == ':' || next == '=') {
        return {at, at + 1};
    }
    return {at, colon + 1, 0, tag, backquoted};
}

/// Calls `found` with each hole of a template whose holes hold plain names.
template <class Found>
constexpr void find_named_holes(std::string_view text, std::size_t at, Stepper step, HoleTags tags,
                                Found found) {
    while (at < text.size()) {
        if (!opens_hole(text, at)) {
            at = step(text, at).end;
            continue;
        }
        HoleSite site = read_hole_tag(text, at, tags);
        for (at = site.body; is_word(byte_at(text, at)) || is_blank(byte_at(text, at));) ++at;
        site.end = byte_at(text, at) == '$' ? ++at : std::string_view::npos;
        found(site);
    }
}

} // namespace quote
