// Applications and operators.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/print/common.hpp"
#include "quote/detail/ocaml/print/statement.hpp"

namespace quote::ocaml::detail {

inline void Printer::print(const Variable& it, Position /*at*/) { path(it.path); }

// Arguments

inline void Printer::break_before(const Ref& body) { hugs(body) ? out_.hug() : out_.space(); }

inline void Printer::break_before_argument(const Ref& node, bool is_last) {
    const bool is_hugged = is_last && (hugs(node) || is_any<Fun, Function>(without_label(node)));
    is_hugged ? out_.hug() : out_.space();
}

template <class Parent>
void Printer::arguments(const Parent& parent, const List<Argument>& run, Context whole) {
    const Argument& last = run.back();
    for (const Argument& each : run) {
        break_before_argument(each, &each == &last);
        child(parent, each, whole);
    }
}

inline void Printer::print(const Labelled& it, Position at) {
    text(it.optional ? "?" : "~");
    name(it.label);
    if (is_punned(it.label, it.value)) return;
    text(":");
    child(it, it.value, at);
}

/// What `head` writes, and its argument if it has one.
template <class Node, class Head>
void Printer::applied_to(const Node& it, const Expr& argument, Context whole, Head head) {
    if (!argument) return head();
    out_.align(Breaks::as_needed, 2);
    head();
    break_before_argument(argument, true);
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
    applied_to(it, it.condition, at, [&] { keyword("assert"); });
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

inline void Printer::call(const Operation& it, Position at) {
    const List<Argument>& given = it.apply.arguments;
    const bool has_block = std::any_of(given.begin(), given.end() - 1, is_block);
    out_.align(has_block ? Breaks::together : Breaks::as_needed, 2);
    uncommented_child(it, it.apply.function, at);
    arguments(it, given, at);
    out_.close();
}

/// The name of `-a` is `~-`.
inline void Printer::prefix(const Operation& it, Position at) {
    symbol(function_name(it.apply).substr(it.level == level::negation ? 1 : 0));
    tail_child(it, it.right(), at);
}

inline void Printer::assignment(const Operation& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    close_later();
    uncommented_child(it, it.left(), at);
    text(" :=");
    break_before(it.right());
    tail_child(it, it.right(), at);
}

inline void Printer::infix_sign(const Operation& it) {
    if (it.level == level::hash) return symbol(function_name(it.apply));
    out_.space();
    text(function_name(it.apply));
    text(" ");
}

/// The Fun of `a >>= fun x -> body`, which reads as a statement, with the body below it.
inline const Fun* continuation_of(const Operation& it, Context whole, Version version) {
    const auto* function = it.right().as<Fun>();
    if (function == nullptr || is_function(function->body) || function->coercion) return nullptr;
    return needs_parentheses(it.apply, it.right(), whole, version) ? nullptr : function;
}

inline bool is_operation_at(const Ref& node, Level of) {
    const auto* apply = node_cast<Apply>(node);
    return apply != nullptr && operation_of(*apply).level == of;
}

/// A whole chain if it groups to the left, and otherwise its first link.
inline void Printer::infix(const Operation& it, Position at) {
    const Level of = it.level;
    const bool groups_left = infix_strength(of).right > of;
    const std::size_t base = spine_.size();
    const Apply* innermost = &it.apply;
    while (groups_left && is_operation_at(innermost->arguments.front(), of)) {
        spine_.push_back(&innermost->arguments.front().ref());
        innermost = &fields_of<Apply>(*spine_.back());
    }

    const Fun* continuation = continuation_of(it, at, options_.version);
    if (continuation != nullptr) {
        open_chain(at, level::sequence, Breaks::together);
        out_.align(Breaks::as_needed, 0);
    } else {
        const bool is_list =
            of <= level::conjunction || (of == level::comparison && spine_.size() > base);
        open_chain(at, of, is_list ? Breaks::together : Breaks::as_needed);
    }

    const Context in_chain = position_of(it, it.left(), at);
    const Operation first{*innermost, Operation::infix, of};
    uncommented_child(first, first.left(), in_chain);
    for (; spine_.size() > base; spine_.pop_back()) {
        const Operation link{fields_of<Apply>(*spine_.back()), Operation::infix, of};
        infix_sign(link);
        child(link, link.right(), in_chain);
    }
    infix_sign(it);
    if (continuation == nullptr) {
        return tail_child(it, it.right(), at, groups_left ? level::none : of);
    }
    function_head(*continuation);
    out_.close();
    next_statement(*continuation, continuation->body, position_of(it, it.right(), at), false);
}

// Operators that are no functions

inline void Printer::print(const Cons& it, Position at) {
    open_chain(at, level::cons, Breaks::as_needed);
    uncommented_child(it, it.head, at);
    out_.space();
    text(":: ");
    tail_child(it, it.tail, at, level::cons);
}

inline void Printer::print(const Tuple& it, Position at) {
    out_.align(Breaks::as_needed, 0);
    separated(it.elements, ",", [&](const Expr& each) { child(it, each, at); });
    out_.close();
}

inline void Printer::print(const Assign& it, Position at) {
    check_release();
    out_.align(Breaks::as_needed, 2);
    close_later();
    // An instance variable is never an operator, so `mod` is written `\#mod`.
    const auto* variable = it.target.as<Variable>();
    variable != nullptr ? name(variable->path) : uncommented_child(it, it.target, at);
    text(" <-");
    break_before(it.value);
    tail_child(it, it.value, at);
}

} // namespace quote::ocaml::detail
