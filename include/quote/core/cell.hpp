// What a Ref points to, for its inline accessors. detail/tree/cells.ipp makes and frees these.
#pragma once

#include <cstddef>
#include <cstdint>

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

class Ref;

namespace detail {

struct Cell {
    std::uint32_t references;
    Kind kind;
    std::uint8_t arity;
    bool has_holes : 1;
    /// A node's comments follow its fields, as one more word.
    bool has_comments : 1;
    /// False only if neither it nor anything in it has a comment.
    bool holds_comments : 1 = false;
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
        std::uint32_t end;        // A node's.
        std::uint32_t sort;       // A rope's: the sort that all its elements were checked to have.
        std::uint32_t words_left; // While it is being freed.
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

template <class Count>
QUOTE_INLINED inline void count_up(Count& references, Count more) noexcept {
    if (is_single_threaded()) {
        references += more;
    } else {
        __atomic_add_fetch(&references, more, __ATOMIC_RELAXED);
    }
}

/// Gives up references, and says whether they were the last.
template <class Count>
QUOTE_INLINED inline bool count_down(Count& references, Count fewer) noexcept {
    if (__atomic_load_n(&references, __ATOMIC_ACQUIRE) == fewer) return true;
    if (!is_single_threaded()) return __atomic_sub_fetch(&references, fewer, __ATOMIC_ACQ_REL) == 0;
    references -= fewer;
    return false;
}

inline void retain(Cell& cell) noexcept { count_up(cell.references, 1U); }
QUOTE_INLINED inline bool drop(Cell& cell) noexcept { return count_down(cell.references, 1U); }

} // namespace detail

} // namespace quote
