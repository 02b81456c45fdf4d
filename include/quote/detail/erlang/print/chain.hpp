// Operators and accesses. A chain of them may be any length, so a loop goes from link to link.
#pragma once

#include "quote/detail/erlang/print/common.hpp"

namespace quote::erlang::detail::printing {

/// Makes `link`, a child of the current node, the current one. Where the chain ends instead, as it
/// does at parentheses, this is false and `link` is left to `print`.
inline bool Printer::step_into(const Ref& link) {
    const Place place = place_of(link);
    if (needs_parentheses(link, place) || is_kept(link, place)) return false;
    here_ = {&link, place};
    return true;
}

/// `A + B - C`
template <class Link>
void Printer::left_chain(const Link& last) {
    const Level level = strength(last);
    const std::size_t floor = spine_.size();
    const Ref* first = &last.left.ref();
    spine_.push_back(here_);
    while (strength_of(*first) == level && step_into(*first)) {
        spine_.push_back(here_);
        first = &fields_of<Link>(*first).left.ref();
    }
    open(Breaks::as_needed);
    print(*first);
    for (; spine_.size() > floor; spine_.pop_back()) {
        here_ = spine_.back();
        const auto& link = fields_of<Link>(*here_.node);
        text(" ");
        if constexpr (NodeOfSort<Link, Sort::expr>) advance_to_operator(link.at);
        text(link.symbol.chars());
        space();
        print(link.right);
    }
    close();
}

/// `A = B ! C`, and `A < B`, which is never longer.
inline void Printer::right_chain(Level level) {
    const bool is_logical = level == Level::andalso || level == Level::orelse;
    const auto* first = node_cast<Match>(*here_.node);
    const bool has_several_patterns = first != nullptr && is_any<Match>(first->value);
    open(is_logical || has_several_patterns ? Breaks::together : Breaks::as_needed);
    const Ref* rest = here_.node;
    do {
        const auto* match = node_cast<Match>(*rest);
        if (match != nullptr) {
            print(match->pattern);
            text(" =");
            rest = &match->value.ref();
        } else {
            const auto& infix = fields_of<Infix>(*rest);
            print(infix.left);
            text(" ");
            advance_to_operator(infix.at);
            text(infix.symbol.chars());
            rest = &infix.right.ref();
        }
        if (match != nullptr && (is_call(*rest) || hangs(*rest))) {
            hug();
        } else if (has_several_patterns && match != first) {
            fill();
        } else {
            space();
        }
    } while (strength_of(*rest) == level && step_into(*rest));
    print(*rest);
    close();
}

inline void Printer::write(const Match& it) { right_chain(strength(it)); }

inline void Printer::write(const Infix& it) {
    if (is_name_and_arity(*here_.node)) {
        print(it.left);
        text("/");
        return print(it.right);
    }
    const Level level = strength(it);
    groups_left(level) ? left_chain(it) : right_chain(level);
}

inline void Printer::write(const InfixType& it) { left_chain(it); }

// A prefix writes its own token, and gives its operand.

inline const Ref& Printer::prefix(const Catch& it) {
    text("catch ");
    return it.body;
}

/// `- -X` needs its space, since `--` is another token.
template <Among<Prefix, PrefixType> Node>
const Ref& Printer::prefix(const Node& it) {
    text(it.symbol.chars());
    if (it.symbol.chars().size() > 1 || is_any<Node>(it.operand)) text(" ");
    return it.operand;
}

/// `catch not -X`
template <Among<Prefix, PrefixType, Catch> Node>
void Printer::write(const Node& it) {
    const Ref* rest = &prefix(it);
    while (is_any<Prefix, PrefixType, Catch>(*rest) && step_into(*rest)) {
        if (follows_lines_) advance(rest->span());
        rest = dispatch_over<NodeList<Prefix, PrefixType, Catch>>(
            *rest, [this](const auto& link) { return &this->prefix(link); });
    }
    print(*rest);
}

using Accesses = NodeList<MapUpdate, RecordUpdate, RecordAccess>;

inline const Ref& base_of(const MapUpdate& it) { return it.map; }
inline const Ref& base_of(const RecordUpdate& it) { return it.record; }
inline const Ref& base_of(const RecordAccess& it) { return it.record; }

inline void Printer::suffix(const MapUpdate& it) { enclosed("#{", it.fields, "}"); }
inline void Printer::suffix(const RecordUpdate& it) { record(it.name, it.fields); }
inline void Printer::suffix(const RecordAccess& it) { record_field(it.name, it.field); }

/// `R#a.x#b{y = 1}`
template <Among<MapUpdate, RecordUpdate, RecordAccess> Node>
void Printer::write(const Node& it) {
    const std::size_t floor = spine_.size();
    const Ref* base = &base_of(it);
    spine_.push_back(here_);
    while (is_any<MapUpdate, RecordUpdate, RecordAccess>(*base) && step_into(*base)) {
        spine_.push_back(here_);
        base = dispatch_over<Accesses>(*base, [](const auto& link) { return &base_of(link); });
    }
    print(*base);
    for (; spine_.size() > floor; spine_.pop_back()) {
        here_ = spine_.back();
        dispatch_over<Accesses>(*here_.node, [this](const auto& link) {
            this->advance_to_operator(link.at);
            this->suffix(link);
        });
    }
}

} // namespace quote::erlang::detail::printing
