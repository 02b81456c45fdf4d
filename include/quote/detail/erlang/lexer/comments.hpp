// Decides whether a comment goes with what precedes or what follows it.
#pragma once

#include <algorithm>
#include <string_view>

#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/detail/tree/comment.hpp"

namespace quote::erlang::detail::lexical {

/// Adds the comment at `where` in `text`, which follows the last of the tokens.
inline void add_comment(Tokens& into, std::string_view text, const Location& where, Ref contents,
                        Comment::Style style) {
    const bool follows_code =
        !into.tokens.empty() &&
        text.substr(0, where.begin).find('\n', into.tokens.back().end) == npos;
    const std::size_t next = skip_while(text, where.end, is_space);
    const auto line_ends = std::count(text.data() + where.end, text.data() + next, '\n');
    Comment::Place place = line_ends > 1 ? Comment::Place::apart : Comment::Place::before;
    if (follows_code && style != Comment::Style::doc && (line_ends > 0 || next == text.size())) {
        place = Comment::Place::beside;
    }
    into.comments.push_back(
        {into.tokens.size(), Comment::make(std::move(contents), style, place, where)});
}

} // namespace quote::erlang::detail::lexical
