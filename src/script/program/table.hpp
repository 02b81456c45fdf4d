// A hash table that only grows. A long script fills its tables far beyond the processor's cache, so
// entries lie in the order of their making, and addresses and numbers are not scrambled: a pass
// that goes through the script then goes through the table.
#pragma once

#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

#include "script/program/pile.hpp"

namespace quote::script {

/// Its values keep their addresses.
template <class Of, class Mapped>
class Table {
public:
    /// Null if there is none.
    const Mapped* find(const Of& key) const { return find(key, hash_of(key)); }
    Mapped* find(const Of& key) { return find(key, hash_of(key)); }

    Mapped& set(const Of& key, Mapped value) {
        const std::size_t hash = hash_of(key);
        if (Mapped* old = find(key, hash)) return *old = std::move(value);
        if (++size_ > buckets_.size()) grow();
        return link(entries_.emplace_back(Entry{key, std::move(value)}), hash).value;
    }

private:
    struct Entry {
        Of key;
        Mapped value;
        Entry* next = nullptr;
    };

    static std::size_t hash_of(const Of& key) {
        if constexpr (std::is_pointer_v<Of>) {
            // Things that close are seldom both keys.
            constexpr std::size_t neighbourhood = 32;
            return reinterpret_cast<std::uintptr_t>(key) / neighbourhood;
        } else {
            return std::hash<Of>()(key);
        }
    }

    Mapped* find(const Of& key, std::size_t hash) const {
        if (buckets_.empty()) return nullptr;
        for (Entry* entry = buckets_[bucket_of(hash)]; entry != nullptr; entry = entry->next) {
            if (entry->key == key) return &entry->value;
        }
        return nullptr;
    }

    /// The high bits count too, or keys at a regular distance would share a few buckets.
    std::size_t bucket_of(std::size_t hash) const {
        return (hash + (hash >> 6) + (hash >> 12)) & (buckets_.size() - 1);
    }

    Entry& link(Entry& entry, std::size_t hash) {
        entry.next = std::exchange(buckets_[bucket_of(hash)], &entry);
        return entry;
    }

    void grow() {
        constexpr std::size_t growth = 4;
        buckets_.assign(growth * std::max(buckets_.size(), std::size_t{2}), nullptr);
        entries_.for_each([&](Entry& entry) { link(entry, hash_of(entry.key)); });
    }

    Pile<Entry> entries_;
    /// As many as a power of two.
    std::vector<Entry*> buckets_;
    std::size_t size_ = 0;
};

} // namespace quote::script
