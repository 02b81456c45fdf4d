// Patterns.
#pragma once

#include "quote/detail/ocaml/print/common.hpp"
#include "quote/detail/ocaml/print/list.hpp"
#include "quote/detail/ocaml/print/shape.hpp"

namespace quote::ocaml::detail {

inline void Printer::print(const Any& /*it*/, Position /*at*/) { text("_"); }

inline void Printer::print(const Var& it, Position /*at*/) { value_name(it.name); }

inline void Printer::print(const Interval& it, Position at) {
    undirected_child(it, it.low, at);
    text(" .. ");
    undirected_child(it, it.high, at);
}

/// What `head` writes, and its argument if it has one.
template <class Node, class Head>
void Printer::applied_pattern(const Node& it, const Patt& argument, Head head) {
    if (!argument) return head();
    const bool may_break = !is_any<Any, Var>(argument);
    if (may_break) out_.align(Breaks::together, 2);
    head();
    may_break ? out_.space() : text(" ");
    child(it, argument, delimited);
    if (may_break) out_.close();
}

inline void Printer::print(const ConstructPatt& it, Position /*at*/) {
    applied_pattern(it, it.argument, [&] {
        path(it.path);
        if (!it.existentials) return;
        text(" (type");
        names(it.existentials);
        text(")");
    });
}

inline void Printer::print(const TaggedPatt& it, Position /*at*/) {
    applied_pattern(it, it.argument, [&] {
        text("`");
        name(it.tag);
    });
}

inline void Printer::print(const TagsPatt& it, Position /*at*/) {
    text("#");
    path(it.path);
}

// Operators

inline void Printer::print(const Alias& it, Position at) {
    out_.align(Breaks::as_needed, 0);
    child(it, it.pattern, at,
          {.parenthesized = is_any<Or, TuplePatt, LabelledTuplePatt>(it.pattern)});
    out_.space();
    text("as ");
    value_name(it.name);
    out_.close();
}

/// Opens a box that, if it breaks, is in parentheses with a space inside each.
inline void Printer::open_padded(Position at, int indent) {
    open_at(at, Breaks::together, indent);
    out_.if_broken(at.enclosed ? " " : "( ");
}

inline void Printer::close_padded(Position at) {
    out_.if_broken(at.enclosed ? " " : " )");
    out_.close();
}

inline void Printer::print(const TuplePatt& it, Position at) {
    open_padded(at, 2);
    separated(it.elements, ",", [&](const Patt& each) { child(it, each, at); });
    close_padded(at);
}

inline void Printer::print(const LabelledTuplePatt& it, Position at) {
    check_release();
    open_padded(at, 2);
    separated(it.elements, ",", [&](const Parameter& each) { child(it, each, at); });
    if (it.open) {
        text(",");
        out_.space();
        text("..");
    }
    close_padded(at);
}

inline void Printer::print(const ConsPatt& it, Position at) {
    open_at(at, Breaks::together, 0);
    for (const ConsPatt* link = &it;; link = link->tail.as<ConsPatt>()) {
        child(*link, link->head, at);
        const auto* next = link_in<ConsPatt>(link->tail);
        const bool shares_line = is_simple_pattern(link->head) &&
                                 is_simple_pattern(next != nullptr ? next->head : link->tail);
        shares_line ? out_.fill() : out_.space();
        text(":: ");
        if (next == nullptr) {
            child(*link, link->tail, at);
            break;
        }
        at = position_of(*link, link->tail, at);
    }
    out_.close();
}

/// At the start of a case, its bars line up with those of the cases.
inline void Printer::print(const Or& it, Position at) {
    const std::size_t base = spine_.size();
    const Or* innermost = &it;
    while (const auto* inner = link_in<Or>(innermost->left)) {
        spine_.push_back(&innermost->left.ref());
        innermost = inner;
    }
    const Context in_chain = position_of(it, it.left, at);
    bool follows_simple = is_simple_pattern(innermost->left);
    const auto alternative = [&](const Or& link, Context whole) {
        const bool is_small = is_simple_pattern(link.right);
        is_small&& follows_simple ? out_.fill() : out_.space();
        follows_simple = is_small;
        text("| ");
        child(link, link.right, whole, {.parenthesized = is_any<ExceptionPatt>(link.right)});
    };
    const bool starts_case = at.chain == level::next_case;
    starts_case ? out_.align(Breaks::together, -2) : open_padded(at, 0);
    child(*innermost, innermost->left, in_chain,
          {.parenthesized = is_any<ExceptionPatt>(innermost->left)});
    for (; spine_.size() > base; spine_.pop_back()) {
        alternative(fields_of<Or>(*spine_.back()), in_chain);
    }
    alternative(it, at);
    starts_case ? out_.close() : close_padded(at);
}

// Keywords

inline void Printer::print(const LazyPatt& it, Position at) {
    text("lazy ");
    child(it, it.pattern, at);
}

inline void Printer::print(const ExceptionPatt& it, Position at) {
    text("exception ");
    child(it, it.pattern, at);
}

inline void Printer::print(const EffectPatt& it, Position at) {
    check_release();
    text("effect ");
    child(it, it.pattern, at);
    text(", ");
    child(it, it.continuation, at);
}

// Brackets

inline void Printer::print(const ListPatt& it, Position at) { elements("[", it, "]", at); }

inline void Printer::print(const ArrayPatt& it, Position at) { elements("[|", it, "|]", at); }

inline void Printer::print(const RecordPatt& it, Position at) {
    bracketed("{", "}", at,
              [&] { semicolon_list(it, it.fields, Spacing::code, it.open ? "_" : ""); });
}

inline void Printer::print(const FieldPatt& it, Position at) {
    if (is_punned(it.field, it.pattern)) return path(it.field);
    out_.align(Breaks::as_needed, 2);
    path(it.field);
    child_after(" =", it, it.pattern, at);
    out_.close();
}

/// After its opening parenthesis.
inline void Printer::typed_pattern(const TypedPatt& it) {
    out_.align(Breaks::together, 1);
    child(it, it.pattern, delimited,
          {.parenthesized = is_any<TuplePatt, LabelledTuplePatt>(it.pattern)});
    child_after(" :", it, it.type, delimited);
    out_.close();
}

/// In parentheses of the parent's, which a TypedPatt shares.
template <class Parent>
void Printer::enclosed_pattern(const Parent& parent, const Patt& field) {
    const auto* typed = field.as<TypedPatt>();
    typed != nullptr ? typed_pattern(*typed) : child(parent, field, delimited);
}

inline void Printer::print(const TypedPatt& it, Position /*at*/) {
    text("(");
    typed_pattern(it);
    text(")");
}

inline void Printer::print(const UnpackPatt& it, Position at) {
    text("(module ");
    module_name(it.name);
    if (it.type) {
        text(" : ");
        child(it, it.type, at);
    }
    text(")");
}

inline void Printer::print(const OpenPatt& it, Position at) {
    const bool has_brackets = is_any<Unit, ListPatt, ArrayPatt, RecordPatt>(it.pattern);
    path(it.module);
    text(has_brackets ? "." : ".(");
    child(it, it.pattern, at);
    if (!has_brackets) text(")");
}

} // namespace quote::ocaml::detail
