// The one way from a parent to the case of its child. A parent bypasses it only for a child that
// it merges into its own syntax: a link of its chain, a pun, or the Fun of `let f x = e`.
#pragma once

#include <algorithm>
#include <utility>

#include "quote/core/dispatch.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/ocaml/checks/checks.hpp"
#include "quote/detail/ocaml/print/lines.hpp"
#include "quote/detail/ocaml/print/printer.hpp"

namespace quote::ocaml::detail {

/// Writes all that any node may need before it. It gives what is left to write, or null. Its frame
/// is gone before the children's come, which lets nesting go deep.
template <Sort sort>
[[gnu::noinline]] const Ref* Printer::open_node(const Ref& node, Position& at) {
    if (stack_is_low()) throw Error(node.location(), too_deep);
    if (node.holds_comments()) open_comments(node);
    // Below a doc comment, a directive would part it from its item as a blank line does.
    if (options_.line_directives && at.takes_directive && has_own_line(node, sort) &&
        out_.position() != doc_above_end_) {
        direct(node.span());
    }
    // A path that was spliced in has no place of its own.
    if (sort != Sort::ident) current_ = &node;
    if (needs_parentheses<sort>(node, at)) {
        text("(");
        close_later(")");
        at = at.in_parentheses();
    }
    if (keeper_ != nullptr && keep(node, at)) return nullptr;
    const Ref* shown = &node;
    if (holds_expressions(sort) && is_any<Extension, AttributedExpr>(node)) {
        const Decorated found = decorated(node);
        decoration_ = found.decoration;
        shown = found.inner;
    }
    return shown;
}

/// Writes a node of `sort` up to its tail.
template <Sort sort>
[[gnu::always_inline]] inline void Printer::enter(const Ref& node, Position at) {
    if (const Ref* shown = open_node<sort>(node, at)) {
        dispatch<sort>(*shown, [this, &at](const auto& it) { this->print(it, at); });
    }
}

/// Writes all of a node of `sort`.
template <Sort sort>
void Printer::write(const Ref& node, Position at) {
    const std::size_t base = closers_.size();
    enter<sort>(node, at);
    if constexpr (holds_expressions(sort)) {
        while (tail_.expression != nullptr) {
            enter<Sort::expr>(*std::exchange(tail_.expression, nullptr), tail_.at);
        }
    }
    for (; closers_.size() > base; closers_.pop_back()) {
        if (closers_.back() == nullptr) {
            out_.close();
        } else {
            closers_.back() == end_of_comments ? close_comments() : text(closers_.back());
        }
    }
}

/// `field` is one of the parent's, or an element of one. `whole` is the parent's own context.
template <class Parent, class Child>
Position Printer::position_of(const Parent& parent, const Child& field, Context whole) const {
    return {context_in(parent, {field, whole, options_.version}), Child::sort};
}

template <class Parent, class Child>
void Printer::child(const Parent& parent, const Child& field, Context whole) {
    write<Child::sort>(field, position_of(parent, field, whole));
}

template <class Parent, class Child>
void Printer::child(const Parent& parent, const Child& field, Context whole, Manner manner) {
    write<Child::sort>(field, position_of(parent, field, whole).in(manner));
}

/// With `sign` and a break before it, or nothing if the field is empty.
template <class Parent, class Child>
void Printer::child_after(std::string_view sign, const Parent& parent, const Child& field,
                          Context whole) {
    if (!field) return;
    text(sign);
    out_.space();
    child(parent, field, whole);
}

template <class Parent, class Child>
void Printer::undirected_child(const Parent& parent, const Child& field, Context whole) {
    Position at = position_of(parent, field, whole);
    at.takes_directive = false;
    write<Child::sort>(field, at);
}

/// Leaves an expression to be written once this case has returned, so it must be its last act.
template <class Parent, class Child>
void Printer::tail_child(const Parent& parent, const Child& field, Context whole, Level chain) {
    static_assert(holds_expressions(Child::sort));
    tail_ = {&field.ref(), position_of(parent, field, whole)};
    tail_.at.chain = chain;
}

template <class Parent, class Child>
void Printer::tail_child(const Parent& parent, const Child& field, Context whole, Manner manner) {
    tail_child(parent, field, whole);
    tail_.at = tail_.at.in(manner);
}

/// Opens a box whose breaks indent from the node's parenthesis, if it has one.
inline void Printer::open_at(Position at, Breaks breaks, int indent) {
    out_.align(breaks, at.enclosed ? indent - 1 : indent);
}

/// Opens a box for a chain, unless this goes on with one that is open.
inline void Printer::open_chain(Position at, Level of, Breaks breaks) {
    if (at.chain == of) return;
    out_.align(breaks, 0);
    close_later();
}

/// Has the compiler take what comes next for the line of `origin`, or for one above that.
inline void Printer::direct(Span origin, std::size_t lines_above) {
    if (origin.source == nullptr || (lines_above == 0 && out_.is_directed_to(origin))) return;
    const Source source(origin.source);
    std::size_t line = source.line(origin.begin);
    line -= std::min(line, lines_above);
    // Among kept text, the host follows the file's own directives.
    const auto [file, number] =
        keeper_ != nullptr ? std::pair(source, line) : source_lines_.reported(source, line);
    out_.direct(file, number, line_directive, lines_above == 0 ? origin : Span());
}

/// For a node that not every release can read, before any of its children is entered.
inline void Printer::check_release() const { require_syntax(*current_, options_.version); }

inline void Printer::refuse_template(const Ref& node) {
    throw Error(node.location(), "this is a template's tree; fill its holes before printing it");
}

} // namespace quote::ocaml::detail
