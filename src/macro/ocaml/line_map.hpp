#pragma once

#include <cstddef>
#include <vector>

#include "quote/core/ref.hpp"

namespace quote::macro {

/// Where a source's own line directives, as ocamllex and Menhir write them, say its code is from.
class LineMap {
public:
    explicit LineMap(const Source& source);

    /// The start of `place`, which is in the source, as the compiler would name it.
    Location locate(const Location& place) const;
    /// `items`, with each node located so.
    Ref apply(const Ref& items) const;

private:
    /// The text from one directive to the next, under the name and the line that it gives.
    struct Stretch {
        std::size_t offset;
        Source text;
    };

    std::vector<Stretch> stretches_;
};

} // namespace quote::macro
