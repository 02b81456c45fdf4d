// Sequences, local definitions, conditionals and loops.
#pragma once

#include "quote/detail/ocaml/attributes.hpp"
#include "quote/detail/ocaml/print/list.hpp"
#include "quote/detail/ocaml/print/shape.hpp"

namespace quote::ocaml::detail {

/// After a `;` or an `in`.
template <class Node>
void Printer::next_statement(const Node& it, const Expr& rest, Context whole) {
    out_.newline();
    tail_child(it, rest, whole, level::sequence);
}

inline void Printer::print(const Sequence& it, Position at) {
    open_chain(at, level::sequence, Breaks::together);
    if (!it.first.comments().empty()) comments_.claim(it.first, CommentLedger::Claim::following);
    child(it, it.first, at, {.parenthesized = is_open_ended(it.first)});
    text(";");
    comments_after(it.first, Spacing::code);
    next_statement(it, it.rest, at);
}

// Local definitions

inline void Printer::open_let(Position at) {
    open_chain(at, level::sequence, Breaks::together);
    out_.align(Breaks::together, 0);
}

inline void Printer::close_with_in(int indent) {
    out_.space(indent);
    text("in");
    out_.close();
}

/// `let a and b in`. The last binding shares its box with the `in`.
template <class Node>
void Printer::local_bindings(const Node& it) {
    out_.align(Breaks::together, 0);
    for (const auto& each : it.bindings) {
        const bool is_first = is_first_of(it.bindings, each);
        if (!is_first) out_.space();
        if constexpr (!Among<Node, LetOperator>) {
            heading_ = {is_first ? "let" : "and", it.recursive ? " rec" : ""};
        }
        comments_before(each, Spacing::code);
        out_.align(Breaks::together, 2);
        child(it, each, delimited, {Stance::docked});
        comments_after(each, Spacing::code);
        is_last_of(it.bindings, each) ? close_with_in(-2) : out_.close();
    }
    out_.close();
}

inline void Printer::print(const Let& it, Position at) {
    open_chain(at, level::sequence, Breaks::together);
    local_bindings(it);
    next_statement(it, it.body, at);
}

inline void Printer::print(const LetOperator& it, Position at) {
    open_chain(at, level::sequence, Breaks::together);
    local_bindings(it);
    next_statement(it, it.body, at);
}

/// Of two keywords, a decoration follows the second, and since 5.5 the first.
inline Heading Printer::local_heading(std::string_view both) const {
    if (options_.version < Version{5, 5}) return {both};
    return {both.substr(0, both.find(' ')), both.substr(both.find(' '))};
}

inline void Printer::local_keywords(std::string_view both) {
    heading_ = local_heading(both);
    heading();
}

inline void Printer::print(const LetModule& it, Position at) {
    open_let(at);
    heading_ = local_heading("let module");
    undirected_child(it, it.binding, at);
    const auto* definition = node_cast<ModuleDefinition>(it.binding);
    if (definition != nullptr && starts_with_block(definition->module)) {
        text(" in");
        out_.close();
    } else {
        close_with_in(0);
    }
    next_statement(it, it.body, at);
}

inline void Printer::print(const LetException& it, Position at) {
    open_let(at);
    local_keywords("let exception");
    child(it, it.constructor, at);
    close_with_in(0);
    next_statement(it, it.body, at);
}

inline void Printer::print(const LetOpen& it, Position at) {
    open_let(at);
    local_keywords(it.overrides ? "let open!" : "let open");
    child(it, it.module, at);
    close_with_in(0);
    next_statement(it, it.body, at);
}

inline void Printer::print(const LocalItem& it, Position at) {
    check_release();
    open_let(at);
    const Ref& item = it.item.front();
    const bool is_older = options_.version < Version{5, 5};
    is_older ? text("let") : keyword("let");
    text(" ");
    Position inside{delimited, Sort::str_item};
    inside.takes_directive = false;
    const auto* modules = node_cast<ModuleItem>(item);
    const bool is_old_form = is_any<Open>(item) || (modules != nullptr && !modules->recursive);
    if (is_old_form && !is_older && !item.holds_comments()) {
        // Every release reads `let open[@a] M in`, and only 5.5 reads `let open M [@@a] in`.
        Attributes own;
        const Ref bare = change_attributes(item, Side::leading, [&](const Ref& attributes) {
            own = trust(attributes);
            return Ref();
        });
        decoration_.attributes = &own;
        write<Sort::declaration>(bare, inside);
        current_ = &item;
    } else {
        comments_before(item, Spacing::items);
        write<Sort::declaration>(item, inside);
        comments_after(item, Spacing::items);
        if (!item.comments().empty()) out_.end_line_soon();
    }
    close_with_in(0);
    next_statement(it, it.body, at);
}

/// The opening one ends its line, if the box that is open breaks.
inline void Printer::parenthesized_below(const Expr& body) {
    text(" (");
    out_.cut();
    write<Sort::expr>(body, {delimited});
    text(")");
}

// Conditionals

/// An `else if` finds three boxes open: those of the chain, of its branch and of its condition.
inline void Printer::print(const If& it, Position at) {
    if (at.chain != level::else_keyword) {
        open_chain(at, level::else_keyword, Breaks::together);
        out_.align(Breaks::as_needed, 2);
        out_.align(Breaks::together, 2);
    }
    keyword("if");
    out_.space();
    child(it, it.condition, at);
    out_.space(-2);
    text("then");
    out_.close();
    if (ends_with_sequence(it.consequence) ||
        needs_parentheses(it, it.consequence, at, options_.version)) {
        parenthesized_below(it.consequence);
    } else {
        out_.space();
        child(it, it.consequence, at);
    }
    out_.close();
    if (it.alternative) else_branch(it, at);
}

inline void Printer::else_branch(const If& it, Position at) {
    const bool is_enclosed = needs_parentheses(it, it.alternative, at, options_.version);
    out_.space();
    out_.align(Breaks::as_needed, 2);
    if (link_in<If>(it.alternative) != nullptr && it.alternative.comments().empty() &&
        !is_enclosed) {
        out_.align(Breaks::together, 2);
        text("else ");
        return tail_child(it, it.alternative, at, level::else_keyword);
    }
    close_later();
    text("else");
    if (is_enclosed) return parenthesized_below(it.alternative);
    out_.space();
    tail_child(it, it.alternative, at);
}

// Loops

/// It closes the boxes of the head and the whole.
template <class Loop>
void Printer::loop_body(const Loop& it, Context whole) {
    out_.space(-2);
    text("do");
    out_.close();
    out_.newline();
    Position inside = position_of(it, it.body, whole);
    inside.chain = level::sequence;
    write<Sort::expr>(it.body, inside);
    out_.newline(-2);
    text("done");
    out_.close();
}

inline void Printer::print(const While& it, Position at) {
    out_.align(Breaks::together, 2);
    out_.align(Breaks::together, 2);
    keyword("while");
    out_.space();
    child(it, it.condition, at);
    loop_body(it, at);
}

inline void Printer::print(const For& it, Position at) {
    out_.align(Breaks::together, 2);
    out_.align(Breaks::together, 2);
    keyword("for");
    out_.space();
    out_.align(Breaks::as_needed, 0);
    child(it, it.counter, at);
    child_after(" =", it, it.first, at);
    out_.space();
    text(it.upward ? "to " : "downto ");
    child(it, it.last, at);
    out_.close();
    loop_body(it, at);
}

} // namespace quote::ocaml::detail
