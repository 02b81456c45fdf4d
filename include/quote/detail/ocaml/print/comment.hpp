#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/print/lines.hpp"
#include "quote/detail/ocaml/print/printer.hpp"
#include "quote/ocaml/lexical.hpp"

namespace quote::ocaml::detail {

/// The lexer reads strings and characters inside comments too, so quotes stay only if they pair
/// up however it reads them.
inline bool quotes_pair_up(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = text.find('"'); at != lexical::npos;
         at = text.find('"', at + 1), ++count) {
        const char before = at > 0 ? text[at - 1] : ' ';
        if (before == '\\' || before == '\'') return false;
    }
    return count % 2 == 0;
}

/// `text`, with a space in whatever would open or close a comment or a quoted string.
inline std::string safe_comment_text(std::string_view text) {
    const bool keeps_quotes = quotes_pair_up(text);
    std::string safe;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const char next = byte_at(text, at + 1);
        if (c == '\r' && next == '\n') continue;
        if (c == '"' && !keeps_quotes) {
            safe += "''";
            continue;
        }
        safe += c == '\r' ? '\n' : c;
        const bool opens_string =
            c == '{' && (next == '%' || lexical::quoted_opening(text, at).contents != 0);
        if (opens_string || (c == '(' && next == '*') || (c == '*' && next == ')')) safe += ' ';
    }
    return safe;
}

/// How many spaces to drop from each later line of a comment, so that they move with its first.
/// A doc comment's text is part of the compiler's tree, so that stays as it is.
inline std::optional<std::size_t> margin_of(const Ref& node) {
    const std::string_view all = Comment(node).text();
    if (all.find('\n') == lexical::npos || all.starts_with("(**") || node.span().source == nullptr)
        return std::nullopt;
    const std::size_t margin = node.location().position().column - 1;
    for (std::size_t at = all.find('\n'); at != lexical::npos; at = all.find('\n', at + 1)) {
        const std::size_t first = all.find_first_not_of(' ', at + 1);
        if (all[first] != '\n' && first - at - 1 < margin) return std::nullopt;
    }
    return margin;
}

inline void Printer::moved_comment(const Ref& node) {
    std::string_view rest = Comment(node).text();
    const std::optional<std::size_t> margin = margin_of(node);
    if (!margin) return out_.verbatim(rest);
    out_.align(Breaks::together, 0);
    for (std::size_t end = 0; (end = rest.find('\n')) != lexical::npos;) {
        out_.verbatim(rest.substr(0, end));
        rest.remove_prefix(end + 1);
        if (rest[rest.find_first_not_of(' ')] == '\n') {
            out_.verbatim("\n");
            rest.remove_prefix(rest.find('\n'));
        } else {
            out_.newline();
            rest.remove_prefix(*margin);
        }
    }
    out_.verbatim(rest);
    out_.close();
}

inline void Printer::comment(const Ref& node, Spacing spacing, bool ends_line) {
    const Comment it(node);
    const auto write = [&](std::string_view piece) {
        ends_line ? out_.trailer(piece) : out_.verbatim(piece);
    };
    if (ends_line) write(" ");
    if (it.style() == Comment::Style::source)
        return ends_line ? write(it.text()) : moved_comment(node);

    const std::string_view opener =
        it.style() == Comment::Style::doc && spacing != Spacing::code ? "(** " : "(* ";
    const std::string safe = safe_comment_text(it.text());
    out_.align(Breaks::together, static_cast<int>(opener.size()));
    write(opener);
    std::string_view rest = trim(safe);
    for (std::size_t end = 0; (end = rest.find('\n')) != lexical::npos;) {
        write(rest.substr(0, rest.find_last_not_of(" \t\n", end) + 1));
        const std::size_t next = rest.rfind('\n', rest.find_first_not_of(" \t\n", end));
        next > end ? out_.blank_line() : out_.newline();
        rest.remove_prefix(next + 1);
    }
    write(rest);
    write(" *)");
    out_.close();
}

/// The compiler gives a constructor or a field only the doc comment that follows it.
inline Comment::Place place_of(const Ref& node, Spacing spacing) {
    const Comment it(node);
    const bool moves = spacing == Spacing::declarations && it.style() == Comment::Style::doc;
    return moves ? Comment::Place::beside : it.place();
}

/// How many lines `Printer::comment` gives it.
inline std::size_t height_of(const Comment& comment) {
    const bool is_source = comment.style() == Comment::Style::source;
    const std::string text =
        is_source ? std::string(comment.text()) : safe_comment_text(comment.text());
    std::size_t height = 1;
    std::size_t line_ends_in_a_row = 0;
    for (const char c : trim(text)) {
        if (c == '\n' && (++line_ends_in_a_row <= 2 || is_source)) ++height;
        if (c != '\n' && c != ' ' && c != '\t') line_ends_in_a_row = 0;
    }
    return height;
}

/// The comments that stand right above `node`, with no blank line below any.
inline std::span<const Ref> comments_above(const Ref& node, Spacing spacing) {
    const auto all = node.comments();
    std::size_t first = 0;
    std::size_t end = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Comment::Place place = place_of(all[i], spacing);
        if (place == Comment::Place::apart) first = i + 1;
        if (place <= Comment::Place::before) end = i + 1;
    }
    return all.subspan(first, end - first);
}

inline void Printer::comments_before(const Ref& node, Spacing spacing) {
    const bool directs = options_.line_directives && node.span().source != nullptr;
    const auto above = directs ? comments_above(node, spacing) : std::span<const Ref>();
    for (const Ref& each : node.comments()) {
        const Comment::Place place = place_of(each, spacing);
        if (place > Comment::Place::before) continue;
        // Below a doc comment, a directive would part it from its item as a blank line does.
        if (&each == above.data()) {
            std::size_t line = node.location().line();
            for (const Ref& one : above) line -= std::min(line, height_of(Comment(one)));
            out_.direct(node.location().source, line, line_directive);
        }
        comment(each, spacing, false);
        const bool stands_apart = spacing == Spacing::items && place == Comment::Place::apart;
        stands_apart ? out_.blank_line() : out_.newline();
    }
}

inline void Printer::comments_after(const Ref& node, Spacing spacing) {
    for (const Ref& each : node.comments()) {
        const Comment::Place place = place_of(each, spacing);
        if (place <= Comment::Place::before) continue;
        if (place == Comment::Place::below && spacing == Spacing::items) {
            out_.blank_line();
        } else if (place != Comment::Place::beside) {
            out_.newline();
        }
        comment(each, spacing, place == Comment::Place::beside);
        if (spacing != Spacing::items) out_.end_line_soon();
    }
}

} // namespace quote::ocaml::detail
