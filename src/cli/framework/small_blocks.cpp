// The program's `new` and `delete`. Checking and compiling a script makes and drops short vectors
// and strings by the thousand, so each thread keeps some that were freed, in place of malloc.
#include <array>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <utility>

namespace quote::cli {
namespace {

struct FreeBlock {
    FreeBlock* next;
};

/// Blocks of one size. What a thread keeps when it ends is lost, so that is little.
struct FreeBlocks {
    static constexpr std::size_t most = 64;

    FreeBlock* first = nullptr;
    std::size_t count = 0;
};

/// The sizes are those that glibc's malloc rounds to: 24, 40, 56 and so on.
constexpr std::size_t size_step = 16;
constexpr std::size_t size_class(std::size_t size) { return (size + 7) / size_step; }
constexpr std::size_t size_of_class(std::size_t number) { return number * size_step + 8; }

constexpr std::size_t largest_kept = 512;
constinit thread_local std::array<FreeBlocks, size_class(largest_kept) + 1> kept_blocks;

} // namespace
} // namespace quote::cli

[[gnu::noinline]] void* operator new(std::size_t size) {
    using namespace quote::cli;
    if (size <= largest_kept) {
        FreeBlocks& kept = kept_blocks[size_class(size)];
        if (kept.first != nullptr) {
            --kept.count;
            return std::exchange(kept.first, kept.first->next);
        }
        size = size_of_class(size_class(size));
    }
    void* block = std::malloc(size);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }

[[gnu::noinline]] void operator delete(void* block, std::size_t size) noexcept {
    using namespace quote::cli;
    if (size > largest_kept || block == nullptr) return std::free(block);
    FreeBlocks& kept = kept_blocks[size_class(size)];
    if (kept.count == FreeBlocks::most) return std::free(block);
    ++kept.count;
    kept.first = new (block) FreeBlock{kept.first};
}
