// The uniform view of a tree, over which splice, match and the walks are written once.
//
// Invariants:
// - Every field of every node is one Ref: nothing, a text, a node, or a list of those.
// - Lists never nest and hold two or more, so every Ref is also a run of zero, one or more.
// - A cell does not change once a second Ref points to it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#endif

#include "quote/core/source.hpp"

namespace quote {

/// Says what a Ref holds. The high byte names the language, and is 0 for those below.
using Kind = std::uint16_t;

namespace kinds {
inline constexpr Kind nothing = 0;
inline constexpr Kind text = 1;
inline constexpr Kind list = 2;
/// Runs that are joined but not yet laid flat.
inline constexpr Kind rope = 3;
inline constexpr Kind hole = 4;
inline constexpr Kind comment = 5;
} // namespace kinds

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

class Ref;

namespace detail {

struct Cell {
    std::uint32_t references;
    Kind kind;
    std::uint8_t arity;
    bool has_holes : 1;
    /// A node's comments follow its fields, as one more word.
    bool has_comments : 1;
};

struct TextCell : Cell {
    std::size_t size;
};

/// A node, a list or a rope; its words follow it.
struct Branch : Cell {
    union {
        std::uint32_t begin; // A node's.
        std::uint32_t size;  // A list's or a rope's.
    };
    union {
        std::uint32_t end;  // A node's.
        std::uint32_t sort; // A rope's: the sort that all its elements were checked to have.
    };
    union {
        const SourceData* source;
        Branch* flat; // A rope's elements, once they were asked for.
        Branch* next_dead;
    };

    Ref* words() { return reinterpret_cast<Ref*>(this + 1); }
    std::size_t word_count() const {
        return kind < kinds::hole ? size : arity + std::size_t{has_comments};
    }
};

QUOTE_API Branch* flatten(Branch& rope);

/// Until a second thread starts, counting needs no atomic instructions.
inline bool is_single_threaded() noexcept {
#if __has_include(<sys/single_threaded.h>)
    return __libc_single_threaded != 0;
#else
    return false;
#endif
}

inline void retain(Cell& cell) noexcept {
    if (is_single_threaded()) {
        ++cell.references;
    } else {
        __atomic_add_fetch(&cell.references, 1, __ATOMIC_RELAXED);
    }
}

/// Gives up one reference, and says whether it was the last.
inline bool drop(Cell& cell) noexcept {
    if (is_single_threaded()) return --cell.references == 0;
    return __atomic_load_n(&cell.references, __ATOMIC_ACQUIRE) == 1 ||
           __atomic_sub_fetch(&cell.references, 1, __ATOMIC_ACQ_REL) == 0;
}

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
    /// Moves from `fields`, and checks nothing: for grammars and hooks. Others call `checked_node`.
    QUOTE_API static Ref of_node(Kind kind, std::span<Ref> fields, Span span = {});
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
    /// Whether both are the very same cell, or the same short text.
    bool identical(const Ref& other) const { return word_ == other.word_; }

    /// Empty unless this is a text. The view lives as long as this very handle.
    QUOTE_INLINED std::string_view text() const {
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
    /// Empty unless this is a node.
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

    /// Copies of a node that differ in one respect. They check nothing.
    QUOTE_API Ref with_span(Span span) const;
    QUOTE_API Ref with_field(std::size_t index, Ref value) const;
    QUOTE_API Ref with_comments(Ref comments) const;

    // For the core alone.
    static Ref adopt(detail::Cell* cell) { return Ref(reinterpret_cast<std::uintptr_t>(cell)); }
    bool is_cell() const { return word_ != 0 && (word_ & 1) == 0; }
    detail::Cell* cell() const {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return reinterpret_cast<detail::Cell*>(static_cast<std::uintptr_t>(word_));
    }
    detail::Branch* branch() const { return static_cast<detail::Branch*>(cell()); }

private:
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "short texts follow the low byte");

    explicit Ref(std::uint64_t word) : word_(word) {}
    QUOTE_OUTLINED void release() noexcept;

    std::uint64_t word_ = 0;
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
