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

/// `line` as EDoc must be given it to show it. Outside a `@doc`, EDoc looks only for tags.
inline std::string edoc_line(std::string_view line, bool is_in_doc) {
    const std::size_t first = line.find_first_not_of(" \t");
    std::string safe;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        const std::string_view before = line.substr(0, at);
        const std::string_view rest = line.substr(at + 1);
        const bool opens_link = c == '[' && (rest.starts_with("http") || rest.starts_with("ftp:") ||
                                             rest.starts_with("file:"));
        const bool is_in_macro = before.ends_with('{') || rest.starts_with('@') ||
                                 rest.starts_with('{') || rest.starts_with('}');
        if (c == '@' && at == first && !is_in_macro) {
            safe += "@@";
        } else if (!is_in_doc) {
            safe += c;
        } else if (c == '<' || c == '&') {
            safe += c == '<' ? "&lt;" : "&amp;";
        } else if (c == '`' || opens_link || (c == '@' && is_in_macro) ||
                   (c == '=' && at == first) || (c == '>' && before.ends_with("]]"))) {
            safe += formatted("&#{};", int{c});
        } else {
            safe += c;
        }
    }
    return safe;
}

/// Without a line end. EDoc refuses a second `@doc` for one function, so that one has no tag.
inline void Printer::comment(const Ref& node, bool may_document) {
    const Comment note(node);
    if (note.has_delimiters()) {
        if (may_document && note.text().find("@doc") != std::string_view::npos) has_doc_ = true;
        return out_.trailer(trim(note.text()));
    }
    const bool is_tagged = may_document && note.is_doc() && !std::exchange(has_doc_, true);
    const bool is_in_doc = may_document && has_doc_;
    std::string_view rest = note.text();
    while (rest.ends_with('\n')) rest.remove_suffix(1);
    for (bool is_first = true;; is_first = false) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        const std::string_view lead = note.place() == Comment::Place::beside ? "% " : "%% ";
        // A plain comment may hold tags on purpose.
        const bool has_tags = !note.is_doc() && (!is_in_doc || trim(line).starts_with('@'));
        const std::string shown = visible_line(line);
        out_.trailer(visible_line(formatted("{}{}{}", lead, is_tagged && is_first ? "@doc " : "",
                                            has_tags ? shown : edoc_line(shown, is_in_doc))));
        if (line.size() == rest.size()) return;
        rest.remove_prefix(line.size() + 1);
        out_.newline();
    }
}

/// False for one that comes with the text that is kept of its file.
inline bool Printer::shows(const Ref& comment) const {
    return keeper_ == nullptr || keeper_->shows(comment);
}

inline void Printer::lone_comment(const Ref& node) { comment(node, true); }

/// EDoc documents these, and gives the next of them a `@doc` that stands before any other form.
inline bool ends_documentation(const Ref& form) {
    return is_any<Function>(form) || attribute_name(form) == "module";
}

inline void Printer::leading_comments(const Ref& node) {
    const auto* spec = node_cast<Spec>(node);
    const auto* function = here_.node != nullptr ? node_cast<Function>(*here_.node) : nullptr;
    const bool starts_function = function != nullptr && &node == &function->clauses.front().ref();
    const bool may_document = ends_documentation(node) || starts_function ||
                              (spec != nullptr && spec->keyword.chars() == "spec");
    for (const Ref& own : node.comments()) {
        if (Comment(own).follows() || !shows(own)) continue;
        // Where lines follow the source there is none to spare, so it waits for the form's end.
        if (follows_lines_) {
            waiting_.push_back(own);
            continue;
        }
        if (!waiting_.empty()) flush_comments();
        out_.fresh_line();
        comment(own, may_document);
        Comment(own).stands_apart() ? out_.blank_line() : out_.newline();
    }
}

// `print` writes a node's comments, unless its parent does by these two.

inline void Printer::comments_before(const Ref& node) {
    if (node.comments().empty()) return;
    comments_.claim(node, CommentLedger::Claim::all);
    leading_comments(node);
}

inline void Printer::comments_after(const Ref& node) {
    if (has_doc_ && ends_documentation(node)) has_doc_ = false;
    for (const Ref& own : node.comments()) {
        if (Comment(own).follows() && shows(own)) waiting_.push_back(own);
    }
}

inline void Printer::open_comments(const Ref& node) {
    if (comments_.enter(node) == CommentLedger::Claim::none) leading_comments(node);
}

inline void Printer::close_comments() {
    const CommentLedger::Leaving left = comments_.leave();
    for (const Ref* each : left.missed) {
        if (shows(*each)) waiting_.push_back(*each);
    }
    if (left.claim == CommentLedger::Claim::none) comments_after(left.node);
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
