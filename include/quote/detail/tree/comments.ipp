#pragma once

#include <vector>

#include "quote/core/comments.hpp"
#include "quote/detail/tree/comment.hpp"

namespace quote {

QUOTE_API Ref without_headings(const Ref& item) {
    using detail::Comment;
    if (item.comments().empty()) return item;
    std::vector<Ref> own;
    for (const Ref& comment : item.comments()) {
        if (Comment(comment).place() != Comment::Place::apart) own.push_back(comment);
    }
    return detail::with_comments(item, Ref::of_runs(own));
}

} // namespace quote
