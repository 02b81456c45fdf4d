#pragma once

#include <cstdint>

#include "quote/core/config.hpp"

namespace quote {
namespace detail {

/// Addresses that are known to have room below them.
struct StackRange {
    std::uintptr_t floor = 0;
    std::uintptr_t size = 0;

    bool holds(std::uintptr_t address) const { return address - floor < size; }
};

inline thread_local StackRange safe_stack;
QUOTE_API bool find_more_stack(std::uintptr_t here);

} // namespace detail

/// True when the caller should recurse no further. Whatever follows the nesting of its input asks
/// on each level, and refuses with `too_deep`.
inline bool stack_is_low() {
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    return !detail::safe_stack.holds(here) && !detail::find_more_stack(here);
}

inline constexpr const char* too_deep = "this is nested too deeply";

} // namespace quote
