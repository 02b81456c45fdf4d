// Functions, the bindings of a `let`, and the cases of a match.
#pragma once

#include "quote/detail/ocaml/print/patt.hpp"
#include "quote/detail/ocaml/print/simple_expr.hpp"
#include "quote/detail/ocaml/print/statement.hpp"

namespace quote::ocaml::detail {

// Parameters

inline void Printer::print(const AbstractTypes& it, Position /*at*/) {
    text("(type");
    names(it.names);
    text(")");
}

inline void Printer::print(const LabelledParameter& it, Position at) {
    const auto* typed = it.pattern.as<TypedPatt>();
    const bool puns = is_punned(it.label, typed != nullptr ? typed->pattern : it.pattern) &&
                      !is_written_as_operator(it.label.chars());
    text(it.optional ? "?" : "~");
    if (!puns) {
        name(it.label);
        text(":");
    }
    if (!has_own_parentheses(it)) return child(it, it.pattern, at);
    out_.align(Breaks::as_needed, 2);
    text("(");
    enclosed_pattern(it, it.pattern);
    child_after(" =", it, it.fallback, at);
    text(")");
    out_.close();
}

inline void Printer::print(const PolymorphicParameter& it, Position at) {
    check_release();
    if (it.label) text(it.optional ? "?" : "~");
    if (it.label &&
        (!is_punned(it.label, it.pattern) || is_written_as_operator(it.label.chars()))) {
        name(it.label);
        text(":");
    }
    text("(");
    out_.align(Breaks::together, 1);
    undirected_child(it, it.pattern, at);
    child_after(" :", it, it.type, at);
    child_after(" =", it, it.fallback, at);
    out_.close();
    text(")");
}

template <class Parent>
void Printer::parameters(const Parent& parent, const List<Parameter>& run) {
    for (const Parameter& each : run) {
        out_.space();
        child(parent, each, delimited);
    }
}

// Functions

inline void Printer::function_head(const Fun& it) {
    keyword("fun");
    text(" ");
    out_.align(Breaks::last_resort, 0);
    for (const Parameter& each : it.parameters) {
        if (!is_first_of(it.parameters, each)) out_.fill();
        child(it, each, delimited);
    }
    if (it.result && !it.coercion) {
        text(" :");
        out_.fill();
        child(it, it.result, delimited);
    }
    text(" ->");
    out_.close();
}

inline void Printer::print(const Fun& it, Position at) {
    const bool has_cases = has_docked_cases(it);
    if (at.stance == Stance::bound) {
        out_.align(Breaks::together, 1);
    } else if (!at.is_docked()) {
        open_at(at, has_cases ? Breaks::together : Breaks::as_needed, 2 - at.lead);
    }
    if (!at.is_docked()) close_later();
    function_head(it);
    if (has_cases) {
        text(" ");
        return tail_child(it, it.body, at, Manner{Stance::docked});
    }
    at.is_docked() && is_continuation(it.body) ? out_.newline() : out_.space();
    it.coercion ? coerced(it, it.body, it.result, it.coercion) : tail_child(it, it.body, at);
}

// Bindings

/// Opens the boxes of the whole, unless it is docked, and of the head.
inline void Printer::open_definition(const Attributes& run, Position at) {
    if (!at.is_docked()) open_item(run, Breaks::together);
    out_.align(Breaks::as_needed, 4);
}

/// `: t`, if it has one. The names of `: type a.` stay on the line.
template <class Node>
void Printer::annotation(const Node& it) {
    if (!is_any<LocallyAbstract>(it.type)) return child_after(" :", it, it.type, delimited);
    text(" : ");
    child(it, it.type, delimited, {Stance::docked});
}

/// `= value`. It closes the box of the head.
template <class Parent>
void Printer::defined_as(const Parent& parent, const Expr& value, Stance of_fun) {
    out_.space();
    text("=");
    out_.close();
    const bool is_bare = is_any<Fun, Function>(value) && value.comments().empty() &&
                         !needs_parentheses(parent, value, delimited, options_.version);
    if (is_bare && value.is<Function>() && of_fun == Stance::bound) {
        out_.hug();
        return child(parent, value, delimited, {Stance::docked});
    }
    const Stance stance = is_bare && value.is<Fun>() ? of_fun : Stance::plain;
    out_.space(stance == Stance::bound ? -1 : 0);
    child(parent, value, delimited, {stance});
}

/// The rest of `let f x = e` or `method f x = e`, from after the name.
template <class Node>
void Printer::definition(const Node& it, bool may_be_function, Stance of_fun) {
    const Fun* function = node_cast<Fun>(it.value);
    if (may_be_function && function != nullptr && (it.sugared || function->coercion) &&
        it.value.comments().empty()) {
        const BoundFun bound{*function};
        parameters(bound, function->parameters);
        child_after(" :", bound, function->result, delimited);
        child_after(" :>", bound, function->coercion, delimited);
        defined_as(bound, function->body, of_fun);
    } else {
        defined_as(it, it.value, of_fun);
    }
}

inline void Printer::print(const ValueBinding& it, Position at) {
    open_definition(it.attributes, at);
    const std::size_t lead = heading().keyword.empty() ? 0 : std::string_view("let ").size();
    const bool looks_like_function =
        is_any<ConsPatt, Or, Alias, LabelledTuplePatt>(it.pattern) || is_applied(it.pattern);
    child(it, it.pattern, at, {.lead = lead, .parenthesized = looks_like_function});
    annotation(it);
    child_after(" :>", it, it.coercion, at);
    definition(it, it.pattern.is<Var>() && !it.type && !it.coercion, Stance::bound);
    at.is_docked() ? item_attributes(it.attributes) : close_item(it.attributes);
}

inline void Printer::print(const OperatorBinding& it, Position at) {
    heading_ = {it.keyword.chars()};
    Position inside = position_of(it, it.binding.front(), at).in({at.stance});
    inside.takes_directive = false;
    write<Sort::binding>(it.binding.front(), inside);
}

// Cases

/// Docked, it is the only case of a `try`, and has no bar.
inline void Printer::print(const Case& it, Position at) {
    if (!at.is_docked()) out_.align(Breaks::together, 2);
    if (it.guard) out_.align(Breaks::together, 0);
    Position of_pattern = position_of(it, it.pattern, at);
    if (it.pattern.is<Or>()) {
        of_pattern = of_pattern.in({.parenthesized = static_cast<bool>(it.guard)});
        if (!at.is_docked()) of_pattern.chain = level::next_case;
        of_pattern.takes_directive = false;
    }
    write<Sort::patt>(it.pattern, of_pattern);
    if (it.guard) {
        out_.space();
        text("when ");
        child(it, it.guard, at);
        out_.close();
    }
    out_.hug(at.is_docked() ? 0 : -2);
    text(it.body ? "->" : "-> .");
    if (it.body && ends_with_cases(it.body)) {
        text(" (");
        out_.space();
        write<Sort::expr>(it.body, {delimited});
        text(")");
    } else if (it.body) {
        out_.space();
        child(it, it.body, at);
    }
    if (!at.is_docked()) out_.close();
}

inline void Printer::print(const Function& it, Position at) {
    if (!at.is_docked())
        open_at(at, Breaks::together, at.stance == Stance::argument ? 2 - at.lead : 0);
    keyword("function");
    barred(it, it.cases, Spacing::code, at);
    if (!at.is_docked()) out_.close();
}

template <class Node>
void Printer::matching(std::string_view word, const Node& it, const Expr& subject, Position at) {
    open_at(at, Breaks::together, at.enclosed && at.stance == Stance::operand ? 2 : 0);
    out_.align(Breaks::together, 2);
    keyword(word);
    out_.space();
    child(it, subject, at);
    out_.space(-2);
    text("with");
    out_.close();
    barred(it, it.cases, Spacing::code, at);
    out_.close();
}

inline void Printer::print(const Match& it, Position at) { matching("match", it, it.subject, at); }

///     try body
///     with Not_found -> other
inline void Printer::print(const Try& it, Position at) {
    if (it.cases.size() != 1 || !it.cases.comments().empty())
        return matching("try", it, it.body, at);
    out_.align(Breaks::together, 0);
    out_.align(Breaks::together, 2);
    keyword("try");
    out_.space();
    child(it, it.body, at);
    out_.close();
    out_.space();
    out_.align(Breaks::together, 2);
    text("with ");
    child(it, it.cases.front(), at, {Stance::docked});
    out_.close();
    out_.close();
}

} // namespace quote::ocaml::detail
