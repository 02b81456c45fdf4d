#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "quote/core/comments.hpp"
#include "quote/core/language.hpp"
#include "quote/core/text.hpp"
#include "quote/detail/tree/comment.hpp"

namespace quote {
namespace detail {

/// An opener may repeat its last character, and one of several characters has a closer as long.
inline std::string_view without_delimiters(std::string_view text) {
    for (const Language* language : languages_by_id) {
        if (language == nullptr || !text.starts_with(language->comment_opener)) continue;
        const std::string_view opener = language->comment_opener;
        text.remove_prefix(opener.size());
        if (opener.size() > 1) text.remove_suffix(opener.size());
        return text.substr(std::min(text.find_first_not_of(opener.back()), text.size()));
    }
    return text;
}

inline CommentText text_of_comment(const Ref& node, bool has_owner) {
    const Comment it(node);
    const std::string_view text = it.has_delimiters() ? without_delimiters(it.text()) : it.text();
    return {.text = std::string(trim(text)),
            .is_doc = has_owner && it.is_doc() && !it.stands_apart(),
            .follows = it.follows(),
            .location = node.location()};
}

} // namespace detail

QUOTE_API std::vector<CommentText> comments_of(const Ref& tree) {
    std::vector<CommentText> all;
    for (const Ref& node : tree.elements()) {
        if (node.kind() == kinds::comment) all.push_back(detail::text_of_comment(node, false));
        for (const Ref& own : node.comments()) all.push_back(detail::text_of_comment(own, true));
    }
    std::erase_if(all, [](const CommentText& it) { return it.text.empty(); });
    return all;
}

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
