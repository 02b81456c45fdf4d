#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <new>
#include <utility>

#include "quote/detail/tree/pool.hpp"

namespace quote::detail {

/// One thread's slabs. Each slab holds cells of one size, and goes back when it is empty.
class Heap {
public:
#ifdef QUOTE_ADDRESS_SANITIZER
    static constexpr std::size_t largest_cell = 0; // Lets the sanitizer see each cell.
#else
    static constexpr std::size_t largest_cell = 128;
#endif

    static void* allocate(std::size_t size) {
        Heap& heap = mine != nullptr ? *mine : adopt();
        const std::size_t words = (size + 7) / 8;
        Slab* slab = heap.with_room_[words];
        if (slab == nullptr) slab = heap.find_room(words);
        void* cell = slab->free;
        if (cell != nullptr) {
            slab->free = slab->free->next;
        } else {
            cell = reinterpret_cast<std::uint64_t*>(slab + 1) + std::size_t{slab->used} * words;
        }
        if (++slab->used == slab->capacity) heap.unlink(*slab);
        return cell;
    }

    static void free(void* cell) noexcept {
        Heap& owner = *slab_of(cell).owner;
        if (&owner == mine) {
            owner.take_back(cell);
        } else {
            owner.take_back_from_afar(cell);
        }
    }

private:
    static constexpr std::size_t slab_alignment = 64 << 10;
    // Leaves room for malloc's own header, so that slabs can lie side by side.
    static constexpr std::size_t slab_size = slab_alignment - 64;
    static constexpr std::size_t most_spares = 32;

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

    static Slab& slab_of(void* cell) {
        const std::size_t offset = reinterpret_cast<std::uintptr_t>(cell) % slab_alignment;
        return *reinterpret_cast<Slab*>(static_cast<char*>(cell) - offset);
    }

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
        while (spare_count_ > 0) release(spares_[--spare_count_]);
    }

    [[gnu::noinline]] Slab* find_room(std::size_t words) {
        if (returned_.load(std::memory_order_relaxed) != nullptr) {
            const std::lock_guard lock(mutex_);
            take_back_returned();
        }
        if (with_room_[words] == nullptr) {
            void* memory = spare_count_ > 0
                               ? spares_[--spare_count_]
                               : ::operator new (slab_size, std::align_val_t{slab_alignment});
            const auto size = static_cast<std::uint32_t>(words);
            link(*new (memory)
                     Slab{this, size, std::uint32_t{slab_size - sizeof(Slab)} / 8 / size});
        }
        return with_room_[words];
    }

    void take_back(void* cell) noexcept {
        Slab& slab = slab_of(cell);
        if (slab.used == slab.capacity) link(slab);
        slab.free = new (cell) FreeCell{slab.free};
        if (--slab.used > 0) return;
        unlink(slab);
        if (idle_ || spare_count_ == most_spares) {
            release(&slab);
        } else {
            spares_[spare_count_++] = &slab;
        }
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

    static void release(Slab* slab) noexcept {
        ::operator delete (slab, std::align_val_t{slab_alignment});
    }

    void link(Slab& slab) noexcept {
        slab.previous = nullptr;
        slab.next = std::exchange(with_room_[slab.words], &slab);
        if (slab.next != nullptr) slab.next->previous = &slab;
    }

    void unlink(Slab& slab) noexcept {
        (slab.previous != nullptr ? slab.previous->next : with_room_[slab.words]) = slab.next;
        if (slab.next != nullptr) slab.next->previous = slab.previous;
    }

    static inline thread_local Heap* mine = nullptr;

    Slab* with_room_[17] = {};
    Slab* spares_[most_spares] = {};
    std::size_t spare_count_ = 0;
    Heap* next_ = nullptr;
    std::mutex mutex_;
    bool idle_ = false;
    std::atomic<FreeCell*> returned_{nullptr};
};

QUOTE_API void* allocate_cell(std::size_t size) {
    return size <= Heap::largest_cell ? Heap::allocate(size) : ::operator new(size);
}

QUOTE_API void free_cell(void* cell, std::size_t size) noexcept {
    if (size <= Heap::largest_cell) {
        Heap::free(cell);
    } else {
        ::operator delete(cell);
    }
}

} // namespace quote::detail
