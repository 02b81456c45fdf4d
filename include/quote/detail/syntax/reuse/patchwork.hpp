// Sews copied and new text together: it keeps tokens apart, moves margins, and with line directives
// brings copied text back to its own line and column.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "quote/core/text.hpp"
#include "quote/detail/syntax/reuse/spelling.hpp"

namespace quote::detail::reuse {

/// Lines that start with one margin start with another.
struct Shift {
    std::string_view from{};
    std::string to{};
};

class Patchwork {
public:
    Patchwork(const Spelling& spelling, std::string_view line_end)
        : spelling_(spelling), line_end_(line_end) {}

    std::string take() { return std::move(text_); }
    void reserve(std::size_t size) { text_.reserve(size + size / 8); }
    std::string_view text() const { return text_; }
    std::size_t size() const { return text_.size(); }
    std::size_t column() const { return text_.size() - line_start_; }
    std::string_view line_end() const { return line_end_; }
    std::string_view margin() const {
        const std::string_view line = std::string_view(text_).substr(line_start_, widest_margin);
        const auto is_margin = [](char c) { return c == ' ' || c == '\t'; };
        return {line.begin(), std::ranges::find_if_not(line, is_margin)};
    }

    void write(std::string_view fresh) {
        if (fresh.empty()) return;
        copied_ = nullptr;
        std::size_t code = 0;
        while (code < fresh.size() && is_blank(fresh[code])) ++code;
        if (wanted_ && code < fresh.size()) {
            append(fresh.substr(0, code));
            reach(*wanted_, std::nullopt);
            fresh.remove_prefix(code);
        }
        append(fresh);
        if (code < fresh.size()) is_between_items_ = false;
    }

    void start_line(int line_ends, std::string_view new_margin) {
        for (int i = 0; i < line_ends; ++i) write(line_end_);
        write(new_margin);
    }

    /// The next token must be this many lines below the comment that was written last.
    void owe_line_ends(std::ptrdiff_t count) { owed_line_ends_ = std::max(owed_line_ends_, count); }

    /// The next new text should be on this line. Only one that may start an item is `forced`.
    void want(Line line, bool is_forced) {
        wanted_ = line;
        if (is_forced) is_between_items_ = true;
    }

    /// `is_top` says that the range is outside any item, or holds whole items.
    void copy(const Original& file, Range range, const Shift& shift, bool is_top) {
        if (is_top) is_between_items_ = true;
        if (!range) return;
        const bool goes_on = copied_ == file.text().data() + range.begin;
        if (spelling_.settings.line_directives && !(goes_on && is_in_step_)) {
            const std::uint32_t code = std::min(file.next_code(range.begin), range.end);
            copy_lines(file, {range.begin, code}, shift);
            if (file.renumbers({range.begin, code})) believed_ = {};
            is_in_step_ = code < range.end && reach(file.line_at(code), file.column(code));
            range.begin = code;
        }
        copy_lines(file, range, shift);
        const std::string_view comment = file.comment_ending_at(range.end);
        if (!comment.empty() && spelling_.is_line_comment(comment)) owe_line_ends(1);
        if (range && !is_top) is_between_items_ = false;
        if (is_in_step_) believed_ = file.line_at(range.end);
    }

private:
    /// A bound keeps the output linear when one long line has many changes.
    static constexpr std::size_t widest_margin = 500;

    void copy_lines(const Original& file, Range range, const Shift& shift) {
        if (!range) return;
        const bool goes_on = copied_ == file.text().data() + range.begin;
        copied_ = file.text().data() + range.end;
        if (shift.from == shift.to && file.line_end() == line_end_) {
            return append(file.text(range), goes_on);
        }
        for (bool is_first = true; range; is_first = false) {
            const std::size_t size = file.text(range).find('\n');
            if (size == std::string_view::npos)
                return append(file.text(range), goes_on || !is_first);
            const auto end = static_cast<std::uint32_t>(range.begin + size);
            const std::uint32_t next = std::min(file.skip_blanks(end), range.end);
            // Inside a string or a comment, white space is content.
            if (file.token_before(end).end > end || !file.starts_unit(file.skip_blanks(end))) {
                append(file.text({range.begin, next}), goes_on || !is_first);
            } else {
                const bool has_return = size > 0 && file.text()[end - 1] == '\r';
                append(file.text({range.begin, has_return ? end - 1 : end}), goes_on || !is_first);
                start_shifted_line(file.text({end, next}), shift);
            }
            range.begin = next;
        }
    }

