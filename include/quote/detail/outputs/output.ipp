// The two kinds of Output: a stream, and the new contents of a file.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <optional>

#include "quote/detail/outputs/descriptor.hpp"
#include "quote/detail/outputs/undo.hpp"

namespace quote {
namespace detail {

class Stream final : public Output {
public:
    Stream(int number, const std::string& name) : file_(number, name) {
        if (!file_.is_open()) refuse_writing(name);
    }

private:
    void deliver(std::string_view text) override { file_.write(text); }
    void finish() override { file_.close(); }

    Descriptor file_;
};

/// Compares with the old file as text arrives, and starts a draft at the first difference.
class Replacement final : public Output {
public:
    /// The draft goes in `folder`, and has the permissions of `model` if that exists.
    Replacement(std::string name, const std::string& target, std::string folder, std::string model)
        : name_(std::move(name)), folder_(std::move(folder)), model_(std::move(model)) {
        old_.emplace(::open(target.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK), name_);
    }

    bool is_finished() const { return !old_; }
    /// Null while the text is the old file's.
    const std::string* draft() const { return draft_ ? &draft_->path() : nullptr; }

private:
    void deliver(std::string_view text) override {
        if (!draft_ && old_->read(same_, text.size()) == text) {
            same_ += text.size();
            return;
        }
        if (!draft_) start_draft();
        new_->write(text);
    }

    void finish() override {
        if (!draft_ && (!old_->is_open() || !old_->read(same_, 1).empty())) start_draft();
        old_.reset();
        if (new_) new_->close();
    }

    void start_draft() {
        struct stat model {};
        const bool has_model = ::stat(model_.c_str(), &model) == 0;
        create_draft(has_model ? S_IRUSR | S_IWUSR : DEFFILEMODE);
        // A file system without permissions refuses this, and the file is good all the same.
        if (has_model) ::fchmod(new_->number(), model.st_mode & ACCESSPERMS);
        for (std::size_t at = 0; at < same_; at += output_block) {
            const std::size_t size = std::min(output_block, same_ - at);
            const std::string block = old_->read(at, size);
            if (block.size() != size) {
                throw Error(formatted("{} changed while it was being written", name_));
            }
            new_->write(block);
        }
    }

    void create_draft(mode_t permissions) {
        const SignalsHeld held;
        while (!draft_) {
            std::string path = temporary_name(folder_);
            const int file =
                ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
            if (file < 0 && errno == EEXIST) continue;
            if (file < 0) refuse_writing(name_);
            new_.emplace(file, name_);
            draft_.emplace(std::move(path));
        }
    }

    std::string name_;
    std::string folder_;
    std::string model_;
    std::optional<Descriptor> old_;
    std::optional<Descriptor> new_;
    std::optional<Undo> draft_;
    std::size_t same_ = 0;
};

} // namespace detail

QUOTE_API void Output::attempt(FunctionRef<void()> step) try {
    if (failure_) std::rethrow_exception(failure_);
    step();
} catch (...) {
    failure_ = std::current_exception();
    throw;
}

QUOTE_API void Output::write(std::string_view text) {
    if (is_closed_) throw Error("this output is already closed");
    if (buffer_.size() + text.size() > detail::output_block) flush();
    if (text.size() > detail::output_block) {
        attempt([&] { deliver(text); });
    } else {
        buffer_ += text;
    }
}

QUOTE_API void Output::flush() {
    attempt([&] {
        if (!buffer_.empty()) deliver(buffer_);
    });
    buffer_.clear();
}

QUOTE_API void Output::close() {
    if (is_closed_) return;
    flush();
    std::string().swap(buffer_);
    attempt([&] { finish(); });
    is_closed_ = true;
}

QUOTE_API void abandon_files() noexcept { detail::Undo::run_all(); }

} // namespace quote
