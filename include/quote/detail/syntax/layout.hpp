// Oppen's line breaking, for any language. It takes linear time, and holds only a few lines'
// worth of output beyond its buffer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/ref.hpp"
#include "quote/core/sink.hpp"

namespace quote::detail {

/// How a box that does not fit on its line treats its own breaks.
enum class Breaks : std::uint8_t {
    /// Each one starts a line.
    together,
    /// One starts a line when what follows it, up to the next, would not fit.
    as_needed,
    /// As `together`, and what comes before it looks past its breaks: `iter (fun a b ->`.
    last_resort,
    /// None does, if all fits up to the first break in what follows `hang()`; otherwise each does.
    ///
    ///     f(A, [
    ///         ...
    ///     ])
    hanging,
    /// As `together`. It holds a box on each line, and if one of those breaks, all do.
    rows,
};

/// A layout that goes into a line of other text. Its host writes the directives and fills the gaps.
struct Insertion {
    /// A gap, or a place that should be on `line`: of `source`, if a directive may say so.
    struct Stop {
        std::size_t offset;
        bool is_gap;
        const SourceData* source;
        std::size_t line;
    };

    std::string_view line_end;
    /// It starts each new line. Columns count from its end.
    std::string_view margin;
    std::size_t column;

    std::string text{};
    std::vector<Stop> stops{};
    /// How many must part its last comment from the next token.
    std::ptrdiff_t line_ends_after = 0;

    void operator()(std::string_view piece) { text += piece; }
};

class Layout {
public:
    /// The line that makes a compiler believe that the next one is `line` of `file`.
    using Directive = std::string (*)(std::string_view file, std::size_t line);

    /// From this width on there are no boxes: only forced breaks start lines, with no indentation.
    static constexpr std::size_t unbounded = std::size_t{1} << 30;

    /// What `sink` refers to must outlive the layout.
    QUOTE_API Layout(Sink sink, std::size_t width);

    /// ASCII with no line end.
    QUOTE_INLINED void text(std::string_view ascii) {
        if (flat_.size() - used_ < ascii.size()) grow(ascii.size());
        if (!ascii.empty()) std::memcpy(flat_.data() + used_, ascii.data(), ascii.size());
        used_ += ascii.size();
    }
    /// Any bytes. Lines after the first are not indented, and the boxes around them break.
    QUOTE_API void verbatim(std::string_view bytes);
    /// As `verbatim`, for a comment that ends its line: it takes no room, so it breaks nothing.
    QUOTE_API void trailer(std::string_view bytes);
    /// The last byte written, for keeping two tokens apart.
    char last() const { return used_ > 0 ? flat_[used_ - 1] : '\n'; }
    /// It grows with each text and each break that takes room.
    std::int64_t position() const { return measure(); }
    /// A literal that is written only if the current box is broken.
    QUOTE_API void if_broken(const char* ascii);

    /// Opens a box whose breaks indent from the indentation of the line where it opens.
    QUOTE_API void open(Breaks breaks, int indent);
    /// Opens a box whose breaks indent from the column where it opens.
    QUOTE_API void align(Breaks breaks, int indent);
    QUOTE_API void close();
    /// What follows may go on below, so it is measured only up to its first break.
    QUOTE_API void hang();
    /// The rest of this line counts as indented to here.
    QUOTE_API void margin();

    // Breaks. `indent` adds to the box's.

    /// A space or a new line.
    QUOTE_API void space(int indent = 0);
    /// Nothing or a new line.
    QUOTE_API void cut(int indent = 0);
    /// A space, unless what follows does not fit even up to its own first break. For a last
    /// argument whose body may go on below: `iter (fun x ->`.
    QUOTE_API void hug(int indent = 0);
    /// A space, unless what follows would not fit or what precedes took several lines, in any box.
    /// `ending` is a literal that is written before a new line.
    QUOTE_API void fill(int indent = 0, const char* ending = "");
    /// Always a new line; the boxes around it break.
    QUOTE_API void newline(int indent = 0);
    QUOTE_API void blank_line(int indent = 0);
    /// As `newline`, unless the line is still blank.
    QUOTE_API void fresh_line();
    /// A new line, and a blank one too unless what precedes and what follows take one line each.
    QUOTE_API void paragraph();
    /// Breaks the boxes around it and makes the next break a new line, as a line comment needs.
    QUOTE_API void end_line_soon();

    // Making compilers report the template's lines.

