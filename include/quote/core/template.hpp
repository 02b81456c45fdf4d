#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "quote/core/registry.hpp"

namespace quote {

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
        bool placed = false;
        /// The first slot with the same name.
        std::size_t first = 0;
    };
    class Matcher;

    QUOTE_API void analyse();
    QUOTE_API void place_holes(const Ref& value, FieldInfo field);

    const Language* language_;
    const QuotationTag* tag_ = nullptr;
    Location text_;
    std::vector<HoleSite> holes_;
    std::vector<Slot> slots_;
    Ref tree_;
    /// The first hole that makes matching impossible.
    std::size_t unmatchable_ = std::string_view::npos;
};

} // namespace quote
