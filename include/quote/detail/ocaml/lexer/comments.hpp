// Decides whether the comments between two tokens go with what precedes or what follows them.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "quote/detail/ocaml/lexer/tokens.hpp"
#include "quote/detail/tree/comment.hpp"

namespace quote::ocaml::detail::lexical {

class CommentPlacer {
public:
    explicit CommentPlacer(const Source& source) : source_(source), text_(source.text()) {}

    /// `filler` is the hole of a `$comment:` or `$doc:`.
    void add(std::size_t begin, std::size_t end, Ref filler = {}) {
        gap_.push_back({begin, end, std::move(filler)});
    }
    bool has_waiting() const { return !gap_.empty(); }

    /// Places the comments that were added since the token before the last.
    void place(Tokens& into) {
        const std::size_t index = into.tokens.size() - 1;
        const Token& next = into.tokens[index];
        const Token* previous = index > 0 ? &into.tokens[index - 1] : nullptr;
        const auto line_ends_before = [&](std::size_t i) {
            const std::size_t from = i > 0 ? gap_[i - 1].end : previous->end;
            const std::size_t to = i < gap_.size() ? gap_[i].begin : next.begin;
            return std::count(text_.data() + from, text_.data() + to, '\n');
        };

        std::size_t beside = 0;
        std::size_t after = 0;
        if (previous != nullptr && may_end_phrase(previous->kind)) {
            while (beside < gap_.size() && line_ends_before(beside) == 0) ++beside;
            for (after = beside; after < gap_.size() && line_ends_before(after) < 2;) ++after;
            const bool closes = closes_list(next.kind);
            if (beside == gap_.size() && line_ends_before(beside) == 0) {
                if (!closes && !separates(next.kind)) beside = after = 0;
            } else if (after > beside && line_ends_before(after) < 2 && !closes) {
                // Between two items, a doc comment goes the way that the last one went.
                if (!docs_follow_.value_or(next.kind == "val"_t) || !is_doc(gap_[beside]))
                    after = beside;
            }
        }
        for (std::size_t i = 0; i < gap_.size(); ++i) {
            using Place = Comment::Place;
            const Place leading = line_ends_before(i + 1) < 2 ? Place::before : Place::apart;
            const Place where = i < beside ? Place::beside : i < after ? Place::after : leading;
            if (is_doc(gap_[i]) && where != Place::apart) docs_follow_ = where != Place::before;
            // `;;` leaves no trace, so what is beside it is beside what it ends.
            const bool precedes_last = where == Place::beside && previous->kind == ";;"_t;
            into.comments.push_back({precedes_last ? index - 1 : index, make(gap_[i], where)});
        }
        gap_.clear();
    }

private:
    struct Found {
        std::size_t begin;
        std::size_t end;
        Ref filler;
    };

    static bool may_end_phrase(TokenKind kind) {
        switch (kind) {
            // clang-format off
            case "a lowercase name"_t: case "a capitalized name"_t: case "an integer"_t:
            case "a float"_t: case "a string"_t: case "a character"_t: case "a quoted extension"_t:
            case "a quoted item extension"_t: case "a quotation"_t: case "a hole"_t:
            case "$list:"_t: case "$id:"_t: case "$tup:"_t: case "$seq:"_t: case "$bool:"_t:
            case ")"_t: case "]"_t: case "}"_t: case "|]"_t: case ">}"_t: case ">"_t: case "end"_t:
            case "done"_t: case "true"_t: case "false"_t: case "_"_t: case "."_t: case ".."_t:
            case ";"_t: case ";;"_t: case "in"_t:
                return true;
            // clang-format on
            default: return false;
        }
    }
    static bool closes_list(TokenKind kind) {
        return kind == end_of_input || kind == "end"_t || kind == "}"_t || kind == "]"_t ||
               kind == "|]"_t || kind == "in"_t || kind == "[@@"_t;
    }
    static bool separates(TokenKind kind) {
        return kind == "|"_t || kind == ";"_t || kind == ";;"_t;
    }

    bool is_doc(const Found& found) const {
        return text_.substr(found.begin, 3) == "(**" && text_[found.begin + 3] != '*';
    }

    Ref make(Found& found, Comment::Place where) const {
        const Span span(source_.data(), static_cast<std::uint32_t>(found.begin),
                        static_cast<std::uint32_t>(found.end));
        if (found.filler) {
            const bool documents = tag_of(found.filler) == HoleTag::doc;
            return Comment::make(std::move(found.filler),
                                 documents ? Comment::Style::doc : Comment::Style::plain, where,
                                 span);
        }
        return Comment::make(without_returns(text_.substr(found.begin, found.end - found.begin)),
                             Comment::Style::source, where, span);
    }

    /// So that a file gives the same result whichever line ends it has.
    static Ref without_returns(std::string_view text) {
        if (text.find('\r') == std::string_view::npos) return Ref::of_text(text);
        std::string clean;
        for (const char c : text) {
            while (c == '\n' && clean.ends_with('\r')) clean.pop_back();
            clean += c;
        }
        return Ref::of_text(clean);
    }

    const Source& source_;
    std::string_view text_;
    std::vector<Found> gap_;
    std::optional<bool> docs_follow_;
};

} // namespace quote::ocaml::detail::lexical
