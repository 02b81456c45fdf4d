#pragma once

#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <mutex>
#include <vector>

#include "quote/core/cell.hpp"
#include "quote/core/error.hpp"
#include "quote/core/source.hpp"
#include "quote/core/text.hpp"

namespace quote {

struct QuotationTag;

namespace detail {

/// How a source was parsed, if it was as a whole file. The printer needs it to reuse the text.
struct Reading {
    /// While there is none, no tree needs to be searched for a file's nodes.
    static inline std::atomic<std::size_t> alive{0};

    std::once_flag noted;
    std::atomic<const QuotationTag*> tag{nullptr};
    int release = 0;
    std::mutex parsing;
    std::shared_ptr<const void> copy;
    std::shared_ptr<const void> original;

    ~Reading() {
        if (tag != nullptr) --alive;
    }
};

struct SourceData {
    std::string name;
    std::string text;
    std::size_t first_line;
    bool permanent = false;
    const SourceData* next_permanent = nullptr;
    mutable std::size_t references = 1;
    mutable Reading reading{};
    mutable std::once_flag indexed{};
    mutable std::vector<std::uint32_t> line_starts{};

    static constexpr std::size_t block = 256;
    mutable std::once_flag counted{};
    /// How many characters stand before each block.
    mutable std::vector<std::uint32_t> block_counts{};

    /// In constant time, since one long line may hold any number of errors.
    std::size_t characters_before(std::size_t offset) const {
        const std::string_view all = text;
        std::call_once(counted, [&] {
            for (std::size_t at = 0, count = 0; at <= all.size(); at += block) {
                block_counts.push_back(static_cast<std::uint32_t>(count));
                count += count_code_points(all.substr(at, block));
            }
        });
        const std::size_t rest = offset % block;
        return block_counts[offset / block] + count_code_points(all.substr(offset - rest, rest));
    }

    /// The index in `line_starts` of the line that holds `offset`.
    std::size_t line_index(std::size_t offset) const {
        std::call_once(indexed, [this] {
            line_starts.push_back(0);
            for (auto at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
                line_starts.push_back(static_cast<std::uint32_t>(at + 1));
            }
        });
        const auto after = std::upper_bound(line_starts.begin(), line_starts.end(), offset);
        return static_cast<std::size_t>(after - line_starts.begin()) - 1;
    }
};

QUOTE_API void retain_source(const SourceData* source, std::size_t count) noexcept {
    if (source != nullptr && !source->permanent) count_up(source->references, count);
}

QUOTE_API void release_source(const SourceData* source, std::size_t count) noexcept {
    if (source != nullptr && !source->permanent && count_down(source->references, count)) {
        delete source;
    }
}

[[noreturn]] inline void refuse_size(std::string_view name) {
    throw Error(formatted("{} is larger than the limit of {} GiB", name, Source::max_size >> 30));
}

} // namespace detail

QUOTE_API Source::Source(std::string name, std::string text, std::size_t first_line) {
    if (text.size() > max_size) detail::refuse_size(name);
    data_ = new detail::SourceData{std::move(name), std::move(text), first_line};
}

QUOTE_API Source Source::permanent(std::string name, std::string text, std::size_t first_line) {
    // The list keeps them reachable, so that leak checkers stay quiet.
    static std::atomic<const detail::SourceData*> all{nullptr};
    Source source(std::move(name), std::move(text), first_line);
    auto* data = const_cast<detail::SourceData*>(source.data_);
    data->permanent = true;
    data->next_permanent = all.exchange(data);
    return source;
}

QUOTE_API void Source::refuse_wide_text() const {
    const std::string_view head = text().substr(0, 64);
    const bool has_mark = head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF");
    // Without a mark, it shows by ASCII characters that each have a NUL beside them.
    const auto is_ascii = [](char c) { return is_blank(c) || (c > ' ' && c <= '~'); };
    const bool has_gaps =
        head.size() >= 2 && std::count(head.begin(), head.end(), '\0') * 3 >= std::ssize(head) &&
        std::count_if(head.begin(), head.end(), is_ascii) * 5 >= std::ssize(head) &&
        (head[0] == '\0' || head[1] == '\0');
    if (!has_mark && !has_gaps) return;
    const bool is_wider =
        head.substr(0, 4).find(std::string_view("\0\0", 2)) != std::string_view::npos;
    throw Error(formatted("{} is saved as UTF-{}; save it as UTF-8", name(), is_wider ? 32 : 16));
}

QUOTE_API Source Source::read(const std::string& path) {
    Source source = read_bytes(path);
    source.refuse_wide_text();
    return source;
}

QUOTE_API Source Source::read_bytes(const std::string& path) {
    const bool standard_input = path == "-";
    std::string name = standard_input ? "<stdin>" : path;
    struct Input {
        std::FILE* file;
        ~Input() {
            if (file != nullptr && file != stdin) std::fclose(file);
        }
    } const input{standard_input ? stdin : std::fopen(path.c_str(), "rb")};
    const auto failure = [&] {
        return Error(formatted("cannot read {}: {}", name, std::strerror(errno)));
    };
    if (input.file == nullptr) throw failure();

    std::string text;
    if (struct stat status{};
        ::fstat(fileno(input.file), &status) == 0 && S_ISREG(status.st_mode)) {
        const auto size = static_cast<std::size_t>(status.st_size);
        if (size > max_size) detail::refuse_size(name);
        text.reserve(size);
    }
    char block[1 << 15];
    while (const std::size_t size = std::fread(block, 1, sizeof block, input.file)) {
        if (text.size() + size > max_size) detail::refuse_size(name);
        text.append(block, size);
    }
    if (std::ferror(input.file) != 0) throw failure();
    return {std::move(name), std::move(text)};
}

QUOTE_API std::string_view Source::name() const {
    return data_ != nullptr ? std::string_view(data_->name) : "";
}

QUOTE_API std::string_view Source::text() const {
    return data_ != nullptr ? std::string_view(data_->text) : "";
}

QUOTE_API std::size_t Source::start() const {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return text().starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
}

QUOTE_API std::size_t Source::line(std::size_t offset) const {
    return data_ != nullptr ? data_->first_line + data_->line_index(offset) : 0;
}

QUOTE_API std::string_view Source::line_text(std::size_t offset) const {
    if (data_ == nullptr) return text();
    const std::size_t index = data_->line_index(offset);
    const auto& starts = data_->line_starts;
    std::string_view rest =
        text().substr(0, index + 1 < starts.size() ? starts[index + 1] - 1 : text().size());
    rest.remove_prefix(index == 0 ? start() : starts[index]);
    if (rest.ends_with('\r')) rest.remove_suffix(1);
    return rest;
}

QUOTE_API Position Source::position(std::size_t offset) const {
    if (data_ == nullptr) return {};
    const std::string_view row = line_text(offset);
    const auto row_start = static_cast<std::size_t>(row.data() - text().data());
    const std::size_t place = std::clamp(offset, row_start, row_start + row.size());
    if (place - row_start < detail::SourceData::block) {
        return {line(offset), count_code_points(row.substr(0, place - row_start)) + 1};
    }
    return {line(offset),
            data_->characters_before(place) - data_->characters_before(row_start) + 1};
}

} // namespace quote
