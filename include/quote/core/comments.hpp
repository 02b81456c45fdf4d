#pragma once

#include <string>
#include <vector>

#include "quote/core/ref.hpp"

namespace quote {

struct CommentText {
    /// Without its delimiters and the blanks inside them.
    std::string text;
    /// Whether it documents its node, as a doc comment that touches it does.
    bool is_doc = false;
    /// Whether it stands after its node.
    bool follows = false;
    Location location;
};

/// The comments around a node, or around each node of a run, but not those inside.
QUOTE_API std::vector<CommentText> comments_of(const Ref& tree);

/// `item` without the comments that stand above it with a blank line between, which are about the
/// file that it was read from. For moving an item to another file.
QUOTE_API Ref without_headings(const Ref& item);

} // namespace quote
