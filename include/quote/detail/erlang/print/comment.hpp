#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

inline bool has_comment_before(const Ref& node) {
    return !node.comments().empty() && !Comment(node.comments().front()).follows();
}

/// One line of a comment, without what an editor would hide or Erlang would refuse.
inline std::string visible_line(std::string_view line) {
    std::string shown;
    for (std::size_t at = 0; at < line.size();) {
        const CodePoint c = decode_utf8(line, at);
        if (c.size != 0 && (is_printable(c.value) || c.value == '\t')) {
            shown += line.substr(at, c.size);
        } else {
            shown += c.size == 1 ? " " : "\uFFFD";
        }
        at += std::max(c.size, 1U);
    }
    return shown.erase(shown.find_last_not_of(" \t") + 1);
}

/// Without a line end.
inline void Printer::comment(const Ref& node) {
    const Comment note(node);
    if (note.style() == Comment::Style::source) return out_.trailer(visible_line(note.text()));
    const bool is_doc = note.style() == Comment::Style::doc;
    std::string_view rest = note.text();
    while (rest.ends_with('\n')) rest.remove_suffix(1);
    for (bool is_first = true;; is_first = false) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        const std::string_view lead = note.place() == Comment::Place::beside ? "% " : "%% ";
        // EDoc would read an `@` at the start of a line as one of its own tags.
        const bool hides_tag = is_doc && !is_first && trim(line).starts_with('@');
        const std::string_view tag = is_doc && is_first ? "@doc " : "";
        out_.trailer(visible_line(hides_tag ? formatted("{}@{}", lead, trim(line))
                                            : formatted("{}{}{}", lead, tag, line)));
        if (line.size() == rest.size()) return;
        rest.remove_prefix(line.size() + 1);
        out_.newline();
    }
}

inline void Printer::comments_before(const Ref& node) {
    if (follows_lines_) return;
    for (const Ref& own : node.comments()) {
        if (Comment(own).follows()) continue;
        comment(own);
        Comment(own).place() == Comment::Place::apart ? out_.blank_line() : out_.newline();
    }
}

inline void Printer::comments_after(const Ref& node) {
    if (follows_lines_) return;
    for (const Ref& own : node.comments()) {
        if (Comment(own).follows()) waiting_.push_back(own);
    }
}

/// Only a break may follow this.
inline void Printer::flush_comments() {
    for (const Ref& own : waiting_) {
        const bool is_beside =
            &own == waiting_.data() && Comment(own).place() == Comment::Place::beside;
        is_beside ? out_.trailer(" ") : out_.newline();
        comment(own);
    }
    waiting_.clear();
    out_.end_line_soon();
}

} // namespace quote::erlang::detail::printing
