// Applications and operators.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/print/common.hpp"
#include "quote/detail/ocaml/print/statement.hpp"

namespace quote::ocaml::detail {

inline void Printer::print(const Variable& it, Position /*at*/) { path(it.path); }

// Arguments

/// In the box that is open. Simple ones share lines, and any other has its own.
template <class Parent>
void Printer::arguments(const Parent& parent, const Ref& function, std::span<const Argument> run) {
    const auto shares_line = [&](const Ref& node) {
        const std::size_t room = options_.width / 3;
        const std::size_t parentheses =
            is_any<Apply, Cons>(node) ? std::min<std::size_t>(room, 2) : 0;
        return is_simple(node, room - parentheses, options_.width);
    };
    bool follows_simple = run.size() > 1 && shares_line(function);
    for (const Argument& each : run) {
        const bool is_small = run.size() > 1 && shares_line(without_label(each));
        is_small&& follows_simple ? out_.fill() : out_.space();
        follows_simple = is_small;
        child(parent, each, delimited, {Stance::argument});
    }
}

inline void Printer::print(const Labelled& it, Position at) {
    const bool puns = is_punned(it.label, it.value);
    const bool may_break = !puns && !is_any<Fun, Function>(it.value);
    if (may_break) out_.align(Breaks::as_needed, 2);
    text(it.optional ? "?" : "~");
    name(it.label);
    if (puns) return;
    text(":");
    if (!may_break) return child(it, it.value, at, {at.stance, it.label.chars().size() + 2});
    out_.cut();
    child(it, it.value, at);
    out_.close();
}

/// What `head` writes, and its argument if it has one.
template <class Node, class Head>
void Printer::applied_to(const Node& it, const Expr& argument, Context whole, Head head) {
    if (!argument) return head();
    out_.align(Breaks::together, 2);
    head();
    out_.space();
    child(it, argument, whole);
    out_.close();
}

inline void Printer::print(const Construct& it, Position at) {
    applied_to(it, it.argument, at, [&] { path(it.path); });
}

inline void Printer::print(const Tagged& it, Position at) {
    applied_to(it, it.argument, at, [&] {
        text("`");
        name(it.tag);
    });
}

inline void Printer::print(const Assert& it, Position at) {
    if (is_any<Tuple, LabelledTuple>(it.condition) ||
        !needs_parentheses(it, it.condition, at, options_.version)) {
        return applied_to(it, it.condition, at, [&] { keyword("assert"); });
    }
    out_.align(Breaks::together, 2);
    keyword("assert");
    parenthesized_below(it.condition);
    out_.close();
}

inline void Printer::print(const Lazy& it, Position at) {
    applied_to(it, it.body, at, [&] { keyword("lazy"); });
}

// Applications

inline void Printer::print(const Apply& it, Position at) {
    const Operation operation = operation_of(it);
    switch (operation.form) {
        case Operation::call: return call(operation, at);
        case Operation::prefix: return prefix(operation, at);
        case Operation::infix:
            if (operation.level == level::assignment) return assignment(operation, at);
            return infix(operation, at);
    }
}

/// Whether its last argument is a function that can start on the line of the others.
inline bool ends_with_function(const Apply& it, std::size_t line) {
    const Ref& last = without_label(it.arguments.back());
    const auto is_small = [&](const Ref& each) {
        return is_simple(without_label(each), line, line);
    };
    return is_any<Fun, Function>(last) && last.comments().empty() &&
           std::all_of(it.arguments.begin(), it.arguments.end() - 1, is_small);
}

inline void Printer::call(const Operation& it, Position at) {
    if (ends_with_function(it.apply, options_.width)) return call_with_function(it, at);
    out_.align(Breaks::together, 2);
    child(it, it.apply.function, at);
    arguments(it, it.apply.function, {it.apply.arguments.begin(), it.apply.arguments.end()});
    out_.close();
}

///     List.iter items ~f:(fun item ->
///         body)
inline void Printer::call_with_function(const Operation& it, Position at) {
    const int lead = at.enclosed ? 0 : at.lead;
    if (has_docked_cases(without_label(it.right()))) {
        open_at(at, Breaks::together, 2 - lead);
    } else {
        out_.align(Breaks::as_needed, 4 - lead);
    }
    out_.align(Breaks::as_needed, 2 - lead);
    child(it, it.apply.function, at);
    arguments(it, it.apply.function, {it.apply.arguments.begin(), it.apply.arguments.end() - 1});
    out_.space();
    out_.close();
    child(it, it.right(), at, {Stance::docked});
    out_.close();
}

/// The name of `-a` is `~-`.
inline void Printer::prefix(const Operation& it, Position at) {
    symbol(function_name(it.apply).substr(it.level == level::negation ? 1 : 0));
    tail_child(it, it.right(), at);
}

// Operators that are no functions

template <Among<Tuple, LabelledTuple> Node>
void Printer::print(const Node& it, Position at) {
    if (Among<Node, LabelledTuple>) check_release();
    const bool is_bare = at.is_docked() && !at.enclosed;
    if (!is_bare && !at.enclosed) text("(");
    out_.align(Breaks::together, is_bare ? 0 : 1);
    if (!is_bare) out_.if_broken(" ");
    separated(it.elements, ",", [&](const auto& each) {
        const bool looks_open = !is_last_of(it.elements, each) && is_open_ended<If>(each);
        this->child(it, each, is_bare ? Context(at) : delimited, {.parenthesized = looks_open});
    });
    if (!is_bare) out_.if_broken(" ");
    out_.close();
    if (!is_bare && !at.enclosed) text(")");
}

inline void Printer::print(const Assign& it, Position at) {
    check_release();
    open_at(at, Breaks::together, 2);
    close_later();
    // An instance variable is never an operator, so `mod` is written `\#mod`.
    const auto* variable = it.target.as<Variable>();
    variable != nullptr ? name(variable->path) : child(it, it.target, at);
    text(" <-");
    out_.space();
    const bool looks_open = is_any<If, Match, Try, Fun, Function, Let>(it.value);
    tail_child(it, it.value, at, Manner{.parenthesized = looks_open});
}

} // namespace quote::ocaml::detail
