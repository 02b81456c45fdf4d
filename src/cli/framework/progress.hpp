#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <utility>

#include "quote/core/text.hpp"

namespace quote::cli {

/// A line on standard error that counts files, if that is a terminal and the run is long.
class Progress {
public:
    explicit Progress(std::size_t total) : total_(total) {}
    Progress(const Progress&) = delete;
    ~Progress() { hide(); }

    void advance() {
        ++done_;
        if (!is_wanted_ || Clock::now() < due_) return;
        due_ = Clock::now() + std::chrono::milliseconds(100);
        std::fputs(formatted("\r{} of {} files", done_, total_).c_str(), stderr);
        is_shown_ = true;
    }

    /// Call it before writing anything else.
    void hide() {
        if (std::exchange(is_shown_, false)) std::fputs("\r\x1B[K", stderr);
    }

private:
    using Clock = std::chrono::steady_clock;

    std::size_t total_;
    std::size_t done_ = 0;
    bool is_wanted_ = ::isatty(STDERR_FILENO) != 0;
    bool is_shown_ = false;
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
};

} // namespace quote::cli
