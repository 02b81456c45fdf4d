// Storage that only grows, for the many small things that a pass makes and points to.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace quote::script {

/// Its elements keep their addresses. Unlike a deque it costs nothing while it is empty, and lays
/// many elements side by side.
template <class T>
class Pile {
public:
    template <class... Arguments>
    T& emplace_back(Arguments&&... arguments) {
        if (rows_.empty() || rows_.back().size() == rows_.back().capacity()) add_row();
        return rows_.back().emplace_back(std::forward<Arguments>(arguments)...);
    }

    /// The oldest first.
    template <class Visit>
    void for_each(Visit visit) {
        for (std::vector<T>& row : rows_) std::ranges::for_each(row, visit);
    }

private:
    void add_row() {
        constexpr std::size_t shortest = 4;
        constexpr std::size_t longest = 4096;
        const std::size_t length = rows_.empty() ? shortest : 2 * rows_.back().size();
        rows_.emplace_back().reserve(std::min(length, longest));
    }

    std::vector<std::vector<T>> rows_;
};

} // namespace quote::script
