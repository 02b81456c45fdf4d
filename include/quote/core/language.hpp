// All that the core knows of a language: tables and a few hooks.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "quote/core/fields.hpp"
#include "quote/core/holes.hpp"
#include "quote/core/sink.hpp"

namespace quote {

/// A syntactic category: expression, pattern, label... A language has at most 64.
using SortId = std::uint8_t;
/// In place of a sort, for a text that nothing has checked.
inline constexpr SortId bare_text = 0xFF;

struct SortInfo {
    enum Form : std::uint8_t {
        tree,
        /// An untagged hole that stands alone in a list of these binds the whole list.
        group,
        /// A group whose list may hold nothing but comments.
        items,
        /// A name, a path or a string.
        word,
        /// Digits, which compare by their `Language::canonical` form.
        number,
        character,
    };

    /// With its article, for messages: "an expression".
    std::string_view name;
    Form form = tree;
    /// A word that is a text, or a node when it has several parts.
    bool is_path = false;
};

struct FieldInfo {
    enum Shape : std::uint8_t {
        one,
        optional,
        list,
        flag,
        /// How the source spelled something. Comparing and matching ignore it.
        hint,
    };

    Shape shape = one;
    SortId sort = 0;
    /// The field holds the end of a path, which names nothing alone.
    bool is_fragment = false;
};

struct NodeInfo {
    std::string_view name;
    /// A bit for each sort that the node belongs to.
    std::uint64_t sorts = 0;
    std::span<const FieldInfo> fields;
};

struct Language;

struct QuotationTag {
    /// No two languages have a tag of the same name.
    std::string_view name;
    /// What the quotation yields: one node of a sort, or a list of them for a group.
    FieldInfo root;
    const Language& (*language)();
};

/// A tag that people look for, and what to write instead.
struct MissingTag {
    std::string_view ending;
    std::string_view advice;
};

struct FileType {
    /// With its dot.
    std::string_view extension;
    /// The tag that reads all of such a file.
    std::string_view tag;
};

struct Release {
    /// As people write it.
    std::string_view name;
    /// What the language's parser and printer take.
    int number;
};

/// A view of a hole node.
struct Hole {
    std::uint32_t slot;
    HoleId tag;

    explicit Hole(const Ref& node)
        : slot(detail::struct_of<Fields>(node).slot.number()),
          tag(static_cast<HoleId>(detail::struct_of<Fields>(node).tag.number())) {}

    QUOTE_API static Ref make(std::size_t slot, HoleId tag, Span span);

private:
    struct Fields {
        Ref slot;
        Ref tag;
    };
};

/// What it takes to paste a hole to the name that it touches.
struct NameSyntax {
    /// What a name may hold besides letters, digits and underscores.
    std::string_view marks;
    /// The tags of the two kinds of name.
    HoleId small;
    HoleId capital;
    bool (*is_capital)(std::string_view name);
};

/// One concrete syntax of a language. A tree does not tell which one it was read with.
struct Grammar {
    Stepper step;
    /// Parses `text`, making a Hole whose slot is i for `holes[i]`. Offsets are the source's.
    Ref (*parse_template)(const Location& text, const QuotationTag& tag,
                          std::span<const HoleSite> holes);
    /// Parses `text`, which has no holes, as the release of that number would.
    Ref (*parse)(const Location& text, const QuotationTag& tag, int release);
};

/// The options that every printer has.
struct PrintSettings {
    /// A `Release::number`.
    int release;
    std::size_t width = 80;
    bool line_directives = false;
    bool reformat = false;
};

/// Hooks refuse a value by throwing an Error with no location; the caller adds the hole's.
struct Language {
    /// As messages show it.
    std::string_view name;
    /// The same in lowercase, as command lines have it.
    std::string_view key;
    /// The first is that of an ordinary source file.
    std::span<const FileType> file_types;
    /// Oldest first.
    std::span<const Release> releases;

    std::span<const NodeInfo> nodes;
    std::span<const SortInfo> sorts;
    std::span<const QuotationTag> tags;
    std::span<const MissingTag> missing_tags;
    HoleTags hole_tags;
    NameSyntax names;

    /// The syntax that the language's own compiler reads, and that `print` writes.
    Grammar grammar;
    std::string_view comment_opener;
    void (*print)(const Ref& tree, Sink sink, const PrintSettings& settings);

    /// Checks or converts a value on its way into a field of `sort`: every text, every value of a
    /// tagged hole, and any node or run that does not plainly fit (see `refuse_sort`).
    Ref (*admit)(HoleId tag, SortId sort, Ref value);

    /// Whether `admit` turns some value of the sort `from`, or `bare_text`, into one of `to`.
    bool (*converts)(HoleId tag, SortId from, SortId to);

    /// Checks and normalises a node whose fields were just set: empty lists, lists of one, and so
    /// on. `pattern` is the template's node, or nothing. It may return any run.
    Ref (*finish)(Ref node, const Ref& pattern);

    /// Throws if a template may match but must not build, for what is written in it. May be null.
    void (*require_buildable)(const Ref& tree);

    /// Throws unless `run`, which has `sort`, may be so with no node around it. May be null.
    void (*require_root)(SortId sort, const Ref& run) = nullptr;

    /// The inverse of `admit`, for a tagged hole in a match: narrows `subject` to what the hole
    /// binds, or returns false.
    bool (*extract)(HoleId tag, SortId sort, Ref& subject);

    /// The inverse of `finish`: `subject` in the shape of `pattern`, a template's node, or nothing
    /// to compare them as they are.
    Ref (*view)(const Ref& pattern, const Ref& subject);

    /// One spelling for each value of a number sort, which `std::from_chars` reads.
    std::string (*canonical)(SortId sort, std::string_view digits);
};

namespace detail {
/// By the high byte of a node's kind. `register_language` fills it in.
inline constinit const Language* languages_by_id[256] = {};
} // namespace detail

/// For a node of a language: not a hole or a comment.
inline const Language& language_of(const Ref& node) {
    return *detail::languages_by_id[node.kind() >> 8];
}
inline const NodeInfo& info_of(const Ref& node) {
    return language_of(node).nodes[node.kind() & 0xFF];
}

/// Whether `value` is a node of `language` that belongs to `sort`.
QUOTE_INLINED inline bool has_sort(const Ref& value, const Language& language, SortId sort) {
    const Kind kind = value.kind();
    return detail::languages_by_id[kind >> 8] == &language &&
           (language.nodes[kind & 0xFF].sorts >> sort & 1) != 0;
}
/// "a pattern", "a string", "nothing"...
QUOTE_API std::string describe(const Ref& value);
[[noreturn]] QUOTE_API void refuse_sort(const Language& language, SortId sort, const Ref& value);

/// `value`, checked or converted to fill `field`.
QUOTE_API Ref admit(const Language& language, FieldInfo field, Ref value, HoleId tag = untagged);
/// A node whose fields passed `admit`, and which passed `finish`. Moves from `fields`.
QUOTE_API Ref checked_node(const Language& language, Kind kind, std::span<Ref> fields,
                           Span span = {});
/// Checks that all elements have `sort`, and joins the runs in time that does not depend on the
/// length of one that was itself joined. Moves from `runs`.
QUOTE_API Ref join(const Language& language, SortId sort, std::span<Ref> runs);

} // namespace quote
