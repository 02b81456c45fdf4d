// Memory for the checker's many small records, which are all freed together.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace quote::script::types {

class Arena {
public:
    template <class T>
    T* keep(const T& value) {
        return std::construct_at(room_for<T>(1), value);
    }

    template <class T>
    std::span<T> array(std::size_t size) {
        T* first = room_for<T>(size);
        std::uninitialized_value_construct_n(first, size);
        return {first, size};
    }

    template <class Range>
    auto copy_of(const Range& range) {
        using T = std::remove_cvref_t<decltype(*range.begin())>;
        T* first = room_for<T>(range.size());
        std::uninitialized_copy(range.begin(), range.end(), first);
        return std::span<T>(first, range.size());
    }

    std::string_view text(std::string_view original) {
        const std::span<char> kept = copy_of(original);
        return {kept.data(), kept.size()};
    }

    std::size_t bytes_used() const { return bytes_used_; }

private:
    template <class T>
    T* room_for(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
        if (count == 0) return nullptr;
        // NOLINTNEXTLINE(bugprone-sizeof-expression)
        const std::size_t bytes = (count * sizeof(T) + alignment - 1) / alignment * alignment;
        if (bytes > room_.size()) add_block(bytes);
        void* first = room_.data();
        room_ = room_.subspan(bytes);
        return static_cast<T*>(first);
    }

    [[gnu::noinline]] void add_block(std::size_t bytes) {
        constexpr std::size_t usual_size = std::size_t{1} << 16;
        const std::size_t size = std::max(bytes, usual_size);
        // NOLINTNEXTLINE(modernize-avoid-c-arrays)
        room_ = {blocks_.emplace_back(std::make_unique_for_overwrite<std::byte[]>(size)).get(),
                 size};
        bytes_used_ += size;
    }

    static constexpr std::size_t alignment = 8;

    std::vector<std::unique_ptr<std::byte[]>> blocks_; // NOLINT(modernize-avoid-c-arrays)
    std::span<std::byte> room_;
    std::size_t bytes_used_ = 0;
};

} // namespace quote::script::types
