#pragma once

#include <cstdint>

#include "quote/core/ref.hpp"

namespace quote {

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

    explicit Comment(const Ref& node) : fields_(node.fields().data()), span_(node.span()) {}

    static Ref make(Ref text, Style style, Place place, Span span = {}) {
        Ref fields[] = {std::move(text), Ref::of_number(static_cast<std::uint32_t>(style)),
                        Ref::of_number(static_cast<std::uint32_t>(place))};
        return Ref::of_node(kinds::comment, fields, span);
    }

    std::string_view text() const { return fields_[0].text(); }
    Style style() const { return static_cast<Style>(fields_[1].number()); }
    Place place() const { return static_cast<Place>(fields_[2].number()); }
    bool follows() const { return place() >= Place::beside; }
    Ref placed(Place place) const { return make(fields_[0], style(), place, span_); }

private:
    const Ref* fields_;
    Span span_;
};

} // namespace quote
