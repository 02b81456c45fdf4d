// Hygiene looks up several names for each node, which takes too long in a map that allocates.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "quote/core/ref.hpp"

namespace quote::macro {

/// From a name and a number. References last until the next key is added.
template <class Value>
class NameMap {
public:
    const Value* find(const Ref& name, std::uint64_t number) const {
        const Slot& slot = slots_[index_of(name, number)];
        return slot.is_used ? &slot.value : nullptr;
    }

    /// Adds the key if it is new.
    Value& at(const Ref& name, std::uint64_t number) {
        if (2 * size_ >= slots_.size()) grow();
        Slot& slot = slots_[index_of(name, number)];
        if (!slot.is_used) {
            slot = {name, number, {}, true};
            ++size_;
        }
        return slot.value;
    }

    void clear() {
        if (size_ == 0) return;
        // One large item must not make each later one pay for its room.
        std::size_t room = least_room;
        while (room < 2 * size_ && room < slots_.size()) room *= 2;
        slots_.clear();
        slots_.resize(room);
        size_ = 0;
    }

private:
    struct Slot {
        Ref name;
        std::uint64_t number = 0;
        Value value{};
        bool is_used = false;
    };
    static constexpr std::size_t least_room = 8;

    /// A short text is all in its word.
    static std::uint64_t hash_of(const Ref& name) {
        return quote::detail::Cells::has_cell(name)
                   ? std::hash<std::string_view>()(name.chars())
                   : reinterpret_cast<std::uintptr_t>(name.address());
    }

    /// The slot that has the key, or else the free one that would.
    std::size_t index_of(const Ref& name, std::uint64_t number) const {
        constexpr std::uint64_t odd = 0x9E3779B97F4A7C15U;
        std::uint64_t hash = (hash_of(name) + number * odd) * odd;
        hash = (hash ^ hash >> 32) * odd >> 32;
        for (;; ++hash) {
            const std::size_t index = hash & (slots_.size() - 1);
            const Slot& slot = slots_[index];
            if (!slot.is_used) return index;
            if (slot.number != number) continue;
            if (slot.name.identical(name) || slot.name.chars() == name.chars()) return index;
        }
    }

    void grow() {
        for (Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.is_used) slots_[index_of(slot.name, slot.number)] = std::move(slot);
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(least_room);
    std::size_t size_ = 0;
};

} // namespace quote::macro
