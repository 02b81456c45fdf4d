#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "quote/core/registry.hpp"

namespace quote {

namespace detail {
/// A name that is written with holes in it. In the tree it is one hole, with its first one's slot.
struct PastedName {
    std::size_t first_slot = 0;
    /// What is written before, between and after its holes.
    std::vector<std::string_view> texts;

    std::size_t hole_count() const { return texts.size() - 1; }
};
} // namespace detail

/// A parsed quotation. It has one slot for each hole, in the order they are written; `value_of`
/// a hole's tag says what its slot holds. Any number of threads may use one at once.
class Template {
public:
    /// For holes that hold plain names. `grammar` may be any that gives the language's trees.
    QUOTE_API Template(const Language& language, const Grammar& grammar, std::string_view tag,
                       const Location& text);
    /// For holes that the caller found. Their offsets are those of the source.
    QUOTE_API Template(const Language& language, const Grammar& grammar, std::string_view tag,
                       const Location& text, std::vector<HoleSite> holes);

    /// The same two, in the language's own syntax.
    Template(const Language& language, std::string_view tag, const Location& text)
        : Template(language, language.grammar, tag, text) {}
    Template(const Language& language, std::string_view tag, const Location& text,
             std::vector<HoleSite> holes)
        : Template(language, language.grammar, tag, text, std::move(holes)) {}

    /// Builds a tree. A value that cannot stand in its hole is an Error at that hole.
    QUOTE_API Ref fill(std::span<const Ref> slots) const;
    /// Takes a tree apart. Holes that hold the same text, other than `_`, must bind equal values.
    QUOTE_API bool match(const Ref& subject, std::span<Ref> slots) const;
    /// Throws if the template can build but not match, as when a sequence has two `$list:` holes.
    QUOTE_API void require_matchable() const;

    /// Throws unless some value of `sort`, which may be `bare_text`, can fill the hole.
    QUOTE_API void require_fillable(std::size_t slot, SortId sort) const;

    /// The same holes in another tree, which must hold them all.
    QUOTE_API Template with_tree(Ref tree) const;

    const Language& language() const { return *language_; }
    const QuotationTag& tag() const { return *tag_; }
    const Location& text() const { return text_; }
    const Ref& tree() const { return tree_; }
    std::span<const HoleSite> holes() const { return holes_; }
    std::string_view name(std::size_t slot) const { return slots_[slot].name; }
    /// The first slot of that name, or the number of slots.
    QUOTE_API std::size_t slot_of(std::string_view name) const;
    Location location(std::size_t slot) const {
        return {text_.source, holes_[slot].begin, holes_[slot].end};
    }
    /// The field that a hole fills, or is an element of.
    FieldInfo position(std::size_t slot) const { return slots_[slot].position; }

private:
    struct Slot {
        std::string_view name;
        FieldInfo position;
        /// As the hooks see it, which a grammar may have made more exact than what was written.
        HoleId tag = untagged;
        bool placed = false;
        /// The first slot with the same name.
        std::size_t first = 0;
    };
    class Matcher;
    class NameSplitter;

    QUOTE_API void analyse();
    QUOTE_API void place_holes(const Ref& value, FieldInfo field);
    QUOTE_API void place_pasted_holes();
    /// Whether the holes of one name bound equal values.
    QUOTE_API bool agree(std::span<const Ref> slots) const;

    const Language* language_;
    const QuotationTag* tag_ = nullptr;
    Location text_;
    std::vector<HoleSite> holes_;
    std::vector<Slot> slots_;
    std::vector<detail::PastedName> pasted_;
    Ref tree_;
    bool is_buildable_ = true;
    /// The first hole that makes matching impossible.
    std::size_t unmatchable_ = std::string_view::npos;
};

} // namespace quote
