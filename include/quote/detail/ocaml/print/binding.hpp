// Functions, the bindings of a `let`, and the cases of a match.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/print/patt.hpp"
#include "quote/detail/ocaml/print/simple_expr.hpp"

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

template <class Parent>
void Printer::parameters(const Parent& parent, const List<Parameter>& run) {
    for (const Parameter& each : run) {
        out_.space();
        child(parent, each, delimited);
    }
}

// Functions

inline void Printer::function_head(const Fun& it) {
    out_.align(Breaks::as_needed, 4);
    keyword("fun");
    // With no break among a few names, `f (fun a b ->` stays on its line only if all of it fits.
    if (it.parameters.size() <= 4 && all_are(it.parameters, is_any<Var, Any, Unit>)) {
        for (const Parameter& each : it.parameters) {
            text(" ");
            child(it, each, delimited);
        }
    } else {
        parameters(it, it.parameters);
    }
    if (!it.coercion) child_after(" :", it, it.result, delimited);
    text(" ->");
    out_.close();
}

inline void Printer::print(const Fun& it, Position at) {
    out_.open(Breaks::as_needed, 2);
    close_later();
    function_head(it);
    break_before(it.body);
    it.coercion ? coerced(it, it.body, it.result, it.coercion) : tail_child(it, it.body, at);
}

// Bindings

/// `= value`. It closes the box of the head.
template <class Parent>
void Printer::defined_as(const Parent& parent, const Expr& value) {
    text(" =");
    out_.close();
    const auto* function = value.comments().empty() ? value.as<Function>() : nullptr;
    if (function == nullptr || needs_parentheses(parent, value, delimited, options_.version)) {
        break_before(value);
        return child(parent, value, delimited);
    }
    text(" function");
    out_.open(Breaks::together, 2);
    barred(*function, function->cases, Spacing::code, delimited);
    out_.close();
}

/// The rest of `let f x = e` or `method f x = e`, from after the name. It closes the boxes of the
/// head and the whole.
template <class Node>
void Printer::definition(const Node& it, bool may_be_function) {
    const Fun* function = node_cast<Fun>(it.value);
    if (may_be_function && function != nullptr && (it.sugared || function->coercion) &&
        it.value.comments().empty()) {
        const BoundFun bound{*function};
        parameters(bound, function->parameters);
        child_after(" :", bound, function->result, delimited);
        child_after(" :>", bound, function->coercion, delimited);
        defined_as(bound, function->body);
    } else {
        defined_as(it, it.value);
    }
    close_item(it.attributes);
}

inline void Printer::print(const ValueBinding& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    out_.align(Breaks::as_needed, 4);
    heading();
    child(it, it.pattern, at);
    child_after(" :", it, it.type, at);
    child_after(" :>", it, it.coercion, at);
    definition(it, it.pattern.is<Var>() && !it.type && !it.coercion);
}

inline void Printer::print(const OperatorBinding& it, Position at) {
    heading_ = {it.keyword.chars()};
    undirected_child(it, it.binding.front(), at);
}

// Cases

inline void Printer::print(const Case& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    Position of_pattern = position_of(it, it.pattern, at);
    if (it.pattern.is<Or>()) {
        of_pattern.chain = level::next_case;
        of_pattern.takes_directive = false;
    }
    write<Sort::patt>(it.pattern, of_pattern);
    if (it.guard) {
        out_.space();
        text("when ");
        child(it, it.guard, at);
    }
    it.body ? child_after(" ->", it, it.body, at) : text(" -> .");
    out_.close();
}

inline void Printer::print(const Function& it, Position at) {
    const bool is_argument = out_.last() == '(';
    is_argument ? out_.open(Breaks::together, 2) : out_.align(Breaks::together, 0);
    keyword("function");
    barred(it, it.cases, Spacing::code, at);
    out_.close();
}

template <class Node>
void Printer::matching(std::string_view word, const Node& it, const Expr& subject, Context whole) {
    out_.align(Breaks::together, 0);
    out_.align(Breaks::together, 2);
    keyword(word);
    out_.space();
    child(it, subject, whole);
    out_.space(-2);
    text("with");
    out_.close();
    barred(it, it.cases, Spacing::code, whole);
    out_.close();
}

inline void Printer::print(const Match& it, Position at) { matching("match", it, it.subject, at); }

inline void Printer::print(const Try& it, Position at) { matching("try", it, it.body, at); }

} // namespace quote::ocaml::detail
