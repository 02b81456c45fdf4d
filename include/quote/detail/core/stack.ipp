#pragma once

#include <pthread.h>

#include <algorithm>
#include <cstddef>

#include "quote/core/stack.hpp"

namespace quote::detail {

inline std::uintptr_t lowest_stack_address() {
#ifdef __APPLE__
    return reinterpret_cast<std::uintptr_t>(pthread_get_stackaddr_np(pthread_self())) -
           pthread_get_stacksize_np(pthread_self());
#else
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 0;
    void* lowest = nullptr;
    std::size_t size = 0;
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
    return reinterpret_cast<std::uintptr_t>(lowest);
#endif
}

QUOTE_API bool find_more_stack(std::uintptr_t here) {
    constexpr std::uintptr_t assumed = 16 << 10;
    constexpr std::uintptr_t reserve = 64 << 10;
    constexpr std::uintptr_t most = std::uintptr_t{1} << 30;
    thread_local bool measured = false;
    if (stack_floor == UINTPTR_MAX) {
        // Asking costs a read of /proc, which shallow input never needs.
        stack_floor = here - assumed;
    } else if (!measured) {
        measured = true;
        stack_floor = std::max(lowest_stack_address() + reserve, here - std::min(here, most));
    }
    return here >= stack_floor;
}

} // namespace quote::detail
