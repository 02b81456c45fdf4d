#include "support/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <optional>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::support {

class Output::Destination {
public:
    virtual ~Destination() = default;
    virtual void write(std::string_view text) = 0;
    virtual void commit() = 0;
};

namespace {

namespace fs = std::filesystem;

constexpr std::size_t block_size = std::size_t{64} << 10;
constexpr mode_t new_file_mode = 0666;

[[noreturn]] void fail(std::string_view name) {
    if (errno == EPIPE) throw BrokenPipe();
    throw Error(formatted("cannot write {}: {}", name, std::strerror(errno)));
}

/// An open file, with the name that messages give it.
class Descriptor {
public:
    Descriptor(int number, std::string name) : number_(number), name_(std::move(name)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) ::close(number_);
    }

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

    void write(std::string_view text) const {
        while (!text.empty()) {
            const ssize_t written = ::write(number_, text.data(), text.size());
            if (written < 0 && errno != EINTR) fail(name_);
            if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
        }
    }

    /// Fewer bytes than asked for at the end of the file, and none if it cannot be read.
    std::string read(std::size_t offset, std::size_t size) const {
        std::string bytes(size, '\0');
        const ssize_t count = ::pread(number_, bytes.data(), size, static_cast<off_t>(offset));
        bytes.resize(count < 0 ? 0 : static_cast<std::size_t>(count));
        return bytes;
    }

    /// Some file systems report a full disk only here.
    void close() {
        if (::close(std::exchange(number_, -1)) != 0) fail(name_);
    }

private:
    int number_;
    std::string name_;
};

class Stream final : public Output::Destination {
public:
    Stream(int number, const std::string& name) : file_(number, name) {
        if (!file_.is_open()) fail(name);
    }
    void write(std::string_view text) override { file_.write(text); }
    void commit() override { file_.close(); }

private:
    Descriptor file_;
};

/// Holds signals back while it lives.
class SignalsHeld {
public:
    SignalsHeld() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

/// A new file beside its target. Those that exist form a list that a signal handler can walk.
class Temporary {
public:
    Temporary(const fs::path& target, const std::string& name)
        : path_((target.parent_path() / ".quotec-XXXXXX").string()),
          file_(::mkostemp(path_.data(), O_CLOEXEC), name),
          next_(first.load()) {
        if (!file_.is_open()) fail(name);
        first = this;
    }
    ~Temporary() {
        ::unlink(path_.c_str());
        std::atomic<Temporary*>* link = &first;
        while (link->load() != this) link = &link->load()->next_;
        *link = next_.load();
    }

    Descriptor& file() { return file_; }
    const std::string& path() const { return path_; }

    static void remove_all() {
        for (const Temporary* at = first; at != nullptr; at = at->next_)
            ::unlink(at->path_.c_str());
    }

private:
    static inline std::atomic<Temporary*> first{nullptr};
    std::string path_;
    Descriptor file_;
    std::atomic<Temporary*> next_;
};

/// The file that a chain of links ends at, whether or not it exists yet.
fs::path follow_links(const std::string& name) {
    constexpr int most_links = 40;
    fs::path path = name;
    for (int i = 0; i < most_links; ++i) {
        std::error_code not_a_link;
        const fs::path next = fs::read_symlink(path, not_a_link);
        if (not_a_link) return path;
        path = path.parent_path() / next;
    }
    errno = ELOOP;
    fail(name);
}

mode_t permissions_for(const fs::path& target) {
    struct stat status {};
    if (::stat(target.c_str(), &status) == 0) return status.st_mode & ACCESSPERMS;
    const mode_t mask = ::umask(0);
    ::umask(mask);
    return new_file_mode & ~mask;
}

/// Compares with the old file as text arrives, and starts a new one at the first difference.
class Replacement final : public Output::Destination {
public:
    Replacement(const std::string& name, Output::Mode mode)
        : name_(name),
          target_(follow_links(name)),
          mode_(mode),
          old_(::open(name.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK), name) {}

    void write(std::string_view text) override {
        if (!differs_) {
            if (old_.read(same_, text.size()) == text) {
                same_ += text.size();
                return;
            }
            diverge();
        }
        if (new_) new_->file().write(text);
    }

    void commit() override {
        if (!differs_) {
            if (old_.is_open() && old_.read(same_, 1).empty()) return;
            diverge();
        }
        if (!new_) {
            throw Error(formatted("{}{}; run without --verify to write it", name_,
                                  old_.is_open() ? " is out of date" : " is missing"));
        }
        // A file system without permissions refuses this, and the file is good all the same.
        ::fchmod(new_->file().number(), permissions_for(target_));
        new_->file().close();
        if (std::rename(new_->path().c_str(), target_.c_str()) != 0) fail(name_);
    }

private:
    void diverge() {
        differs_ = true;
        if (mode_ == Output::Mode::verify) return;
        {
            const SignalsHeld until_it_is_listed;
            new_.emplace(target_, name_);
        }
        for (std::size_t at = 0; at < same_; at += block_size) {
            const std::size_t size = std::min(block_size, same_ - at);
            const std::string block = old_.read(at, size);
            if (block.size() != size)
                throw Error(formatted("{} changed while it was being written", name_));
            new_->file().write(block);
        }
    }

    std::string name_;
    fs::path target_;
    Output::Mode mode_;
    Descriptor old_;
    std::optional<Temporary> new_;
    std::size_t same_ = 0;
    bool differs_ = false;
};

std::unique_ptr<Output::Destination> open_destination(const std::string& path, Output::Mode mode) {
    if (path == "-" || path == "/dev/stdout") {
        return std::make_unique<Stream>(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1),
                                        "standard output");
    }
    std::error_code missing;
    const fs::file_status status = fs::status(path, missing);
    if (mode == Output::Mode::replace && fs::exists(status) && !fs::is_regular_file(status)) {
        return std::make_unique<Stream>(::open(path.c_str(), O_WRONLY | O_CLOEXEC), path);
    }
    return std::make_unique<Replacement>(path, mode);
}

} // namespace

Output::Output(const std::string& path, Mode mode) : destination_(open_destination(path, mode)) {}
Output::Output(Output&&) noexcept = default;
Output& Output::operator=(Output&&) noexcept = default;
Output::~Output() = default;

void Output::write(std::string_view text) {
    if (buffer_.size() + text.size() > block_size) flush();
    if (text.size() > block_size) {
        destination_->write(text);
    } else {
        buffer_ += text;
    }
}

void Output::flush() {
    if (buffer_.empty()) return;
    destination_->write(buffer_);
    buffer_.clear();
}

void Output::commit() {
    flush();
    destination_->commit();
}

void remove_temporary_files() noexcept { Temporary::remove_all(); }

} // namespace quote::support
