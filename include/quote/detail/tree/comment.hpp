#pragma once

#include <cstdint>

#include "quote/detail/tree/build.hpp"

namespace quote::detail {

/// A view of a comment node. It goes with an item, case or field, or stands alone in an empty run.
class Comment {
public:
    enum class Style : std::uint8_t {
        /// As its language's lexer read it, delimiters and all.
        source,
        /// Any text, which the printer must make safe.
        plain,
        doc,
    };
    enum class Place : std::uint8_t {
        /// Before its node, with a blank line between.
        apart,
        before,
        /// On the line where its node ends.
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
    bool follows() const { return place() >= Place::beside; }
    Ref placed(Place place) const { return make(contents(), style(), place, span_); }

private:
    const Fields* fields_;
    Span span_;
};

} // namespace quote::detail