    void start_shifted_line(std::string_view blanks, const Shift& shift) {
        for (auto count = std::ranges::count(blanks, '\n'); count > 0; --count) append(line_end_);
        blanks.remove_prefix(blanks.rfind('\n') + 1);
        if (blanks.starts_with(shift.from)) {
            append(shift.to);
            blanks.remove_prefix(shift.from.size());
        }
        append(blanks);
    }

    void append(std::string_view piece, bool goes_on = false) {
        if (piece.empty()) return;
        if (owed_line_ends_ > 0) {
            const std::string_view blanks = piece.substr(0, piece.find_first_not_of(" \t\r\n"));
            const std::ptrdiff_t given = std::ranges::count(blanks, '\n');
            if (blanks == piece && given == 0) return;
            owed_line_ends_ = std::max<std::ptrdiff_t>(owed_line_ends_ - given, 0);
            if (blanks != piece) {
                const std::string indent(given == 0 ? margin() : "");
                pay_line_ends();
                append(indent);
            }
        }
        if (!goes_on && !text_.empty() && spelling_.joins(text_.back(), piece[0])) text_ += ' ';
        for (auto end = piece.find('\n'); end != std::string::npos;
             end = piece.find('\n', end + 1)) {
            line_start_ = text_.size() + end + 1;
            if (believed_.number != 0) ++believed_.number;
        }
        text_ += piece;
    }

    void pay_line_ends() {
        for (auto count = std::exchange(owed_line_ends_, 0); count > 0; --count) append(line_end_);
    }

    /// Makes the compiler believe that it is at `line`, and says whether it could.
    bool reach(Line line, std::optional<std::size_t> wanted_column) {
        wanted_.reset();
        pay_line_ends();
        const std::size_t target = std::min(wanted_column.value_or(margin().size()), widest_margin);
        const bool is_blank_line = margin().size() == column();
        const bool has_room = !wanted_column || is_blank_line || column() <= target;
        if (line == believed_ && (has_room || target == widest_margin)) {
            if (wanted_column) pad_to(target);
            return true;
        }
        const bool may_direct = is_between_items_ || spelling_.directs_inside_items();
        const bool is_ahead = line.file == believed_.file && line.number > believed_.number;
        if (!may_direct && !is_ahead) return false;
        while (column() > 0 && is_blank_line) text_.pop_back();
        if (may_direct) {
            if (!is_blank_line) append(line_end_);
            if (std::exchange(directed_, line) != line) {
                directive_ = spelling_.directive(line.file, line.number);
            }
            append(directive_, true);
            append(line_end_);
            believed_ = line;
        }
        while (believed_.number < line.number) append(line_end_);
        pad_to(target);
        return true;
    }

    void pad_to(std::size_t target) {
        if (column() <= target || margin().size() == column())
            text_.resize(line_start_ + target, ' ');
    }

    const Spelling& spelling_;
    std::string_view line_end_;
    std::string text_;
    std::size_t line_start_ = 0;
    /// Where in its file the last piece ended, if it was copied.
    const char* copied_ = nullptr;
    std::ptrdiff_t owed_line_ends_ = 0;

    /// Its number is 0 while the compiler has been told nothing.
    Line believed_;
    std::optional<Line> wanted_;
    /// The last directive, which the next mostly repeats.
    std::optional<Line> directed_;
    std::string directive_;
    /// Whether the last copy was at its own line and column.
    bool is_in_step_ = false;
    bool is_between_items_ = true;
};

} // namespace quote::detail::reuse
