#pragma once

#include <cstdint>

#include "quote/detail/tree/build.hpp"

namespace quote::detail {

/// A view of a comment node. It goes with any node, or stands alone in an empty run.
class Comment {
public:
    enum class Style : std::uint8_t {
        /// As its language's lexer read it, delimiters and all.
        source,
        /// The same, for one that documents its node, or its list if it stands apart.
        source_doc,
        /// The same, for one that has left its tokens, and must not come to document anything.
        stray,
        /// Any text, which the printer must make safe.
        plain,
        doc,
    };
    enum class Place : std::uint8_t {
        /// Before its node, with a blank line between.
        apart,
        /// As `before`, for a doc comment that documents the previous node too.
        shared,
        /// On a line of its own.
        before,
        /// On the line where its node starts.
        ahead,
        /// Right after its node, with more code on that line.
        behind,
        /// At the end of the line where its node ends.
        beside,
        /// On the line after its node.
        after,
        /// After its node, with a blank line between.
        below,
    };

    struct Fields {
        /// In a template, it may be a hole.
        Ref text;
        Ref style;
        Ref place;
    };

    explicit Comment(const Ref& node) : fields_(&struct_of<Fields>(node)), span_(node.span()) {}

    static Ref make(Ref text, Style style, Place place, Span span = {}) {
        Fields fields{.text = std::move(text),
                      .style = Ref::of_number(static_cast<std::uint32_t>(style)),
                      .place = Ref::of_number(static_cast<std::uint32_t>(place))};
        return node_of(kinds::comment, words_of(fields), span);
    }

    const Ref& contents() const { return fields_->text; }
    std::string_view text() const { return fields_->text.chars(); }
    Style style() const { return static_cast<Style>(fields_->style.number()); }
    Place place() const { return static_cast<Place>(fields_->place.number()); }

    bool has_delimiters() const { return style() < Style::plain; }
    bool is_doc() const { return style() == Style::source_doc || style() == Style::doc; }
    bool follows() const { return place() >= Place::behind; }
    bool shares_line() const { return place() >= Place::ahead && place() <= Place::beside; }
    /// Whether a blank line parts it from its node.
    bool stands_apart() const { return place() == Place::apart || place() == Place::below; }

    Ref placed(Place place) const { return make(contents(), style(), place, span_); }
    /// For the front of what replaces the code that it stood in.
    Ref moved() const {
        return make(contents(), has_delimiters() ? Style::stray : Style::plain,
                    shares_line() ? Place::ahead : Place::before, span_);
    }

private:
    const Fields* fields_;
    Span span_;
};

} // namespace quote::detail
