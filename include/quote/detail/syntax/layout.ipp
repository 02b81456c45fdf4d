#pragma once

#include <algorithm>
#include <array>

#include "quote/core/text.hpp"
#include "quote/detail/syntax/layout.hpp"

namespace quote::detail {
inline constexpr std::int64_t wider_than_any_line = std::int64_t{1} << 31;
inline constexpr std::size_t marks_per_batch = 1024;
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
      render_at_(marks_per_batch),
      boxes_{{0, Breaks::as_needed}} {}

QUOTE_API void Layout::grow(std::size_t more) { flat_.resize(2 * (used_ + more) + 64); }

QUOTE_API std::int64_t Layout::measure() const {
    return static_cast<std::int64_t>(used_) + measure_bias_;
}

QUOTE_API Layout::Mark& Layout::mark(Op op, int indent) {
    if (marks_.size() >= render_at_) render(false);
    return marks_.emplace_back(Mark{used_, measure(), nullptr, 0, static_cast<std::int16_t>(indent),
                                    op, Breaks::together});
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

QUOTE_API void Layout::if_broken(const char* ascii) { mark(Op::if_broken).detail = ascii; }

QUOTE_API void Layout::open(Breaks breaks, int indent) {
    mark(Op::open, indent).breaks = breaks;
    unclosed_.push_back(marks_dropped_ + marks_.size() - 1);
}

QUOTE_API void Layout::align(Breaks breaks, int indent) {
    open(breaks, indent);
    marks_.back().op = Op::align;
}

QUOTE_API void Layout::close() {
    mark(Op::close);
    const std::size_t opened = unclosed_.back();
    unclosed_.pop_back();
    if (opened < marks_dropped_) return;
    const std::size_t index = opened - marks_dropped_;
    marks_[index].link = static_cast<std::uint32_t>(marks_.size() - 1 - index);
}

QUOTE_API void Layout::add_break(Op op, int indent) {
    mark(op, indent);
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

QUOTE_API void Layout::end_line_soon() {
    // A box whose `detail` is set never fits.
    for (auto opened = unclosed_.rbegin(); opened != unclosed_.rend(); ++opened) {
        if (*opened < marks_dropped_) break;
        Mark& box = marks_[*opened - marks_dropped_];
        if (std::exchange(box.detail, this) != nullptr) break;
    }
    mark(Op::end_line_soon);
}

QUOTE_API void Layout::direct(Span origin, Directive directive) {
    if (origin.source == nullptr) return;
    const Source source(origin.source);
    direct(source, source.line(origin.begin), directive);
}

QUOTE_API void Layout::direct(const Source& source, std::size_t line, Directive directive) {
    directive_ = directive;
    if (sources_.empty() || sources_.back() != source) sources_.push_back(source);
    advance_to(line);
    marks_.back().op = Op::direct;
    marks_.back().detail = source.data();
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
    while (done < marks_.size() && (all || marks_[done].measure < settled)) {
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

/// Whether the text from the mark `from` to the first break at or after `scan` fits on this line.
QUOTE_API bool Layout::fits(std::size_t from, std::size_t scan, bool skip_boxes) const {
    const std::int64_t limit = marks_[from].measure + width_ - column_;
    for (; scan < marks_.size(); ++scan) {
        const Mark& next = marks_[scan];
        if (next.measure > limit) return false;
        if (next.op >= Op::space) return true;
        if (next.op <= Op::align && skip_boxes) {
            if (next.link == 0 || next.detail != nullptr) return false;
            scan += next.link;
        }
        // What follows the enclosing box is measured only up to its first break.
        if (next.op == Op::close) skip_boxes = false;
    }
    return measure() <= limit;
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
    const auto column = column_ + (mark.measure - copied_measure_) % wider_than_any_line;
    switch (mark.op) {
        case Op::open:
        case Op::align: {
            const std::int64_t written = std::exchange(column_, column);
            const bool whole =
                is_flat || (mark.link != 0 && mark.detail == nullptr && !must_end_line_ &&
                            fits(index, index + mark.link, false));
            column_ = written;
            if (whole && !tracks_lines_) return index + mark.link;
            if (whole) {
                ++flat_depth_;
            } else {
                const std::int64_t base = mark.op == Op::align ? column : line_indent_;
                boxes_.push_back({base + mark.indent, mark.breaks});
            }
            return index;
        }
        case Op::close: is_flat ? void(--flat_depth_) : boxes_.pop_back(); return index;
        case Op::if_broken:
            if (is_flat) return index;
            catch_up();
            out_ += static_cast<const char*>(mark.detail);
            column_ +=
                static_cast<std::int64_t>(std::strlen(static_cast<const char*>(mark.detail)));
            return index;
        case Op::raw_line:
            catch_up();
            out_ += '\n';
            column_ = 0;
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
            break;
        case Op::advance_to:
            catch_up();
            if (mark.link > believed_line_) {
                out_.erase(out_.find_last_not_of(' ') + 1);
                start_line(mark.indent, mark.link - believed_line_);
            }
            return index;
        default: break;
    }
    if (is_flat) return index;
    catch_up();
    const bool is_hug = mark.op == Op::hug;
    const bool optional = mark.op < Op::newline && !must_end_line_ &&
                          (is_hug || boxes_.back().breaks == Breaks::as_needed);
    if (optional && fits(index, index + 1, !is_hug)) return index;
    if (mark.op == Op::space || is_hug) {
        ++copied_;
        ++copied_measure_;
    }
    start_line(boxes_.back().indent + mark.indent, mark.op == Op::blank_line ? 2 : 1);
    return index;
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
