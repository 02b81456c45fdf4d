// The uniform view of a tree, over which splice, match and the walks are written once.
//
// Invariants:
// - Every field of every node is one Ref: nothing, a text, a node, or a list of those.
// - Lists never nest and hold two or more, so every Ref is also a run of zero, one or more.
// - A cell does not change once a second Ref points to it.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "quote/core/cell.hpp"

namespace quote {

/// A Location that does not keep its source alive.
struct Span {
    const detail::SourceData* source = nullptr;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    Span() = default;
    Span(const detail::SourceData* in, std::uint32_t from, std::uint32_t to)
        : source(in), begin(from), end(to) {}
    Span(const Location& where) : Span(where.source.data(), where.begin, where.end) {}
    Location location() const { return {Source(source), begin, end}; }
};

namespace detail {
struct Cells;
/// A copy of a text that lives in a Ref's own word, which stays until the program ends.
QUOTE_API std::string_view lasting_text(std::string_view text);
} // namespace detail

/// A shared handle of one word. A text of up to seven bytes lives in the word itself.
class Ref {
public:
    constexpr Ref() = default;
    Ref(const Ref& other) noexcept : word_(other.word_) {
        if (is_cell()) detail::retain(*cell());
    }
    Ref(Ref&& other) noexcept : word_(std::exchange(other.word_, 0)) {}
    Ref& operator=(Ref other) noexcept {
        std::swap(word_, other.word_);
        return *this;
    }
    ~Ref() {
        if (is_cell()) release();
    }

    QUOTE_API static Ref of_text(std::string_view text);
    /// For a lexer that already has a text's bytes, at most seven, with the first lowest.
    static Ref of_short_text(std::uint64_t bytes, std::size_t size) {
        return Ref(bytes << 8 | size << 1 | 1);
    }
    /// Characters, flags and slots are numbers, which are stored as texts of four bytes.
    static Ref of_number(std::uint32_t number) {
        return Ref(std::uint64_t{number} << 8 | sizeof number << 1 | 1);
    }
    static Ref of_flag(bool set) { return set ? of_number(1) : Ref(); }
    /// Moves from `runs` and lays them end to end. A comment that stands among them joins the next
    /// element, or failing that the last.
    QUOTE_API static Ref of_runs(std::span<Ref> runs);

    explicit operator bool() const { return word_ != 0; }
    Kind kind() const {
        if (is_cell()) return cell()->kind;
        return word_ == 0 ? kinds::nothing : kinds::text;
    }
    bool is_text() const { return kind() == kinds::text; }
    bool is_node() const { return is_cell() && cell()->kind >= kinds::hole; }
    bool is_hole() const { return kind() == kinds::hole; }
    bool has_holes() const { return is_cell() && cell()->has_holes; }
    /// False only if there is no comment anywhere in this tree or run.
    bool holds_comments() const { return is_cell() && cell()->holds_comments; }
    /// Whether both are the very same cell, or the same short text.
    bool identical(const Ref& other) const { return word_ == other.word_; }
    /// The same for all copies of a node, for tables that are keyed by node.
    const void* address() const { return cell(); }

    /// Empty unless this is a text. The view is good while any copy of this Ref lives.
    std::string_view text() const { return is_cell() ? chars() : detail::lasting_text(chars()); }
    /// As `text` but quicker, since the view may point into this very Ref.
    QUOTE_INLINED std::string_view chars() const {
        if ((word_ & 1) != 0) return {reinterpret_cast<const char*>(&word_) + 1, word_ >> 1 & 7};
        if (kind() != kinds::text) return {};
        const auto* header = static_cast<const detail::TextCell*>(cell());
        return {reinterpret_cast<const char*>(header + 1), header->size};
    }
    std::uint32_t number() const { return static_cast<std::uint32_t>(word_ >> 8); }

    /// This as a run. The span lives as long as this very handle.
    QUOTE_INLINED std::span<const Ref> elements() const {
        const Kind own = kind();
        if (own != kinds::list && own != kinds::rope) return {this, word_ != 0 ? 1U : 0U};
        detail::Branch* list = own == kinds::list ? branch() : detail::flatten(*branch());
        return {list->words(), list->size};
    }
    /// Empty unless this is a node. It is for walks that know no node; others read fields by name.
    QUOTE_INLINED std::span<const Ref> fields() const {
        if (!is_node()) return {};
        return {branch()->words(), branch()->arity};
    }
    /// The Comment nodes that go with this node.
    std::span<const Ref> comments() const {
        if (!is_cell() || !cell()->has_comments) return {};
        return branch()->words()[branch()->arity].elements();
    }
    Span span() const {
        return is_node() ? Span(branch()->source, branch()->begin, branch()->end) : Span();
    }
    /// Where a node, or the first of a run, was written.
    Location location() const { return word_ != 0 ? elements()[0].span().location() : Location(); }

private:
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "short texts follow the low byte");

    friend struct detail::Cells;

    explicit Ref(std::uint64_t word) : word_(word) {}
    /// Whether it is even and not zero, in one comparison.
    bool is_cell() const { return static_cast<std::int64_t>(std::rotr(word_, 1)) > 0; }
    detail::Cell* cell() const {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return reinterpret_cast<detail::Cell*>(static_cast<std::uintptr_t>(word_));
    }
    detail::Branch* branch() const { return static_cast<detail::Branch*>(cell()); }
    QUOTE_OUTLINED void release() noexcept;

    std::uint64_t word_ = 0;
};

/// The library's way past a Ref's accessors.
struct detail::Cells {
    /// Takes over one reference to `cell`.
    static Ref adopt(Cell* cell) { return Ref(reinterpret_cast<std::uintptr_t>(cell)); }
    static bool has_cell(const Ref& ref) { return ref.is_cell(); }
    static Cell* cell(const Ref& ref) { return ref.cell(); }
    static Branch* branch(const Ref& ref) { return ref.branch(); }
};

/// A run of copies of `elements`.
QUOTE_API Ref copy_run(std::span<const Ref> elements);

/// Fixed runs laid end to end.
template <class... Runs>
Ref run_of(Runs&&... runs) {
    Ref parts[] = {Ref(std::forward<Runs>(runs))...};
    return Ref::of_runs(parts);
}

} // namespace quote
