// Infix operators. A chain of them takes no recursion, whichever way it groups.
#pragma once

#include "quote/detail/ocaml/print/expr.hpp"
#include "quote/detail/ocaml/print/patt.hpp"

namespace quote::ocaml::detail {

/// Readers know that comparisons and `:=` bind weakly. Other levels are told apart: `a + (b * c)`.
inline bool mixes_levels(Level outer, const Ref& operand) {
    const auto is_obvious = [](Level of) {
        return of == level::none || of == level::comparison || of == level::assignment ||
               of == level::hash;
    };
    if (is_obvious(outer)) return false;
    const Level inner = infix_level_of(operand);
    return inner != outer && !is_obvious(inner);
}

/// The operand that follows the operator before `node`, in a chain that groups to the right.
inline const Ref& next_operand(const Ref& node, Level of) {
    if (infix_level_of(node) != of) return node;
    const auto* cons = node_cast<Cons>(node);
    return cons != nullptr ? cons->head.ref() : fields_of<Apply>(node).arguments.front().ref();
}

inline void Printer::open_operators(Position at, Level of) {
    if (at.chain == of) return;
    open_at(at, Breaks::together, 0);
    close_later();
}

/// Simple operands share lines. Until another is met, a chain's operands line up with its
/// parenthesis, and `at` remembers that.
inline void Printer::break_between_operands(const Ref& left, const Ref& right, Position& at) {
    const auto shares_line = [&](const Ref& node) {
        return is_simple(node, options_.width / 3, options_.width);
    };
    if (shares_line(left) && shares_line(right)) return out_.fill(at.enclosed ? -1 : 0);
    at.enclosed = false;
    out_.space();
}

/// `(not a) && b` has parentheses, lest it be read as `not (a && b)`.
template <class Parent, class Child>
void Printer::first_operand(const Parent& parent, const Child& operand, Level of, Position whole) {
    const auto* apply = node_cast<Apply>(operand);
    const bool is_negated = apply != nullptr && function_name(*apply) == "not";
    const std::size_t lead = whole.chain == of && apply != nullptr ? whole.lead : 0;
    child(parent, operand, whole, {Stance::operand, lead, is_negated || mixes_levels(of, operand)});
}

inline void Printer::infix_sign(std::string_view sign, Level of) {
    if (of == level::hash) return symbol(sign);
    text(sign);
    text(" ");
}

/// With the operator before it. It may be the next link of a chain that groups to the right.
template <class Parent, class Child>
void Printer::last_operand(const Parent& parent, std::string_view sign, const Child& operand,
                           Level of, Position at) {
    if (infix_strength(of).right == of && infix_level_of(operand) == of) {
        infix_sign(sign, of);
        tail_child(parent, operand, at, of);
        tail_.at = tail_.at.in({.lead = sign.size() + 1});
        tail_.at.enclosed = at.enclosed;
        return;
    }
    if (is_any<If, Let, LetOpen, Match, Try, Sequence>(operand) && of != level::hash) {
        out_.align(Breaks::together, 0);
        close_later();
        text(sign);
        out_.space();
        return tail_child(parent, operand, at);
    }
    infix_sign(sign, of);
    const std::size_t lead = is_any<Apply>(operand) ? sign.size() + 1 : 0;
    tail_child(parent, operand, at,
               Manner{.lead = lead, .parenthesized = mixes_levels(of, operand)});
}

/// A whole chain if it groups to the left, and otherwise its first link.
inline void Printer::infix(const Operation& it, Position at) {
    if (is_any<Fun, Function>(it.right()) && it.right().comments().empty() &&
        !needs_parentheses(it.apply, it.right(), at, options_.version)) {
        return continuation(it, at);
    }
    const Level of = it.level;
    const bool groups_left = infix_strength(of).right > of;
    const std::size_t base = spine_.size();
    const Apply* innermost = &it.apply;
    while (groups_left && infix_level_of(innermost->arguments.front()) == of &&
           !is_kept(innermost->arguments.front())) {
        spine_.push_back(&innermost->arguments.front().ref());
        innermost = &fields_of<Apply>(*spine_.back());
    }

    open_operators(at, of);
    const Context in_chain = position_of(it, it.left(), at);
    const Operation first{*innermost, Operation::infix, of};
    first_operand(first, first.left(), of, groups_left ? Position{in_chain} : at);
    const Ref* previous = &first.left().ref();
    for (; spine_.size() > base; spine_.pop_back()) {
        const Operation link{fields_of<Apply>(*spine_.back()), Operation::infix, of};
        const std::string_view sign = function_name(link.apply);
        if (of != level::hash) break_between_operands(*previous, link.right(), at);
        previous = &link.right().ref();
        infix_sign(sign, of);
        const std::size_t lead = is_any<Apply>(*previous) ? sign.size() + 1 : 0;
        child(link, link.right(), in_chain, {Stance::operand, lead, mixes_levels(of, *previous)});
    }
    if (of != level::hash) break_between_operands(*previous, next_operand(it.right(), of), at);
    last_operand(it, function_name(it.apply), it.right(), of, at);
}

/// `a >>= fun x ->` reads as a statement, with the function's body or cases below it.
inline void Printer::continuation(const Operation& it, Position at) {
    const Breaks breaks = has_docked_cases(it.right()) ? Breaks::together : Breaks::as_needed;
    out_.align(breaks, at.enclosed ? 1 : 0);
    if (at.enclosed) out_.if_broken(" ");
    out_.align(Breaks::together, 0);
    first_operand(it, it.left(), it.level, at);
    out_.space();
    out_.close();
    text(function_name(it.apply));
    text(" ");
    if (at.enclosed) {
        child(it, it.right(), at, {Stance::docked});
        return close_padded(at);
    }
    close_later();
    tail_child(it, it.right(), at, Manner{Stance::docked});
}

inline void Printer::assignment(const Operation& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    close_later();
    child(it, it.left(), at);
    text(" :=");
    out_.space();
    tail_child(it, it.right(), at);
}

inline void Printer::print(const Cons& it, Position at) {
    open_operators(at, level::cons);
    first_operand(it, it.head, level::cons, at);
    break_between_operands(it.head, next_operand(it.tail, level::cons), at);
    last_operand(it, "::", it.tail, level::cons, at);
}

} // namespace quote::ocaml::detail
