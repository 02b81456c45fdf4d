#pragma once

#include <cstdint>

#include "quote/core/config.hpp"

namespace quote {
namespace detail {
inline thread_local std::uintptr_t stack_floor = UINTPTR_MAX;
QUOTE_API bool find_more_stack(std::uintptr_t here);
} // namespace detail

/// True when this thread should recurse no further. Whatever follows the nesting of its input asks
/// on each level, and refuses with `too_deep`.
inline bool stack_is_low() {
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    return here < detail::stack_floor && !detail::find_more_stack(here);
}

inline constexpr const char* too_deep = "this is nested too deeply";

} // namespace quote
