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

} // namespace quote
