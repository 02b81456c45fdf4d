// The text of one comment.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "quote/detail/ocaml/docs.hpp"
#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/print/printer.hpp"
#include "quote/ocaml/lexical.hpp"

namespace quote::ocaml::detail {

/// The lexer reads strings and characters inside comments too, so quotes stay only if they pair
/// up however it reads them. It checks `\u{...}` there as well.
inline bool quotes_pair_up(std::string_view text) {
    if (text.find("\\u{") != lexical::npos) return false;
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

/// `(** a *)` as `(* a *)`. One that a person wrote in a file keeps its star: `(* * a *)`.
inline std::string undocumenting(const Comment& comment) {
    const std::string_view rest = comment.text().substr(3);
    const bool keeps_star = comment.style() == Comment::Style::stray;
    return formatted("{}{}", keeps_star ? "(* *" : "(*", rest == ")" ? " *)" : rest);
}

inline void Printer::written_comment(const Ref& node, Reading reading, bool ends_line) {
    const Comment it(node);
    const bool is_demoted =
        it.style() == Comment::Style::stray || (it.is_doc() && reading == Reading::plain);
    const std::string demoted = is_demoted && looks_like_doc(it.text()) ? undocumenting(it) : "";
    std::string_view rest = demoted.empty() ? it.text() : demoted;
    if (ends_line) return out_.trailer(rest);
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

/// Calls `write` with each line of a text, and `between` with whether a blank line parts two.
template <class Write, class Between>
void each_line(std::string_view rest, Write write, Between between) {
    for (std::size_t end = 0; (end = rest.find('\n')) != lexical::npos;) {
        write(rest.substr(0, rest.find_last_not_of(" \t\n", end) + 1));
        const std::size_t next = rest.rfind('\n', rest.find_first_not_of(" \t\n", end));
        between(next > end);
        rest.remove_prefix(next + 1);
    }
    write(rest);
}

/// One that `ends_line` takes no room, and so breaks nothing.
inline void Printer::comment(const Ref& node, Reading reading, bool ends_line) {
    const Comment it(node);
    if (it.has_delimiters()) return written_comment(node, reading, ends_line);
    const auto write = [&](std::string_view piece) {
        ends_line ? out_.trailer(piece) : out_.verbatim(piece);
    };
    const std::string_view opener = it.is_doc() && reading == Reading::doc ? "(** " : "(* ";
    const std::string safe = safe_comment_text(it.text());
    out_.align(Breaks::together, static_cast<int>(opener.size()));
    write(opener);
    each_line(trim(safe), write, [&](bool parts) { parts ? out_.blank_line() : out_.newline(); });
    write(" *)");
    out_.close();
}

/// The first space of `line` at which it may be broken. At the start of a line, odoc reads `-` and
/// `+` as bullets and `@` as a tag.
inline std::size_t first_break_in(std::string_view line) {
    for (std::size_t at = line.find(' ', line.find_first_not_of(' ')); at != lexical::npos;
         at = line.find(' ', at + 1)) {
        const char next = byte_at(line, at + 1);
        if (line[at - 1] != ' ' && next != ' ' && next != '-' && next != '+' && next != '@') {
            return at;
        }
    }
    return lexical::npos;
}

/// Blocks of code and of verbatim text keep their lines.
inline void Printer::wrapped_doc(std::string_view contents) {
    const std::string safe = safe_comment_text(contents);
    bool is_in_block = false;
    const auto fill = [&](std::string_view line) {
        const auto has = [&](std::string_view mark) { return line.find(mark) != lexical::npos; };
        is_in_block = is_in_block || has("{[") || has("{v") || has("{@");
        const bool keeps_line = is_in_block;
        if (has("]}") || has("v}")) is_in_block = false;
        for (std::size_t at = 0; !keeps_line && (at = first_break_in(line)) != lexical::npos;) {
            out_.verbatim(line.substr(0, at));
            out_.space();
            line.remove_prefix(at + 1);
        }
        out_.verbatim(line);
    };
    out_.align(Breaks::as_needed, 4);
    text("(** ");
    each_line(trim(safe), fill, [&](bool parts) { parts ? out_.blank_line() : out_.newline(); });
    text(" *)");
    out_.close();
}

/// How many lines `Printer::comment` gives it.
inline std::size_t height_of(const Comment& comment) {
    const bool is_source = comment.has_delimiters();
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

} // namespace quote::ocaml::detail