    /// Writes a directive here, on a line of its own, unless the compiler already believes this.
    /// `origin` is the place whose line that is, for `is_directed_to`.
    QUOTE_API void direct(const Source& source, std::size_t line, Directive directive,
                          Span origin = {});
    /// Whether no line can have started since a directive for this very place. Generated nodes
    /// mostly have their parent's.
    bool is_directed_to(Span origin) const {
        return origin.source == directed_.source && origin.begin == directed_.begin;
    }
    /// Starts new lines until the compiler believes that it is at `line`, if that is still ahead.
    QUOTE_API void advance_to(std::size_t line, int indent = 4);

    // Going into other text.

    /// It must come first, and `host` must be the sink.
    QUOTE_API void insert_into(Insertion& host);
    /// Leaves room for the host's text. If that `is_tall`, the boxes around it break.
    QUOTE_API void gap(std::size_t width, bool is_tall);

    /// Writes what is left.
    QUOTE_API void finish();

private:
    enum class Op : std::uint8_t {
        open,
        align,
        close,
        if_broken,
        raw_line,
        end_line_soon,
        direct,
        advance_to,
        gap,
        hang,
        margin,
        paragraph,
        space, // The breaks come last.
        cut,
        hug,
        fill,
        newline,
        blank_line,
        fresh_line,
    };
    /// Something to decide, between two pieces of the flat text.
    struct Mark {
        // Building one apart and copying it in would stall the processor.
        Mark(std::size_t at, std::int64_t column, Op what, int by)
            : offset(at), measure(column), indent(static_cast<std::int16_t>(by)), op(what) {}

        std::size_t offset;
        /// Its column if all the text were one line; what cannot be on one line counts as huge.
        std::int64_t measure;
        const void* detail = nullptr;
        /// For a box, how far ahead its close is, or 0 while it is open; otherwise a line number.
        std::uint32_t link = 0;
        std::int16_t indent;
        Op op;
        Breaks breaks = Breaks::together;
    };
    struct Box {
        std::int64_t indent;
        Breaks breaks;
        /// The line of its last break, or where it opened.
        std::size_t line = 0;
        /// Whether what stood between its last two breaks took several lines.
        bool follows_block = false;
    };

    QUOTE_API void grow(std::size_t more);
    QUOTE_INLINED inline Mark& mark(Op op, int indent = 0);
    QUOTE_INLINED inline void add_break(Op op, int indent);
    QUOTE_API std::int64_t measure() const;
    QUOTE_API void render(bool all);
    QUOTE_API std::size_t decide(std::size_t index);
    QUOTE_API std::size_t decide_box(std::size_t index);
    QUOTE_API void decide_break(std::size_t index);
    QUOTE_API bool is_waiting(std::size_t index) const;
    QUOTE_API bool fits(std::size_t from, std::size_t scan, bool skip_boxes,
                        std::int64_t column) const;
    QUOTE_API bool hangs(std::size_t box, std::int64_t column) const;
    QUOTE_API bool rows_fit(std::size_t box, std::int64_t indent) const;
    QUOTE_API std::int64_t column_at(const Mark& mark) const;
    QUOTE_API void append(std::string_view ascii);
    QUOTE_API void copy_text(std::size_t offset, std::int64_t measure);
    QUOTE_API void start_line(std::int64_t indent, std::size_t line_ends = 1);
    QUOTE_API bool line_is_blank() const;
    QUOTE_API void write_directive(const Mark& mark);
    QUOTE_API void stop_for_host(const Mark& mark);

    Sink sink_;
    std::int64_t width_;
    bool is_unbounded_;
    Insertion* host_ = nullptr;

    // What was given but not yet rendered.
    std::string flat_;
    std::size_t used_ = 0;
    std::int64_t measure_bias_ = 0;
    std::vector<Mark> marks_;
    std::size_t marks_dropped_ = 0;
    std::size_t render_at_;
    std::vector<std::size_t> unclosed_;
    /// Where the last mark directs to, if it does.
    Span directed_;
    /// While unbounded: the next break is forced.
    bool is_line_ending_ = false;

    // The rendering.
    std::string out_;
    std::vector<Box> boxes_;
    std::size_t copied_ = 0;
    std::int64_t copied_measure_ = 0;
    std::int64_t column_ = 0;
    std::int64_t line_indent_ = 0;
    std::size_t line_ = 0;
    /// How many of the open boxes fit on their line.
    std::size_t flat_depth_ = 0;
    bool must_end_line_ = false;

    Directive directive_ = nullptr;
    std::vector<Source> sources_;
    const void* believed_source_ = nullptr;
    std::size_t believed_line_ = 1;
    bool tracks_lines_ = false;
};

} // namespace quote::detail
