// A long input's tokens take as much memory as its tree, so those far behind the parser give
// theirs back. Their places stay, and hold tokens that no rule takes.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <span>

#include "quote/detail/syntax/tokens.hpp"

namespace quote::detail {

inline constexpr TokenKind forgotten = 0;

inline void forget_all(std::span<Token> tokens) {
    // It is all zeros, as a page that was given back is.
    for (Token& token : tokens) token = {.kind = forgotten};
    const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    void* first = tokens.data();
    std::size_t size = tokens.size_bytes();
    if (std::align(page, page, first, size) != nullptr) {
        ::madvise(first, size - size % page, MADV_DONTNEED);
    }
}

/// The tokens on either side of a comment stay, since they decide which node takes it.
inline void forget(Tokens& lexed, std::size_t from, std::size_t to) {
    auto comment = std::ranges::lower_bound(lexed.comments, from, {}, &TokenComment::before);
    for (; from < to; ++comment) {
        const std::size_t after = comment != lexed.comments.end() ? comment->before : to + 1;
        if (after > from + 1) {
            forget_all(std::span(lexed.tokens).first(std::min(after - 1, to)).subspan(from));
        }
        from = after + 1;
    }
}

} // namespace quote::detail
