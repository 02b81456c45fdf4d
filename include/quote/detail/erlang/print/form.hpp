#pragma once

#include <algorithm>
#include <string>

#include "quote/detail/erlang/print/comment.hpp"
#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

inline void Printer::write(const Function& it) {
    clauses(it.clauses);
    text(".");
}

/// Whether it can stand between triple quotes, where nothing is escaped.
inline bool is_legible(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint c = decode_utf8(text, at);
        if (c.size == 0 || !(is_printable(c.value) || c.value == '\n' || c.value == '\t'))
            return false;
        at += c.size;
    }
    return true;
}

/// Writes a string of several lines as those lines, if it is one and this release can.
inline bool Printer::triple_quoted(const Ref& value) {
    const auto* string = node_cast<String>(value);
    if (string == nullptr || options_.version.otp < 27 || follows_lines_ ||
        value.holds_comments()) {
        return false;
    }
    const std::string_view lines = string->value.chars();
    if (lines.find('\n') == std::string_view::npos || !is_legible(lines)) return false;
    std::size_t longest = 0;
    std::size_t in_a_row = 0;
    for (const char c : lines) longest = std::max(longest, in_a_row = c == '"' ? in_a_row + 1 : 0);
    const std::string quotes(std::max<std::size_t>(longest + 1, 3), '"');
    out_.verbatim(formatted("{}\n{}\n{}", quotes, lines, quotes));
    return true;
}

inline void Printer::write(const Attribute& it) {
    const std::string_view word = it.name.chars();
    text("-");
    is_one_of(word, "if", "else") ? text(word) : name(it.name);
    if (is_one_of(word, "doc", "moduledoc") && is_any<String, Map, Atom, MacroUse>(it.arguments)) {
        text(" ");
        if (!triple_quoted(it.arguments)) print(it.arguments);
    } else if (it.arguments) {
        enclosed("(", it.arguments, ")", Packing::call);
    }
    text(".");
}

inline void Printer::write(const RecordDefinition& it) {
    text(it.native ? "-record #" : "-record(");
    name(it.name);
    it.native ? enclosed("{", it.fields, "}") : enclosed(", {", it.fields, "})");
    text(".");
}

inline void Printer::keyword(const Symbol& word) {
    text("-");
    text(word.chars());
    text(" ");
}

inline void Printer::write(const TypeDefinition& it) {
    keyword(it.keyword);
    name(it.name);
    enclosed("(", it.parameters, ")");
    value_after(" ::", it.type);
    text(".");
}

inline void Printer::write(const Spec& it) {
    keyword(it.keyword);
    if (it.module) {
        name(it.module);
        text(":");
    }
    name(it.name);
    const bool goes_below = it.signatures.size() != 1 || has_comment_before(it.signatures);
    if (goes_below) {
        open(Breaks::together);
        newline();
    }
    separated(it.signatures, ";");
    if (goes_below) close();
    text(".");
}

/// Whether two forms belong together, with no blank line between them.
inline bool go_together(const Ref& first, const Ref& second) {
    const std::string_view before = attribute_name(first);
    const std::string_view after = attribute_name(second);
    if (is_one_of(before, "doc", "if", "ifdef", "ifndef", "elif", "else") ||
        is_one_of(after, "elif", "else", "endif")) {
        return true;
    }
    if (const auto* spec = node_cast<Spec>(first)) {
        return is_any<Function>(second) && spec->keyword.chars() == "spec";
    }
    if (has_comment_before(second)) return false;
    if (is_any<Define>(first)) return is_any<Define>(second);
    if (before == "module") {
        return is_one_of(after, "feature", "moduledoc", "behaviour", "behavior");
    }
    return !before.empty() && !after.empty() && before != "endif" &&
           !is_one_of(after, "doc", "if", "ifdef", "ifndef") &&
           before.starts_with("export") == after.starts_with("export");
}

/// Before OTP 27 a module must ask for `maybe`.
inline void Printer::note_features(const Ref& form) {
    const std::string_view word = attribute_name(form);
    if (word == "module") lacks_maybe_ = options_.version.otp < 27;
    if (word != "feature") return;
    const Exprs& arguments = fields_of<Attribute>(form).arguments;
    if (is_atom(arguments[0], "maybe_expr")) lacks_maybe_ = is_atom(arguments[1], "disable");
}

inline bool is_plain_file_attribute(const Ref& form) {
    if (attribute_name(form) != "file") return false;
    const Exprs& arguments = fields_of<Attribute>(form).arguments;
    return is_any<String>(arguments[0]) && is_any<Integer>(arguments[1]);
}

inline void Printer::forms(std::span<const Ref> run) {
    for (const Ref& node : run) {
        if (node.kind() == kinds::comment) {
            lone_comment(node);
            out_.newline();
            continue;
        }
        if (options_.line_directives && is_plain_file_attribute(node)) {
            follow_file_attribute(node);
            continue;
        }
        if (&node != run.data() && !go_together((&node)[-1], node)) out_.newline();
        comments_before(node);
        if (options_.line_directives) direct(node);
        print(node);
        follows_lines_ = false;
        comments_after(node);
        newline();
        note_features(node);
    }
}

} // namespace quote::erlang::detail::printing
