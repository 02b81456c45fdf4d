// Memory for the checker's many small records, which are all freed together.
#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>
#include <type_traits>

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
        static_assert(std::is_trivially_destructible_v<T>);
        if (count == 0) return nullptr;
        // NOLINTNEXTLINE(bugprone-sizeof-expression)
        const std::size_t bytes = count * sizeof(T);
        bytes_used_ += bytes;
        return static_cast<T*>(memory_.allocate(bytes, alignof(T)));
    }

    std::pmr::monotonic_buffer_resource memory_{std::size_t{1} << 16};
    std::size_t bytes_used_ = 0;
};

} // namespace quote::script::types
