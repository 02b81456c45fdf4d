#pragma once

#include <pthread.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "quote/core/stack.hpp"

namespace quote::detail {

inline StackRange thread_stack() {
    void* lowest = nullptr;
    std::size_t size = 0;
#ifdef __APPLE__
    size = pthread_get_stacksize_np(pthread_self());
    lowest = static_cast<char*>(pthread_get_stackaddr_np(pthread_self())) - size;
#else
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) return {};
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
#endif
    return {reinterpret_cast<std::uintptr_t>(lowest), size};
}

/// Nothing says where a fiber's stack ends, so one descent on it gets a fixed allowance. A descent
/// goes down in small steps, and any other move is to another call or another fiber.
inline bool is_within_allowance(std::uintptr_t here) {
    constexpr std::uintptr_t allowance = 896 << 10;
    constexpr std::uintptr_t longest_step = 16 << 10;
    thread_local std::uintptr_t top = 0;
    thread_local std::uintptr_t last = 0;
    if (here > top || here + longest_step < last) top = here;
    last = here;
    return top - here < allowance;
}

QUOTE_API bool find_more_stack(std::uintptr_t here) {
    constexpr std::uintptr_t assumed = 16 << 10;
    constexpr std::uintptr_t reserve = 64 << 10;
    constexpr std::uintptr_t most = std::uintptr_t{1} << 30;
    thread_local bool is_first = true;
    if (std::exchange(is_first, false)) {
        // Asking costs a read of /proc, which shallow input never needs.
        safe_stack = {here - assumed, 2 * assumed};
        return true;
    }
    thread_local const StackRange own = thread_stack();
    const std::uintptr_t usable = std::min(own.size - std::min(own.size, reserve), most);
    safe_stack = {own.floor + own.size - usable, usable};
    return own.holds(here) ? safe_stack.holds(here) : is_within_allowance(here);
}

} // namespace quote::detail
