// Memory for tree cells. A parse makes and frees millions of small cells, and going to malloc for
// each would take half of its time.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <new>
#include <utility>

#include "quote/core/config.hpp"
#include "quote/detail/tree/slabs.hpp"

namespace quote::detail {

/// One thread's slabs. Each slab holds cells of one size, and goes back when it is empty.
class Heap {
public:
#ifdef QUOTE_ADDRESS_SANITIZER
    static constexpr std::size_t largest_cell = 0; // Lets the sanitizer see each cell.
#else
    static constexpr std::size_t largest_cell = 128;
#endif

    QUOTE_INLINED static void* allocate(std::size_t size) {
        Heap& heap = mine != nullptr ? *mine : adopt();
        const std::size_t words = (size + 7) / 8;
        Slab* slab = heap.with_room_[words].first;
        if (slab == nullptr) slab = heap.find_room(words);
        void* cell = slab->free;
        if (cell != nullptr) {
            slab->free = slab->free->next;
        } else {
            cell = reinterpret_cast<std::uint64_t*>(slab + 1) + std::size_t{slab->used} * words;
        }
        if (++slab->used == slab->capacity) [[unlikely]]
            heap.with_room_[words].remove(*slab);
        return cell;
    }

    QUOTE_INLINED static void free(void* cell) noexcept {
        Heap& owner = *slab_of(cell).owner;
        if (&owner == mine) {
            owner.take_back(cell);
        } else {
            owner.take_back_from_afar(cell);
        }
    }

private:
    struct FreeCell {
        FreeCell* next;
    };
    struct Slab {
        Heap* owner;
        std::uint32_t words;
        std::uint32_t capacity;
        std::uint32_t used = 0;
        FreeCell* free = nullptr;
        Slab* previous = nullptr;
        Slab* next = nullptr;
    };

    static Slab& slab_of(void* cell) { return *static_cast<Slab*>(SlabStore::slab_around(cell)); }

    /// Heaps outlive their threads, as their cells may; a new thread takes an idle one.
    [[gnu::noinline]] static Heap& adopt() {
        static std::atomic<Heap*> all{nullptr};
        thread_local const struct Farewell {
            ~Farewell() {
                if (mine != nullptr) std::exchange(mine, nullptr)->retire();
            }
        } farewell;
        for (Heap* heap = all.load(); heap != nullptr; heap = heap->next_) {
            const std::lock_guard lock(heap->mutex_);
            // A busy heap's own thread reads the flag without the lock, so it must not be written.
            if (!heap->idle_) continue;
            heap->idle_ = false;
            return *(mine = heap);
        }
        mine = new Heap;
        mine->next_ = all.load();
        while (!all.compare_exchange_weak(mine->next_, mine)) {
        }
        return *mine;
    }

    void retire() noexcept {
        const std::lock_guard lock(mutex_);
        idle_ = true;
        take_back_returned();
        store_.release_empty();
    }

    [[gnu::noinline]] Slab* find_room(std::size_t words) {
        if (returned_.load(std::memory_order_relaxed) != nullptr) {
            const std::lock_guard lock(mutex_);
            take_back_returned();
        }
        if (with_room_[words].first == nullptr) {
            constexpr std::uint32_t room = (SlabStore::slab_size - sizeof(Slab)) / 8;
            const auto size = static_cast<std::uint32_t>(words);
            with_room_[words].add(*new (store_.take()) Slab{this, size, room / size});
        }
        return with_room_[words].first;
    }

    QUOTE_INLINED void take_back(void* cell) noexcept {
        Slab& slab = slab_of(cell);
        if (slab.used == slab.capacity) [[unlikely]]
            with_room_[slab.words].add(slab);
        slab.free = new (cell) FreeCell{slab.free};
        if (--slab.used == 0) [[unlikely]]
            put_away(slab);
    }

    [[gnu::noinline]] void put_away(Slab& slab) noexcept {
        with_room_[slab.words].remove(slab);
        store_.give_back(&slab);
        if (idle_) store_.release_empty();
    }

    [[gnu::noinline]] void take_back_from_afar(void* cell) noexcept {
        const std::lock_guard lock(mutex_);
        if (idle_) {
            take_back(cell);
        } else {
            returned_.store(new (cell) FreeCell{returned_.load()}, std::memory_order_relaxed);
        }
    }

    void take_back_returned() noexcept {
        for (FreeCell* cell = returned_.exchange(nullptr); cell != nullptr;) {
            take_back(std::exchange(cell, cell->next));
        }
    }

    static inline thread_local Heap* mine = nullptr;

    Chain<Slab> with_room_[17];
    SlabStore store_;
    Heap* next_ = nullptr;
    std::mutex mutex_;
    bool idle_ = false;
    std::atomic<FreeCell*> returned_{nullptr};
};

QUOTE_INLINED inline void* allocate_cell(std::size_t size) {
    return size <= Heap::largest_cell ? Heap::allocate(size) : ::operator new(size);
}

/// Any thread may free a cell; `size` is the one that it was allocated with.
QUOTE_INLINED inline void free_cell(void* cell, std::size_t size) noexcept {
    if (size <= Heap::largest_cell) {
        Heap::free(cell);
    } else {
        ::operator delete(cell);
    }
}

} // namespace quote::detail
