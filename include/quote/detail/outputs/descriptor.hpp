#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string>
#include <utility>

#include "quote/core/error.hpp"
#include "quote/core/outputs.hpp"
#include "quote/core/text.hpp"

namespace quote::detail {

inline constexpr std::size_t output_block = std::size_t{64} << 10;

/// For the present `errno`.
[[noreturn]] inline void refuse_writing(std::string_view name) {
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
            if (written < 0 && errno != EINTR) refuse_writing(name_);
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
        if (::close(std::exchange(number_, -1)) != 0) refuse_writing(name_);
    }

private:
    int number_;
    std::string name_;
};

} // namespace quote::detail
