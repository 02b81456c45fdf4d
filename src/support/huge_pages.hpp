// A script touches much fresh memory, and a fault for each small page of it takes a third of its
// time. Where the system has no huge pages to give, these do no harm.
#pragma once

#include <cstddef>
#include <span>

namespace quote::support {

inline constexpr std::size_t huge_page = std::size_t{2} << 20;
/// So much is better taken in small pages: in a virtual machine, the first touch of one huge page
/// can cost more than the whole of a short run.
inline constexpr std::size_t small_pages_first = 2 * huge_page;

/// Asks for huge pages, and gives the part of `memory` that starts at the first of them.
std::span<std::byte> ask_for_huge_pages(std::span<std::byte> memory);
/// Asks for them for what this thread's `malloc` gives once that is much. Only the first call
/// counts.
void allocate_from_huge_pages();

} // namespace quote::support
