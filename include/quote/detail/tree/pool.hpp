// Memory for tree cells. A parse makes and frees millions of small cells, and going to malloc for
// each would take half of its time.
#pragma once

#include <cstddef>

#include "quote/core/config.hpp"

namespace quote::detail {

QUOTE_API void* allocate_cell(std::size_t size);
/// Any thread may free a cell; `size` is the one that it was allocated with.
QUOTE_API void free_cell(void* cell, std::size_t size) noexcept;

} // namespace quote::detail
