// Runs of nodes, with their separators and their comments.
#pragma once

#include <utility>

#include "quote/detail/ocaml/print/comment.hpp"
#include "quote/detail/ocaml/print/node.hpp"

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
void Printer::semicolon_list(const Parent& parent, const Run& run, Spacing spacing, Context whole,
                             std::string_view ellipsis) {
    for (const auto& element : run) {
        if (!is_first_of(run, element)) out_.space();
        comments_before(element, spacing);
        uncommented_child(parent, element, whole);
        is_last_of(run, element) && ellipsis.empty() ? out_.if_broken(";") : text(";");
        comments_after(element, spacing);
    }
    if (ellipsis.empty()) return;
    out_.space();
    text(ellipsis);
}

/// `{ a; b }`, or with a line for each brace and element.
template <class Contents>
void Printer::bracketed(std::string_view opener, std::string_view closer, Contents contents,
                        int indent) {
    out_.open(Breaks::together, indent + 2);
    text(opener);
    out_.space();
    contents();
    out_.space(-2);
    text(closer);
    out_.close();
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

/// `let a and b`. Each element writes its own keyword, inside its box, by calling `heading`.
template <class Parent, class Run>
void Printer::joined(const Parent& parent, const Run& run, Heading first, Spacing spacing) {
    for (const auto& element : run) {
        heading_ = first;
        if (!is_first_of(run, element)) {
            const bool parts = spacing == Spacing::items && !share_doc((&element)[-1], element);
            parts ? out_.blank_line() : out_.newline();
            heading_.keyword = "and";
        }
        comments_before(element, spacing);
        child(parent, element, delimited);
        comments_after(element, spacing);
    }
}

/// Writes the words that the parent left for this declaration. One that stands alone has none.
inline Heading Printer::heading() {
    const Heading given = std::exchange(heading_, {});
    if (given.keyword.empty()) return given;
    keyword(given.keyword);
    if (given.keyword != "and") text(given.flag);
    text(" ");
    return given;
}

} // namespace quote::ocaml::detail
