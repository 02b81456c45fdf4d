// Sequences, local definitions, conditionals and loops.
#pragma once

#include "quote/detail/ocaml/print/list.hpp"
#include "quote/detail/ocaml/print/shape.hpp"

namespace quote::ocaml::detail {

/// After a `;` or an `in`.
template <class Node>
void Printer::next_statement(const Node& it, const Expr& rest, Context whole, bool forces_line) {
    forces_line ? out_.newline() : out_.space();
    tail_child(it, rest, whole, level::sequence);
}

inline void Printer::print(const Sequence& it, Position at) {
    open_chain(at, level::sequence, Breaks::together);
    if (!it.first.comments().empty()) comments_.claim(it.first, CommentLedger::Claim::following);
    child(it, it.first, at);
    text(";");
    comments_after(it.first, Spacing::code);
    next_statement(it, it.rest, at, it.rest.is<Sequence>());
}

// Local definitions

inline void Printer::open_let(Position at) {
    open_chain(at, level::sequence, Breaks::together);
    out_.align(Breaks::together, 0);
}

template <class Node>
void Printer::let_body(const Node& it, Context whole, bool hugs_in) {
    hugs_in ? out_.hug() : out_.space();
    text("in");
    out_.close();
    const bool goes_on = is_any<Let, LetOperator, LetModule, LetOpen, Sequence>(it.body);
    next_statement(it, it.body, whole, goes_on);
}

inline void Printer::print(const Let& it, Position at) {
    open_let(at);
    joined(it, it.bindings, {"let", it.recursive ? " rec" : ""}, Spacing::code);
    let_body(it, at, hugs(fields_of<ValueBinding>(it.bindings.back()).value));
}

inline void Printer::print(const LetOperator& it, Position at) {
    open_let(at);
    for (const auto& each : it.bindings) {
        if (!is_first_of(it.bindings, each)) out_.newline();
        child(it, each, at);
    }
    let_body(it, at);
}

inline void Printer::print(const LetModule& it, Position at) {
    open_let(at);
    heading_ = {"let module"};
    undirected_child(it, it.binding, at);
    let_body(it, at);
}

inline void Printer::print(const LetException& it, Position at) {
    open_let(at);
    keyword("let exception");
    text(" ");
    child(it, it.constructor, at);
    let_body(it, at);
}

inline void Printer::print(const LetOpen& it, Position at) {
    open_let(at);
    keyword(it.overrides ? "let open!" : "let open");
    text(" ");
    child(it, it.module, at);
    let_body(it, at);
}

/// Where a Sequence would need parentheses, after `then` or `else`, it gets these instead.
inline void Printer::begin_end(const Expr& body) {
    text(" begin");
    out_.open(Breaks::together, 2);
    out_.newline();
    write<Sort::expr>(body, {delimited, Sort::expr, level::sequence});
    out_.newline(-2);
    text("end");
    out_.close();
}

// Conditionals

/// An `else if` finds two boxes open: that of the whole chain, and that of its own `else`.
inline void Printer::print(const If& it, Position at) {
    if (at.chain != level::else_keyword) {
        open_chain(at, level::else_keyword, Breaks::together);
        out_.align(Breaks::as_needed, 2);
    }
    out_.open(Breaks::together, 2);
    keyword("if");
    text(" ");
    child(it, it.condition, at);
    out_.space(-2);
    text("then");
    out_.close();
    if (it.consequence.is<Sequence>()) {
        begin_end(it.consequence);
    } else {
        out_.space();
        child(it, it.consequence, at);
    }
    out_.close();
    if (it.alternative) else_branch(it, at);
}

inline void Printer::else_branch(const If& it, Position at) {
    it.consequence.is<Sequence>() ? text(" ") : out_.space();
    out_.open(Breaks::as_needed, 2);
    text("else");
    if (it.alternative.is<If>() && it.alternative.comments().empty() &&
        !needs_parentheses(it, it.alternative, at, options_.version)) {
        text(" ");
        return tail_child(it, it.alternative, at, level::else_keyword);
    }
    close_later();
    if (it.alternative.is<Sequence>()) return begin_end(it.alternative);
    out_.space();
    tail_child(it, it.alternative, at);
}

// Loops

/// It closes the boxes of the head and the whole.
template <class Loop>
void Printer::loop_body(const Loop& it, Context whole) {
    text(" do");
    out_.close();
    out_.space();
    Position inside = position_of(it, it.body, whole);
    inside.chain = level::sequence;
    write<Sort::expr>(it.body, inside);
    out_.space(-2);
    text("done");
    out_.close();
}

inline void Printer::print(const While& it, Position at) {
    out_.align(Breaks::together, 2);
    out_.align(Breaks::as_needed, 4);
    keyword("while");
    text(" ");
    child(it, it.condition, at);
    loop_body(it, at);
}

inline void Printer::print(const For& it, Position at) {
    out_.align(Breaks::together, 2);
    out_.align(Breaks::as_needed, 4);
    keyword("for");
    text(" ");
    child(it, it.counter, at);
    child_after(" =", it, it.first, at);
    out_.space();
    text(it.upward ? "to " : "downto ");
    child(it, it.last, at);
    loop_body(it, at);
}

} // namespace quote::ocaml::detail
