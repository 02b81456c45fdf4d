// Expressions that can be arguments.
#pragma once

#include "quote/detail/ocaml/print/common.hpp"
#include "quote/detail/ocaml/print/list.hpp"
#include "quote/detail/ocaml/print/shape.hpp"

namespace quote::ocaml::detail {

// Suffixes: `a.b.(c)#d`

inline const Expr& target_of(const FieldAccess& it) { return it.record; }
inline const Expr& target_of(const Index& it) { return it.target; }
inline const Expr& target_of(const UserIndex& it) { return it.target; }
inline const Expr& target_of(const Send& it) { return it.object; }

/// Calls `each` with the fields of `node` if it ends with a suffix, and says whether it does.
template <class Each>
bool if_suffixed(const Ref& node, Each each) {
    const auto attempt = [&](const auto* it) {
        if (it != nullptr) each(*it);
        return it != nullptr;
    };
    return attempt(node_cast<FieldAccess>(node)) || attempt(node_cast<Index>(node)) ||
           attempt(node_cast<UserIndex>(node)) || attempt(node_cast<Send>(node));
}

template <Among<FieldAccess, Index, UserIndex, Send> Node>
void Printer::print(const Node& it, Position at) {
    const std::size_t base = spine_.size();
    const Expr* target = nullptr;
    Position inside = at;
    const auto descend = [&](const auto& link) {
        target = &target_of(link);
        inside = position_of(link, *target, inside);
    };
    descend(it);
    while (is_any<FieldAccess, Index, UserIndex, Send>(*target) &&
           !needs_parentheses<Sort::expr>(*target, inside) && !is_kept(*target)) {
        spine_.push_back(&target->ref());
        if_suffixed(*target, descend);
    }
    write<Sort::expr>(*target, inside);
    for (; spine_.size() > base; spine_.pop_back()) {
        if_suffixed(*spine_.back(), [this](const auto& link) { this->suffix(link); });
    }
    suffix(it);
}

inline std::string_view closer_of(const Symbol& opener) {
    const char bracket = opener.chars().back();
    if (bracket == '(') return ")";
    return bracket == '[' ? "]" : "}";
}

inline void Printer::suffix(const FieldAccess& it) {
    text(".");
    path(it.field);
}

inline void Printer::suffix(const Index& it) {
    text(it.opener.chars());
    child(it, it.index, delimited, {it.index.is<Tuple>() ? Stance::docked : Stance::plain});
    text(closer_of(it.opener));
}

inline void Printer::suffix(const UserIndex& it) {
    if (it.qualifier) {
        text(".");
        path(it.qualifier);
    }
    text(it.opener.chars());
    separated(it.indices, ";", [&](const Expr& each) { child(it, each, delimited); });
    text(closer_of(it.opener));
}

inline void Printer::suffix(const Send& it) {
    text("#");
    name(it.method);
}

// Lists and records

inline void Printer::print(const ListExpr& it, Position at) { elements("[", it, "]", at); }

inline void Printer::print(const ArrayExpr& it, Position at) { elements("[|", it, "|]", at); }

inline void Printer::print(const Record& it, Position at) {
    bracketed("{", "}", at, [&] {
        if (it.base) {
            out_.align(Breaks::together, 0);
            child(it, it.base, at);
            out_.space(-2);
            text("with");
            out_.close();
            out_.space();
        }
        semicolon_list(it, it.fields, Spacing::code);
    });
}

inline void Printer::print(const Override& it, Position at) {
    if (!it.fields) return text("{< >}");
    bracketed("{<", ">}", at, [&] { semicolon_list(it, it.fields, Spacing::code); });
}

inline void Printer::print(const FieldValue& it, Position at) {
    if (is_punned(it.field, it.value)) return path(it.field);
    out_.align(Breaks::as_needed, 2);
    path(it.field);
    text(" =");
    out_.space();
    child(it, it.value, at, {.parenthesized = is_open_ended<If>(it.value)});
    out_.close();
}

// Forms in parentheses

/// Whether it can follow `M.` as it is.
inline bool follows_module_dot(const Expr& body) {
    if (const auto* it = body.as<Override>()) return static_cast<bool>(it->fields);
    if (const auto* it = body.as<Pack>()) return static_cast<bool>(it->type);
    return is_any<Unit, ListExpr, ArrayExpr, Record, Tuple, LabelledTuple>(body);
}

inline void Printer::print(const LocalOpen& it, Position at) {
    const bool has_brackets = follows_module_dot(it.body);
    out_.align(Breaks::together, 2);
    path(it.module);
    text(has_brackets ? "." : ".(");
    out_.cut();
    child(it, it.body, at);
    if (!has_brackets) text(")");
    out_.close();
}

/// `(value : from :> to)`, of which either type may be empty.
template <class Node>
void Printer::coerced(const Node& it, const Expr& value, const Type& from, const Type& to) {
    const auto typed = [&](std::string_view sign, const Type& type) {
        if (!type) return;
        out_.space();
        text(sign);
        child(it, type, delimited);
    };
    out_.align(Breaks::together, 2);
    text("(");
    child(it, value, delimited);
    typed(": ", from);
    typed(":> ", to);
    text(")");
    out_.close();
}

inline void Printer::print(const Typed& it, Position /*at*/) { coerced(it, it.value, it.type, {}); }

inline void Printer::print(const Coerce& it, Position /*at*/) {
    coerced(it, it.value, it.from, it.to);
}

inline void Printer::print(const Pack& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    text("(module ");
    child(it, it.module, at, {starts_with_block(it.module) ? Stance::docked : Stance::plain});
    child_after(" :", it, it.type, at);
    text(")");
    out_.close();
}

inline void Printer::print(const New& it, Position /*at*/) {
    text("new ");
    path(it.path);
}

} // namespace quote::ocaml::detail
