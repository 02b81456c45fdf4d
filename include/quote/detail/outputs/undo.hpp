// Changes to the disk that are taken back unless they are kept, also when a signal ends the run.
#pragma once

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

#include "quote/core/text.hpp"

namespace quote::detail {

/// Holds this thread's signals back while it lives.
class SignalsHeld {
public:
    SignalsHeld() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;
    ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

inline constexpr std::string_view temporary_prefix = ".quotec-";

/// A name in `folder` that this process has not used.
inline std::string temporary_name(const std::filesystem::path& folder) {
    static std::atomic<unsigned long> count{0};
    return folder / formatted("{}{}-{}", temporary_prefix, ::getpid(), ++count);
}

/// A file to remove, or to move back to its `home`. All form a list that a signal handler can walk,
/// newest first. Make one with signals held since before the change that it undoes.
class Undo {
public:
    explicit Undo(std::string path, std::string home = {})
        : path_(std::move(path)), home_(std::move(home)) {
        const std::lock_guard guard(lock);
        older_ = std::exchange(newest, this);
        if (older_ != nullptr) older_->newer_ = this;
    }
    Undo(const Undo&) = delete;
    Undo& operator=(const Undo&) = delete;
    ~Undo() {
        const SignalsHeld held;
        const std::lock_guard guard(lock);
        run();
        (newer_ != nullptr ? newer_->older_ : newest) = older_;
        if (older_ != nullptr) older_->newer_ = newer_;
    }

    const std::string& path() const { return path_; }

    void keep_change() {
        if (!home_.empty()) ::unlink(path_.c_str());
        is_kept_ = true;
    }

    static void run_all() {
        for (const Undo* each = newest; each != nullptr; each = each->older_) each->run();
    }

private:
    void run() const {
        if (is_kept_) return;
        // Renaming a file onto another link to it leaves both.
        if (home_.empty() || std::rename(path_.c_str(), home_.c_str()) == 0)
            ::unlink(path_.c_str());
    }

    static inline std::mutex lock;
    static inline Undo* newest = nullptr;

    std::string path_;
    std::string home_;
    bool is_kept_ = false;
    Undo* older_ = nullptr;
    Undo* newer_ = nullptr;
};

} // namespace quote::detail
