// Parameters, the bindings of a `let`, and the cases of a match.
#pragma once

#include "quote/detail/ocaml/print/expr.hpp"

namespace quote::ocaml::detail {

inline void Printer::parameter(const Ref& node) {
    if (const auto* types = node_cast<AbstractTypes>(node)) {
        text("(type");
        for (const Ref& each : types->names) {
            text(" ");
            name(each);
        }
        return text(")");
    }
    const auto* it = node_cast<LabelledParameter>(node);
    if (it == nullptr) return simple_pattern(node);

    const bool is_typed = it->pattern.is<TypedPatt>();
    const bool puns =
        is_variable_named(is_typed ? it->pattern.fields()[0] : it->pattern, it->label) &&
        !is_written_as_operator(it->label.chars());
    const bool is_name =
        it->pattern.is<Var>() && !is_written_as_operator(it->pattern.fields()[0].chars());
    text(it->optional ? "?" : "~");
    if (!puns) {
        name(it->label);
        text(":");
    }
    if (!it->fallback && (!it->optional || is_typed || is_name || it->pattern.is<Any>())) {
        return simple_pattern(it->pattern);
    }
    out_.align(Breaks::as_needed, 2);
    text("(");
    typed_pattern(it->pattern);
    if (it->fallback) {
        text(" =");
        out_.space();
        expression(it->fallback);
    }
    text(")");
    out_.close();
}

inline void Printer::parameters(const Ref& run) {
    for (const Ref& each : run.elements()) {
        out_.space();
        parameter(each);
    }
}

inline void Printer::break_before(const Ref& body) { hugs(body) ? out_.hug() : out_.space(); }

inline void Printer::function_head(const Fun& it) {
    out_.align(Breaks::as_needed, 4);
    keyword("fun");
    // With no break among a few names, `f (fun a b ->` stays on its line only if all of it fits.
    if (it.parameters.size() <= 4 && all(it.parameters, is_any<Var, Any, Unit>)) {
        for (const Ref& each : it.parameters) {
            text(" ");
            parameter(each);
        }
    } else {
        parameters(it.parameters);
    }
    if (it.result && !it.coercion) {
        text(" :");
        out_.space();
        type(it.result, TypeLevel::atom);
    }
    text(" ->");
    out_.close();
}

/// Parentheses keep a `function` apart from the `fun` whose body it is.
inline Position Printer::body_position(const Fun& it, Level follower) const {
    return {
        {it.apart && options_.version >= Version{5, 2} ? level::send : level::sequence, follower}};
}

inline Tail Printer::function(const Ref& node, Position position) {
    const auto& it = fields_of<Fun>(node);
    out_.open(Breaks::as_needed, 2);
    close_later();
    function_head(it);
    break_before(it.body);
    if (!it.coercion) return {&it.body.ref(), body_position(it, position.follower)};
    parenthesized(it.body, it.result, it.coercion);
    return {};
}

/// The rest of `let f x = e`, from after the name. It closes the boxes of the head and the whole.
inline void Printer::definition(const Ref& value, bool as_function, const Ref& attached) {
    const auto* it = as_function ? &fields_of<Fun>(value) : nullptr;
    if (it != nullptr) {
        parameters(it->parameters);
        constraint(it->result, it->coercion);
    }
    text(" =");
    out_.close();
    const Ref& body = it != nullptr ? it->body : value;
    const Position position = it != nullptr ? body_position(*it, level::none) : Position{};
    if (is_any<Function>(body) && body.comments().empty() && position.left != level::send) {
        text(" function");
        out_.open(Breaks::together, 2);
        cases(body.fields()[0], level::none);
        out_.close();
    } else {
        break_before(body);
        expression(body, position);
    }
    for (const Ref& each : attached.elements()) {
        out_.space(-2);
        attribute("[@@", each);
    }
    out_.close();
}

/// `let exception E = ...` would declare one.
inline bool starts_with_keyword(const Ref& pattern) {
    const Ref* first = &pattern;
    while (is_any<Alias, Or, TuplePatt, ConsPatt, AttributedPatt>(*first)) {
        first = first->fields()[0].elements().data();
    }
    return is_any<ExceptionPatt, EffectPatt>(*first);
}

inline bool is_sugared(const Ref& value, const Ref& hint) {
    return is_any<Fun>(value) && (hint || fields_of<Fun>(value).coercion) &&
           value.comments().empty();
}

inline void Printer::binding(const Ref& node, FunctionRef<void()> head) {
    const auto& it = fields_of<ValueBinding>(node);
    const bool is_typed = it.type || it.coercion;
    out_.align(Breaks::as_needed, 2);
    out_.align(Breaks::as_needed, 4);
    head();
    is_typed || starts_with_keyword(it.pattern) ? simple_pattern(it.pattern) : pattern(it.pattern);
    constraint(it.type, it.coercion);
    definition(it.value, !is_typed && it.pattern.is<Var>() && is_sugared(it.value, it.sugared),
               it.attributes);
}

inline void Printer::bindings(const Ref& run, const Ref& recursive, Spacing spacing) {
    joined(run, "let", recursive ? " rec" : "", spacing,
           [&](const Ref& each, FunctionRef<void()> head) { binding(each, head); });
}

// Cases

inline void Printer::match_case(const Ref& node, Level follower) {
    const auto& it = fields_of<Case>(node);
    enter(node);
    out_.align(Breaks::as_needed, 2);
    it.pattern.is<Or>() ? alternatives(it.pattern, {}, -2) : pattern(it.pattern);
    if (it.guard) {
        out_.space();
        text("when ");
        expression(it.guard);
    }
    text(" ->");
    if (it.body) {
        out_.space();
        expression(it.body, {{level::sequence, follower}});
    } else {
        text(" .");
    }
    out_.close();
}

inline void Printer::cases(const Ref& run, Level follower) {
    barred(run, Spacing::code, [&](const Ref& each, bool is_last) {
        match_case(each, is_last ? follower : level::next_case);
    });
}

inline void Printer::matching(const Ref& node, Position position) {
    if (is_any<Function>(node)) {
        const bool is_argument = out_.last() == '(';
        is_argument ? out_.open(Breaks::together, 2) : out_.align(Breaks::together, 0);
        keyword("function");
    } else {
        out_.align(Breaks::together, 0);
        out_.align(Breaks::together, 2);
        keyword(is_any<Try>(node) ? "try" : "match");
        out_.space();
        expression(node.fields()[0]);
        out_.space(-2);
        text("with");
        out_.close();
    }
    cases(node.fields().back(), position.follower);
    out_.close();
}

} // namespace quote::ocaml::detail
