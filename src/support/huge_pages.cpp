#include "support/huge_pages.hpp"

#include <sys/mman.h>
#include <sys/resource.h>

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace quote::support {
namespace {

/// Has the system supply at once the pages that every script needs.
[[maybe_unused]] void touch_first_pages([[maybe_unused]] std::byte* block) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t page = 64 << 10;
    constexpr std::size_t size = 512 << 10;
    ::madvise(block + -reinterpret_cast<std::uintptr_t>(block) % page, size, MADV_POPULATE_WRITE);
#endif
}

/// malloc has no such option. So this takes a large block from the top of its heap, advises the
/// system about it, and gives it back.
bool prepare_malloc() {
#ifdef __GLIBC__
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY) return false;
    }
    constexpr int size = 768 << 20;
    constexpr int usual_mappings = 65536;
    if (mallopt(M_TRIM_THRESHOLD, 2 * size) == 0) return false;
    mallopt(M_MMAP_MAX, 0);
    auto* block = static_cast<std::byte*>(std::malloc(size));
    mallopt(M_MMAP_MAX, usual_mappings);
    if (block == nullptr) return false;
    touch_first_pages(block);
    ask_for_huge_pages({block + small_pages_first, size - small_pages_first});
    std::free(block);
    return true;
#else
    return false;
#endif
}

} // namespace

std::span<std::byte> ask_for_huge_pages(std::span<std::byte> memory) {
    const auto address = reinterpret_cast<std::uintptr_t>(memory.data());
    const std::span<std::byte> pages = memory.subspan(-address % huge_page);
#ifdef MADV_HUGEPAGE
    ::madvise(pages.data(), pages.size(), MADV_HUGEPAGE);
#endif
    return pages;
}

void allocate_from_huge_pages() {
    [[maybe_unused]] static const bool is_prepared = prepare_malloc();
}

} // namespace quote::support
