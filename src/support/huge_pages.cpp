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

/// malloc has no such option. So this takes a large block from the top of its heap, and gives back
/// all of it from the first huge page on. What is kept is never touched.
void* prepare_malloc() {
#ifdef __GLIBC__
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY) return nullptr;
    }
    constexpr int size = 768 << 20;
    constexpr int usual_mappings = 65536;
    if (mallopt(M_TRIM_THRESHOLD, 2 * size) == 0) return nullptr;
    mallopt(M_MMAP_MAX, 0);
    auto* block = static_cast<std::byte*>(std::malloc(size));
    mallopt(M_MMAP_MAX, usual_mappings);
    if (block == nullptr) return nullptr;
    return std::realloc(block, size - ask_for_huge_pages({block, size}).size() + 1);
#else
    return nullptr;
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

void allocate_from_huge_pages() { [[maybe_unused]] static void* const kept = prepare_malloc(); }

} // namespace quote::support
