// Runs of nodes, with their separators and their comments.
#pragma once

#include <utility>

#include "quote/detail/ocaml/print/comment.hpp"
#include "quote/detail/ocaml/print/node.hpp"
#include "quote/detail/ocaml/print/shape.hpp"

namespace quote::ocaml::detail {

/// With `separator` and then a break between the elements.
template <class Run, class Each>
void Printer::separated(const Run& run, std::string_view separator, Each each) {
    bool is_first = true;
    for (const auto& element : run) {
        if (!std::exchange(is_first, false)) {
            text(separator);
            out_.space();
        }
        each(element);
    }
}

/// In the box that is open, each on its own line if that box is broken. An `ellipsis` stands for
/// further elements, as in `{ a; _ }`.
template <class Parent, class Run>
void Printer::semicolon_list(const Parent& parent, const Run& run, Spacing spacing,
                             std::string_view ellipsis) {
    for (const auto& element : run) {
        if (!is_first_of(run, element)) out_.space();
        comments_before(element, spacing);
        const bool is_last = is_last_of(run, element) && ellipsis.empty();
        const Terminator ending = is_last ? Terminator::semicolon_if_broken : Terminator::semicolon;
        const auto* field = node_cast<FieldDecl>(element);
        // Right before the semicolon, a comment of its type or attributes would document it.
        const bool ends_itself =
            field != nullptr && field->attributes && !field->type.ref().holds_comments() &&
            all_are(field->attributes, [](const Ref& it) { return !it.holds_comments(); });
        if (ends_itself) terminator_ = ending;
        child(parent, element, delimited);
        if (!ends_itself) terminator_ = ending;
        terminate();
        comments_after(element, spacing);
    }
    if (ellipsis.empty()) return;
    out_.space();
    text(ellipsis);
    out_.if_broken(";");
}

inline void Printer::terminate() {
    switch (std::exchange(terminator_, Terminator::none)) {
        case Terminator::none: return;
        case Terminator::semicolon: return text(";");
        case Terminator::semicolon_if_broken: return out_.if_broken(";");
    }
}

/// `{ a; b }`, or with a line for each brace.
template <class Contents>
void Printer::bracketed(std::string_view opener, std::string_view closer, Position at,
                        Contents contents) {
    if (!at.is_docked()) out_.align(Breaks::together, 2 - at.lead);
    text(opener);
    out_.space();
    contents();
    out_.space(-2);
    text(closer);
    if (!at.is_docked()) out_.close();
}

/// Of a list or an array. Between brackets on lines of their own, they may still share one.
template <class Node>
void Printer::elements(std::string_view opener, const Node& it, std::string_view closer,
                       Position at) {
    if (!it.elements) {
        text(opener);
        return text(closer);
    }
    bracketed(opener, closer, at, [&] {
        const bool are_several = it.elements.size() > 1;
        if (are_several) out_.align(Breaks::together, 0);
        for (const auto& each : it.elements) {
            if (!is_first_of(it.elements, each)) out_.space();
            comments_before(each, Spacing::code);
            const bool looks_open = Among<Node, ListExpr, ArrayExpr>
                                        ? is_open_ended<If>(each)
                                        : is_any<TuplePatt, LabelledTuplePatt, Or, Alias>(each);
            child(it, each, delimited, {.parenthesized = looks_open});
            if (is_last_of(it.elements, each)) {
                if (are_several) out_.close();
                out_.if_broken(";");
            } else {
                text(";");
            }
            comments_after(each, Spacing::code);
        }
    });
}

/// `| a | b` in the box that is open, without the first bar if all fit on one line.
template <class Parent, class Run>
void Printer::barred(const Parent& parent, const Run& run, Spacing spacing, Context whole) {
    for (const auto& element : run) {
        out_.space();
        comments_before(element, spacing);
        is_first_of(run, element) ? out_.if_broken("| ") : text("| ");
        child(parent, element, whole);
        comments_after(element, spacing);
    }
}

/// The items `let a and b`. Each element writes its own keyword, inside its box, by calling
/// `heading`.
template <class Parent, class Run>
void Printer::joined(const Parent& parent, const Run& run, Heading first) {
    for (const auto& element : run) {
        heading_ = first;
        if (!is_first_of(run, element)) {
            const Ref& previous = (&element)[-1];
            if (element.comments().empty() && previous.comments().empty()) {
                out_.paragraph();
            } else {
                share_doc(previous, element) ? out_.newline() : out_.blank_line();
            }
            heading_.keyword = "and";
        }
        comments_before(element, Spacing::items);
        child(parent, element, delimited);
        comments_after(element, Spacing::items);
    }
}

/// Writes the words that the parent left for this declaration. One that stands alone has none.
inline Heading Printer::heading() {
    const Heading given = std::exchange(heading_, {});
    if (given.keyword.empty()) return given;
    keyword(given.keyword);
    if (given.keyword != "and") text(given.flag);
    text(" ");
    for (const Ref& doc : std::exchange(docs_after_heading_, {})) {
        comment(doc, Reading::doc);
        out_.blank_line();
    }
    return given;
}

} // namespace quote::ocaml::detail
