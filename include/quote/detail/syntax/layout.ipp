#pragma once

#include <algorithm>
#include <array>

#include "quote/core/text.hpp"
#include "quote/detail/syntax/layout.hpp"

namespace quote::detail {
inline constexpr std::int64_t wider_than_any_line = std::int64_t{1} << 31;
inline constexpr std::size_t marks_per_batch = 1024;
/// How far ahead a box of rows is looked into. Later rows break one by one.
inline constexpr std::size_t marks_in_rows = 16 * marks_per_batch;
/// Without a bound, deep nesting would give output of quadratic size.
inline constexpr std::int64_t deepest_indent = 200;
inline constexpr auto line_start = [] {
    std::array<char, 1 + deepest_indent> text{};
    text.fill(' ');
    text[0] = '\n';
    return text;
}();

QUOTE_API Layout::Layout(Sink sink, std::size_t width)
    : sink_(sink),
      width_(static_cast<std::int64_t>(std::min<std::size_t>(width, wider_than_any_line - 1))),
      is_unbounded_(width >= unbounded),
      render_at_(marks_per_batch),
      boxes_{{0, Breaks::as_needed}} {}

QUOTE_API void Layout::grow(std::size_t more) { flat_.resize(2 * (used_ + more) + 64); }

QUOTE_API std::int64_t Layout::measure() const {
    return static_cast<std::int64_t>(used_) + measure_bias_;
}

inline Layout::Mark& Layout::mark(Op op, int indent) {
    if (marks_.size() >= render_at_) [[unlikely]]
        render(false);
    directed_.source = nullptr;
    return marks_.emplace_back(used_, measure(), op, indent);
}

QUOTE_API void Layout::verbatim(std::string_view bytes) {
    unsigned char unusual = 0;
    for (const char c : bytes) unusual |= static_cast<unsigned char>(c == '\n' ? 0x80 : c);
    if (unusual < 0x80) return text(bytes);
    for (;;) {
        const std::string_view line = bytes.substr(0, bytes.find('\n'));
        text(line);
        measure_bias_ -= static_cast<std::int64_t>(line.size() - count_code_points(line));
        if (line.size() == bytes.size()) return;
        measure_bias_ += wider_than_any_line;
        mark(Op::raw_line);
        bytes.remove_prefix(line.size() + 1);
    }
}

QUOTE_API void Layout::trailer(std::string_view bytes) {
    for (;;) {
        const std::string_view line = bytes.substr(0, bytes.find('\n'));
        text(line);
        measure_bias_ -= static_cast<std::int64_t>(line.size());
        if (line.size() == bytes.size()) return;
        mark(Op::raw_line);
        bytes.remove_prefix(line.size() + 1);
    }
}

QUOTE_API void Layout::if_broken(const char* ascii) {
    if (!is_unbounded_) mark(Op::if_broken).detail = ascii;
}

QUOTE_API void Layout::open(Breaks breaks, int indent) {
    if (is_unbounded_) return;
    mark(Op::open, indent).breaks = breaks;
    unclosed_.push_back(marks_dropped_ + marks_.size() - 1);
}

QUOTE_API void Layout::align(Breaks breaks, int indent) {
    if (is_unbounded_) return;
    open(breaks, indent);
    marks_.back().op = Op::align;
}

QUOTE_API void Layout::close() {
    if (is_unbounded_) return;
    mark(Op::close);
    const std::size_t opened = unclosed_.back();
    unclosed_.pop_back();
    if (opened < marks_dropped_) return;
    const std::size_t index = opened - marks_dropped_;
    marks_[index].link = static_cast<std::uint32_t>(marks_.size() - 1 - index);
}

QUOTE_API void Layout::hang() {
    if (!is_unbounded_) mark(Op::hang);
}

QUOTE_API void Layout::margin() {
    if (!is_unbounded_) mark(Op::margin);
}

inline void Layout::add_break(Op op, int indent) {
    if (is_unbounded_ && std::exchange(is_line_ending_, false)) op = std::max(op, Op::newline);
    if (!is_unbounded_ || op >= Op::newline) mark(op, indent);
    if (op >= Op::newline) {
        measure_bias_ += wider_than_any_line;
    } else if (op != Op::cut) {
        text(" ");
    }
}

QUOTE_API void Layout::space(int indent) { add_break(Op::space, indent); }
QUOTE_API void Layout::cut(int indent) { add_break(Op::cut, indent); }
QUOTE_API void Layout::hug(int indent) { add_break(Op::hug, indent); }
QUOTE_API void Layout::newline(int indent) { add_break(Op::newline, indent); }
QUOTE_API void Layout::blank_line(int indent) { add_break(Op::blank_line, indent); }
QUOTE_API void Layout::fresh_line() { add_break(Op::fresh_line, 0); }

QUOTE_API void Layout::fill(int indent, const char* ending) {
    if (is_unbounded_) return *ending == '\0' ? space() : text(" ");
    add_break(Op::fill, indent);
    marks_.back().detail = ending;
}

QUOTE_API void Layout::paragraph() {
    newline();
    mark(Op::paragraph);
}

QUOTE_API void Layout::end_line_soon() {
    // A box whose `detail` is set never fits.
    for (auto opened = unclosed_.rbegin(); opened != unclosed_.rend(); ++opened) {
        if (*opened < marks_dropped_) break;
        Mark& box = marks_[*opened - marks_dropped_];
        if (std::exchange(box.detail, this) != nullptr) break;
    }
    is_line_ending_ = true;
    mark(Op::end_line_soon);
}

QUOTE_API void Layout::direct(const Source& source, std::size_t line, Directive directive,
                              Span origin) {
    directive_ = directive;
    if (sources_.empty() || sources_.back() != source) sources_.push_back(source);
    advance_to(line);
    marks_.back().op = Op::direct;
    marks_.back().detail = source.data();
    directed_ = origin;
}

QUOTE_API void Layout::advance_to(std::size_t line, int indent) {
    tracks_lines_ = true;
    mark(Op::advance_to, indent).link = static_cast<std::uint32_t>(line);
}

QUOTE_API void Layout::insert_into(Insertion& host) {
    host_ = &host;
    column_ = static_cast<std::int64_t>(host.column);
    tracks_lines_ = true;
}

QUOTE_API void Layout::gap(std::size_t width, bool is_tall) {
    mark(Op::gap);
    // It stands in for the host's last byte, and is never written.
    text("_");
    measure_bias_ += static_cast<std::int64_t>(width) - 1 + (is_tall ? wider_than_any_line : 0);
}

QUOTE_API void Layout::stop_for_host(const Mark& mark) {
    copy_text(mark.offset, mark.measure);
    host_->stops.push_back({host_->text.size() + out_.size(), mark.op == Op::gap,
                            static_cast<const SourceData*>(mark.detail), mark.link});
    if (mark.op == Op::gap) ++copied_;
}

QUOTE_API void Layout::finish() { render(true); }

/// Renders the marks that what comes later can no longer affect.
QUOTE_API void Layout::render(bool all) {
    const std::int64_t settled = measure() - width_;
    std::size_t done = 0;
    while (done < marks_.size() && (all || (marks_[done].measure < settled && !is_waiting(done)))) {
        done = decide(done) + 1;
    }
    if (all) copy_text(used_, measure());

    // Indentation is held back, since a directive may yet have to come before it.
    const std::size_t whole = all ? out_.size() : out_.find_last_not_of(' ') + 1;
    if (whole > 0) sink_(std::string_view(out_).substr(0, whole));
    out_.erase(0, whole);

    marks_.erase(marks_.begin(), marks_.begin() + static_cast<std::ptrdiff_t>(done));
    marks_dropped_ += done;
    render_at_ = 2 * marks_.size() + marks_per_batch;
    for (Mark& kept : marks_) kept.offset -= copied_;
    std::memmove(flat_.data(), flat_.data() + copied_, used_ - copied_);
    used_ -= copied_;
    measure_bias_ += static_cast<std::int64_t>(copied_);
    copied_ = 0;
}

QUOTE_API bool Layout::is_waiting(std::size_t index) const {
    const Mark& box = marks_[index];
    return box.breaks == Breaks::rows && box.link == 0 && marks_.size() - index < marks_in_rows;
}

/// Whether the text from the mark `from`, at `column`, to the first break at or after `scan` fits.
QUOTE_API bool Layout::fits(std::size_t from, std::size_t scan, bool skip_boxes,
                            std::int64_t column) const {
    const std::int64_t limit = marks_[from].measure + width_ - column;
    for (; scan < marks_.size(); ++scan) {
        const Mark& next = marks_[scan];
        if (next.measure > limit) return false;
        if (next.op >= Op::space) return true;
        if (next.op <= Op::align && (skip_boxes || next.breaks == Breaks::last_resort)) {
            if (next.link == 0 || next.detail != nullptr) return false;
            scan += next.link;
            if (marks_[scan].measure > limit) return false;
        }
        // What follows the enclosing box is measured only up to its first break.
        if (next.op == Op::close || next.op == Op::hang) skip_boxes = false;
    }
    return measure() <= limit;
}

/// Whether a `hanging` box that opens at `column` can do without its own breaks.
QUOTE_API bool Layout::hangs(std::size_t box, std::int64_t column) const {
    const std::int64_t limit = marks_[box].measure + width_ - column;
    bool is_last_part = false;
    int depth = 0;
    for (std::size_t scan = box + 1; scan < marks_.size() && depth >= 0; ++scan) {
        const Mark& next = marks_[scan];
        if (next.measure > limit || next.op == Op::end_line_soon) return false;
        if (next.op >= Op::space && is_last_part) return depth > 0;
        if (next.op == Op::hang && depth == 0) is_last_part = true;
        if (next.op <= Op::align) ++depth;
        if (next.op == Op::close) --depth;
    }
    return false;
}

/// Whether each box in a box of rows fits on a line of its own.
QUOTE_API bool Layout::rows_fit(std::size_t box, std::int64_t indent) const {
    for (std::size_t scan = box + 1; scan < marks_.size(); ++scan) {
        const Mark& row = marks_[scan];
        if (row.op == Op::close) break;
        if (row.op > Op::align) continue;
        if (row.link == 0) return measure() - row.measure <= width_ - indent;
        if (row.detail != nullptr || !fits(scan, scan + row.link, false, indent)) return false;
        scan += row.link;
    }
    return true;
}

QUOTE_API std::int64_t Layout::column_at(const Mark& mark) const {
    return column_ + (mark.measure - copied_measure_) % wider_than_any_line;
}

/// Renders one mark, or a whole box that fits, and returns the index of the last mark done.
QUOTE_API std::size_t Layout::decide(std::size_t index) {
    const Mark& mark = marks_[index];
    if (host_ != nullptr && mark.op >= Op::direct && mark.op <= Op::gap) {
        stop_for_host(mark);
        return index;
    }
    const bool is_flat = flat_depth_ > 0;
    const auto catch_up = [&] { copy_text(mark.offset, mark.measure); };
    switch (mark.op) {
        case Op::open:
        case Op::align: return decide_box(index);
        case Op::close: is_flat ? void(--flat_depth_) : boxes_.pop_back(); return index;
        case Op::if_broken:
            if (is_flat) return index;
            catch_up();
            append(static_cast<const char*>(mark.detail));
            return index;
        case Op::gap:
        case Op::hang: return index;
        case Op::margin:
            if (!is_flat) line_indent_ = column_at(mark);
            return index;
        case Op::paragraph:
            if (boxes_.back().follows_block || !fits(index, index + 1, true, column_)) {
                out_.erase(out_.find_last_not_of(' ') + 1);
                start_line(line_indent_);
                boxes_.back().line = line_;
            }
            return index;
        case Op::raw_line:
            catch_up();
            out_ += '\n';
            column_ = 0;
            ++line_;
            ++believed_line_;
            return index;
        case Op::end_line_soon: must_end_line_ = true; return index;
        case Op::direct:
            catch_up();
            write_directive(mark);
            return index;
        case Op::fresh_line:
            catch_up();
            if (line_is_blank()) return index;
            out_.erase(out_.find_last_not_of(' ') + 1);
            decide_break(index);
            return index;
        case Op::advance_to:
            catch_up();
            if (mark.link > believed_line_) {
                out_.erase(out_.find_last_not_of(' ') + 1);
                start_line(mark.indent, mark.link - believed_line_);
            }
            return index;
        case Op::space:
        case Op::cut:
        case Op::hug:
        case Op::fill:
        case Op::newline:
        case Op::blank_line:
            if (!is_flat) decide_break(index);
            return index;
    }
    return index;
}

QUOTE_API std::size_t Layout::decide_box(std::size_t index) {
    const Mark& box = marks_[index];
    const std::int64_t column = column_at(box);
    const bool may_fit = box.link != 0 && box.detail == nullptr && !must_end_line_ &&
                         boxes_.back().breaks != Breaks::rows;
    if (flat_depth_ > 0 || (may_fit && fits(index, index + box.link, false, column))) {
        if (!tracks_lines_) return index + box.link;
        ++flat_depth_;
        return index;
    }
    const std::int64_t indent = (box.op == Op::align ? column : line_indent_) + box.indent;
    const bool is_plain = (box.breaks == Breaks::hanging && !hangs(index, column)) ||
                          (box.breaks == Breaks::rows && rows_fit(index, indent));
    boxes_.push_back({indent, is_plain ? Breaks::together : box.breaks, line_});
    return index;
}

QUOTE_API void Layout::decide_break(std::size_t index) {
    const Mark& mark = marks_[index];
    Box& box = boxes_.back();
    copy_text(mark.offset, mark.measure);
    const std::string_view ending =
        mark.op == Op::fill ? static_cast<const char*>(mark.detail) : "";
    const auto stays = [&] {
        if (mark.op >= Op::newline || must_end_line_) return false;
        if (mark.op == Op::hug) return fits(index, index + 1, false, column_);
        if (mark.op == Op::fill) {
            return box.line == line_ && fits(index, index + 1, true, column_ + std::ssize(ending));
        }
        if (box.breaks == Breaks::as_needed) return fits(index, index + 1, true, column_);
        return box.breaks == Breaks::hanging;
    };
    if (stays()) return;
    if (mark.op != Op::cut && mark.op < Op::newline) {
        ++copied_;
        ++copied_measure_;
    }
    append(ending);
    box.follows_block = box.line != line_;
    start_line(box.indent + mark.indent, mark.op == Op::blank_line ? 2 : 1);
    box.line = line_;
}

QUOTE_API void Layout::append(std::string_view ascii) {
    out_ += ascii;
    column_ += std::ssize(ascii);
}

QUOTE_API void Layout::copy_text(std::size_t offset, std::int64_t measure) {
    out_.append(flat_.data() + copied_, offset - copied_);
    column_ += (measure - copied_measure_) % wider_than_any_line;
    copied_ = offset;
    copied_measure_ = measure;
}

QUOTE_API void Layout::start_line(std::int64_t indent, std::size_t line_ends) {
    const std::int64_t deepest = std::min(std::max(width_ - 20, width_ / 2), deepest_indent);
    column_ = line_indent_ = std::clamp<std::int64_t>(indent, 0, deepest);
    if (host_ != nullptr) {
        for (std::size_t i = 0; i < line_ends; ++i) out_ += host_->line_end;
        out_.append(host_->margin).append(static_cast<std::size_t>(column_), ' ');
    } else {
        if (line_ends > 1) out_.append(line_ends - 1, '\n');
        out_.append(line_start.data(), static_cast<std::size_t>(column_) + 1);
    }
    ++line_;
    believed_line_ += line_ends;
    must_end_line_ = false;
}

QUOTE_API bool Layout::line_is_blank() const {
    return static_cast<std::int64_t>(out_.size() - (out_.find_last_not_of(' ') + 1)) == column_;
}

QUOTE_API void Layout::write_directive(const Mark& mark) {
    if (mark.detail == believed_source_ && mark.link == believed_line_) return;
    const bool was_blank = line_is_blank();
    out_.erase(out_.find_last_not_of(' ') + 1);
    if (!was_blank) out_ += '\n';
    const Source source(static_cast<const SourceData*>(mark.detail));
    out_ += directive_(source.name(), mark.link);
    start_line(line_indent_);
    believed_source_ = mark.detail;
    believed_line_ = mark.link;
}

} // namespace quote::detail
