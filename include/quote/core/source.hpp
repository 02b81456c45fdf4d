#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "quote/core/config.hpp"

namespace quote {

/// Both count from 1; the column counts code points.
struct Position {
    std::size_t line = 0;
    std::size_t column = 0;
};

namespace detail {
struct SourceData;
QUOTE_API void retain_source(const SourceData* source, std::size_t count = 1) noexcept;
QUOTE_API void release_source(const SourceData* source, std::size_t count = 1) noexcept;
} // namespace detail

/// A named text, shared by the trees that were read from it.
class Source {
public:
    /// Offsets are 32 bits wide.
    static constexpr std::size_t max_size = std::size_t{1} << 30;

    Source() = default;
    QUOTE_API Source(std::string name, std::string text, std::size_t first_line = 1);
    explicit Source(const detail::SourceData* data) : data_(data) { detail::retain_source(data_); }
    Source(const Source& other) : Source(other.data_) {}
    Source(Source&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}
    Source& operator=(Source other) noexcept {
        std::swap(data_, other.data_);
        return *this;
    }
    ~Source() { detail::release_source(data_); }

    /// Reads a file, or standard input for "-". It refuses UTF-16, which no language here reads.
    QUOTE_API static Source read(const std::string& path);
    /// As `read`, for any bytes.
    QUOTE_API static Source read_bytes(const std::string& path);
    /// Throws if the text is UTF-16 or UTF-32.
    QUOTE_API void refuse_wide_text() const;
    /// A source that lives until the program ends, so that nodes need not count references to it.
    QUOTE_API static Source permanent(std::string name, std::string text,
                                      std::size_t first_line = 1);

    explicit operator bool() const { return data_ != nullptr; }
    bool operator==(const Source&) const = default;

    QUOTE_API std::string_view name() const;
    /// The bytes as they were read; a NUL follows the last.
    QUOTE_API std::string_view text() const;
    /// The offset at which the text proper begins, after any byte order mark.
    QUOTE_API std::size_t start() const;
    QUOTE_API std::size_t line(std::size_t offset) const;
    QUOTE_API Position position(std::size_t offset) const;
    /// The line that holds `offset`, without its line end.
    QUOTE_API std::string_view line_text(std::size_t offset) const;
    const detail::SourceData* data() const { return data_; }

private:
    const detail::SourceData* data_ = nullptr;
};

/// A range of bytes in a source. The default one is nowhere.
struct Location {
    Source source;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    Location() = default;
    Location(Source in, std::size_t from, std::size_t to)
        : source(std::move(in)),
          begin(static_cast<std::uint32_t>(from)),
          end(static_cast<std::uint32_t>(to)) {}
    /// All of a source's text.
    explicit Location(const Source& all) : Location(all, all.start(), all.text().size()) {}

    explicit operator bool() const { return static_cast<bool>(source); }
    std::string_view file() const { return source.name(); }
    std::string_view text() const { return source.text().substr(begin, end - begin); }
    std::size_t line() const { return source.line(begin); }
    Position position() const { return source.position(begin); }
};

} // namespace quote
