// Where the pool's slabs come from: chunks whose pages are asked for all at once, since a fault for
// each costs more than filling it. Huge pages are slower still on virtual machines that hand idle
// ones back to their host.
#pragma once

#include <sys/mman.h>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>

namespace quote::detail {

/// A list through its elements' `previous` and `next`.
template <class Link>
struct Chain {
    Link* first = nullptr;

    void add(Link& link) noexcept {
        link.previous = nullptr;
        link.next = std::exchange(first, &link);
        if (link.next != nullptr) link.next->previous = &link;
    }
    void remove(Link& link) noexcept {
        (link.previous != nullptr ? link.previous->next : first) = link.next;
        if (link.next != nullptr) link.next->previous = link.previous;
    }
};

class SlabStore {
public:
    static constexpr std::size_t spacing = 64 << 10;
    /// Each starts after room for a chunk's own header.
    static constexpr std::size_t margin = 32;
    static constexpr std::size_t slab_size = spacing - margin;

    static void* slab_around(void* cell) { return start_of(cell, spacing) + margin; }

    void* take() {
        if (with_room_.first == nullptr) add_chunk();
        Chunk& chunk = *with_room_.first;
        if (chunk.vacant == all_vacant) --empty_count_;
        const auto index = static_cast<std::size_t>(std::countr_zero(chunk.vacant));
        chunk.vacant &= chunk.vacant - 1;
        if (chunk.vacant == 0) with_room_.remove(chunk);
        return reinterpret_cast<char*>(&chunk) + index * spacing + margin;
    }

    void give_back(void* slab) noexcept {
        char* start = start_of(slab, chunk_size);
        Chunk& chunk = *reinterpret_cast<Chunk*>(start);
        if (chunk.vacant == 0) with_room_.add(chunk);
        chunk.vacant |= 1U << static_cast<std::size_t>(static_cast<char*>(slab) - start) / spacing;
        if (chunk.vacant == all_vacant && ++empty_count_ > most_empty) release(chunk);
    }

    void release_empty() noexcept {
        for (Chunk* next = with_room_.first; empty_count_ > 0;) {
            Chunk& chunk = *std::exchange(next, next->next);
            if (chunk.vacant == all_vacant) release(chunk);
        }
    }

private:
    static constexpr std::size_t chunk_size = 32 * spacing;
    static constexpr std::uint32_t all_vacant = ~0U;
    static constexpr std::size_t most_empty = 64;

    struct Chunk {
        /// A bit for each slab.
        std::uint32_t vacant = all_vacant;
        Chunk* previous = nullptr;
        Chunk* next = nullptr;
    };
    static_assert(sizeof(Chunk) <= margin);

    static char* start_of(void* inside, std::size_t alignment) {
        return static_cast<char*>(inside) - reinterpret_cast<std::uintptr_t>(inside) % alignment;
    }

    void add_chunk() {
        void* room = ::mmap(nullptr, 2 * chunk_size, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (room == MAP_FAILED) throw std::bad_alloc(); // NOLINT(performance-no-int-to-ptr)
        // Mappings grow downwards, so the upper half lets chunks lie side by side.
        char* start = start_of(static_cast<char*>(room) + chunk_size, chunk_size);
        const auto before = static_cast<std::size_t>(start - static_cast<char*>(room));
        ::munmap(room, before);
        if (before < chunk_size) ::munmap(start + chunk_size, chunk_size - before);
#ifdef MADV_POPULATE_WRITE
        // A small job touches little of its first chunk.
        if (std::exchange(has_grown_, true)) ::madvise(start, chunk_size, MADV_POPULATE_WRITE);
#endif
        with_room_.add(*new (start) Chunk);
        ++empty_count_;
    }

    void release(Chunk& chunk) noexcept {
        with_room_.remove(chunk);
        --empty_count_;
        ::munmap(&chunk, chunk_size);
    }

    Chain<Chunk> with_room_;
    std::size_t empty_count_ = 0;
    [[maybe_unused]] bool has_grown_ = false;
};

} // namespace quote::detail
