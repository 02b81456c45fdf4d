// Finds the holes in a template's text. It is constexpr so that C++ checks a quotation's arguments
// with the very scan that later parses it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>

#include "quote/core/text.hpp"

namespace quote {

// clang-format off
enum class HoleTag : std::uint8_t {
    none, list, tup, seq, term,
    id, lid, uid, atom, var,
    str, bin, chr, integer, int32, int64, nativeint, flo,
    comment, doc,
    boolean, rec, nonrec, mutable_flag, private_flag, virtual_flag, override_flag, to, open_row,
    unknown,
};

inline constexpr std::string_view hole_tag_names[] = {
    "", "list", "tup", "seq", "term",
    "id", "lid", "uid", "atom", "var",
    "str", "bin", "chr", "int", "int32", "int64", "nativeint", "flo",
    "comment", "doc",
    "bool", "rec", "nonrec", "mutable", "private", "virtual", "override", "to", "..",
};
// clang-format on

constexpr std::string_view name_of(HoleTag tag) {
    return hole_tag_names[static_cast<std::size_t>(tag)];
}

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
};

constexpr HoleValue value_of(HoleTag tag) {
    using enum HoleTag;
    switch (tag) {
        case none: return HoleValue::tree;
        case list:
        case tup:
        case seq: return HoleValue::run;
        case term: return HoleValue::term;
        case id: return HoleValue::path;
        case chr: return HoleValue::character;
        case integer:
        case int32:
        case int64:
        case nativeint: return HoleValue::integer;
        case flo: return HoleValue::real;
        default: return tag >= boolean ? HoleValue::flag : HoleValue::text;
    }
}

/// The hole tags that one language knows.
class HoleTags {
public:
    template <class... Tags>
    constexpr explicit HoleTags(Tags... tags)
        : bits_(((std::uint64_t{1} << static_cast<int>(tags)) | ... | 0)) {}
    constexpr bool has(HoleTag tag) const { return (bits_ >> static_cast<int>(tag) & 1) != 0; }

private:
    std::uint64_t bits_;
};

/// One `$tag:body$`, by offsets in its text.
struct HoleSite {
    std::size_t begin = 0;
    std::size_t body = 0;
    /// Just past the closing dollar; npos when there is none.
    std::size_t end = 0;
    HoleTag tag = HoleTag::none;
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
    Bracket bracket = none;
};

/// Skips the unit at `at`, which is not the dollar of a hole but may be `$$`.
using Stepper = Step (*)(std::string_view text, std::size_t at);

constexpr bool opens_hole(std::string_view text, std::size_t at) {
    return byte_at(text, at) == '$' && byte_at(text, at + 1) != '$';
}

/// Reads the tag of the hole that opens at `at`, and leaves its end for the caller to find.
constexpr HoleSite read_hole_tag(std::string_view text, std::size_t at) {
    const bool backquoted = byte_at(text, at + 1) == '`';
    const std::size_t first = at + (backquoted ? 2 : 1);
    std::size_t colon = first;
    if (text.substr(first, 3) == "..:") colon += 2;
    if (text.substr(first, 2) == "!:") colon += 1;
    while (is_word(byte_at(text, colon))) ++colon;
    const char next = byte_at(text, colon + 1);
    if (colon == first || byte_at(text, colon) != ':' || next == ':' || next == '=') {
        return {at, at + 1};
    }
    const std::string_view name = text.substr(first, colon - first);
    std::size_t index = 0;
    while (index < std::size(hole_tag_names) && hole_tag_names[index] != name) ++index;
    return {at, colon + 1, 0, name == "!" ? HoleTag::override_flag : static_cast<HoleTag>(index),
            backquoted};
}

/// Calls `found` with each hole of a template whose holes hold plain names.
template <class Found>
constexpr void find_named_holes(std::string_view text, std::size_t at, Stepper step, Found found) {
    while (at < text.size()) {
        if (!opens_hole(text, at)) {
            at = step(text, at).end;
            continue;
        }
        HoleSite site = read_hole_tag(text, at);
        for (at = site.body; is_word(byte_at(text, at)) || is_blank(byte_at(text, at));) ++at;
        site.end = byte_at(text, at) == '$' ? ++at : std::string_view::npos;
        found(site);
    }
}

} // namespace quote
