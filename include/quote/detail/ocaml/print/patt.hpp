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

inline void Printer::print(const ConstructPatt& it, Position at) {
    path(it.path);
    if (it.existentials) {
        text(" (type");
        names(it.existentials);
        text(")");
    }
    if (!it.argument) return;
    text(" ");
    child(it, it.argument, at);
}

inline void Printer::print(const TaggedPatt& it, Position at) {
    text("`");
    name(it.tag);
    if (!it.argument) return;
    text(" ");
    child(it, it.argument, at);
}

inline void Printer::print(const TagsPatt& it, Position /*at*/) {
    text("#");
    path(it.path);
}

// Operators

inline void Printer::print(const Alias& it, Position at) {
    child(it, it.pattern, at);
    text(" as ");
    value_name(it.name);
}

inline void Printer::print(const TuplePatt& it, Position at) {
    out_.align(Breaks::as_needed, 0);
    separated(it.elements, ",", [&](const Patt& each) { child(it, each, at); });
    out_.close();
}

inline void Printer::print(const ConsPatt& it, Position at) {
    out_.align(Breaks::as_needed, 0);
    for (const ConsPatt* link = &it;; link = link->tail.as<ConsPatt>()) {
        child(*link, link->head, at);
        out_.space();
        text(":: ");
        if (!link->tail.is<ConsPatt>()) {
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
    bool are_short = is_short(it.right);
    while (const auto* inner = innermost->left.as<Or>()) {
        spine_.push_back(&innermost->left.ref());
        are_short = are_short && is_short(inner->right);
        innermost = inner;
    }
    const Context in_chain = position_of(it, it.left, at);
    const auto alternative = [&](const Or& link, Context whole) {
        out_.space();
        text("| ");
        child(link, link.right, whole);
    };
    out_.align(are_short ? Breaks::as_needed : Breaks::together,
               at.chain == level::next_case ? -2 : 0);
    child(*innermost, innermost->left, in_chain);
    for (; spine_.size() > base; spine_.pop_back()) {
        alternative(fields_of<Or>(*spine_.back()), in_chain);
    }
    alternative(it, at);
    out_.close();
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

inline void Printer::print(const ListPatt& it, Position at) {
    if (!it.elements) return text("[]");
    bracketed("[", "]", [&] { semicolon_list(it, it.elements, Spacing::code, at); });
}

inline void Printer::print(const ArrayPatt& it, Position at) {
    if (!it.elements) return text("[||]");
    bracketed("[|", "|]", [&] { semicolon_list(it, it.elements, Spacing::code, at); });
}

inline void Printer::print(const RecordPatt& it, Position at) {
    bracketed("{", "}",
              [&] { semicolon_list(it, it.fields, Spacing::code, at, it.open ? "_" : ""); });
}

inline void Printer::print(const FieldPatt& it, Position at) {
    path(it.field);
    if (is_punned(it.field, it.pattern)) return;
    text(" = ");
    child(it, it.pattern, at);
}

inline void Printer::typed_pattern(const TypedPatt& it) {
    out_.align(Breaks::as_needed, 2);
    child(it, it.pattern, delimited);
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
