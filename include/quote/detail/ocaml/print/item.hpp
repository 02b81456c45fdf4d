// The items of structures and signatures.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/print/type.hpp"

namespace quote::ocaml::detail {

// Runs of items

/// Items that are mostly one line, and so need no blank line between two of a kind.
inline bool is_brief(const Ref& item) {
    const auto stays_clear = [](const Ref& each) {
        const Comment it(each);
        // The compiler would give a doc comment to the next item too.
        const bool documents = it.is_doc() || looks_like_doc(it.text());
        return it.place() == Comment::Place::apart ||
               (it.follows() && it.shares_line() && !documents);
    };
    return is_any<Open, OpenSpec, Val, External, ExceptionItem, ModuleAlias, FloatingAttribute,
                  Directive, InstanceVariable, VariableSpec, MethodSpec, Inherit, InheritSpec>(
               item) &&
           std::all_of(item.comments().begin(), item.comments().end(), stays_clear);
}

/// Whether no blank line goes between an item, or a lone comment, and the next.
inline bool keeps_close(const Ref& item, const Ref& next) {
    if (item.kind() == kinds::comment) return Comment(item).place() != Comment::Place::apart;
    if (share_doc(item, next)) return true;
    return next.kind() == item.kind() && is_brief(item) && is_brief(next) &&
           (next.comments().empty() || Comment(next.comments().front()).follows());
}

inline void Printer::items(const Ref& run, Sort of) {
    const auto all = run.elements();
    for (const Ref& each : all) {
        const Ref* next = &each != &all.back() ? &each + 1 : nullptr;
        if (each.kind() == kinds::comment) {
            lone_comment(each);
        } else {
            comments_before(each, Spacing::items);
            write<Sort::declaration>(each, {delimited, of});
            const bool is_ended = next != nullptr && is_any<Eval, Directive>(*next);
            comments_after(each, Spacing::items, is_ended ? ";;" : "");
        }
        if (next != nullptr) keeps_close(each, *next) ? out_.newline() : out_.blank_line();
    }
    const bool ends_with_comment =
        !all.empty() && (all.back().kind() == kinds::comment || !all.back().comments().empty());
    if (ends_with_comment) out_.end_line_soon();
}

/// Starts `struct ... end`, `sig ... end` or `object ... end`.
inline void Printer::open_block(std::string_view opener) {
    out_.open(Breaks::together, 2);
    text(opener);
}

inline void Printer::close_block(const Ref& run, Sort of) {
    if (run) {
        out_.space();
        items(run, of);
    }
    out_.space(-2);
    text("end");
    out_.close();
}

inline void Printer::open_item(std::string_view word, Breaks breaks) {
    out_.align(breaks, 2);
    keyword(word);
    text(" ");
}

inline void Printer::close_item(const Attributes& run) {
    item_attributes(run);
    out_.close();
}

// Values

inline void Printer::print(const Eval& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    child(it, it.value, at);
    close_item(it.attributes);
}

inline void Printer::print(const LetItem& it, Position /*at*/) {
    joined(it, it.bindings, {"let", it.recursive ? " rec" : ""}, Spacing::items);
}

template <class Node>
void Printer::value_description(std::string_view word, const Node& it) {
    check_release();
    open_item(word);
    value_name(it.name);
    child_after(" :", it, it.type, delimited);
}

inline void Printer::print(const Val& it, Position /*at*/) {
    value_description("val", it);
    close_item(it.attributes);
}

inline void Printer::print(const External& it, Position /*at*/) {
    value_description("external", it);
    out_.space();
    text("=");
    for (const auto& each : it.primitives) {
        text(" ");
        string_literal(each.chars());
    }
    close_item(it.attributes);
}

// Types

inline void Printer::print(const TypeItem& it, Position /*at*/) {
    joined(it, it.declarations, {"type", it.nonrec ? " nonrec" : ""}, Spacing::items);
}

inline void Printer::print(const TypeSubstitution& it, Position /*at*/) {
    joined(it, it.declarations, {.keyword = "type", .binder = " :="}, Spacing::items);
}

inline void Printer::print(const TypeExtension& it, Position at) {
    open_item("type", Breaks::together);
    type_arguments(it, it.parameters);
    path(it.path);
    text(it.is_private ? " += private" : " +=");
    barred(it, it.constructors, Spacing::declarations, at);
    close_item(it.attributes);
}

inline void Printer::print(const ExceptionItem& it, Position at) {
    comments_before(it.constructor, Spacing::items);
    open_item("exception");
    child(it, it.constructor, at);
    close_item(it.attributes);
    comments_after(it.constructor, Spacing::items);
}

// Modules

inline void Printer::print(const ModuleItem& it, Position /*at*/) {
    joined(it, it.bindings, {"module", it.recursive ? " rec" : ""}, Spacing::items);
}

inline void Printer::print(const ModuleSpec& it, Position /*at*/) {
    joined(it, it.declarations, {"module", it.recursive ? " rec" : ""}, Spacing::items);
}

inline void Printer::print(const ModuleAlias& it, Position /*at*/) {
    open_item("module");
    module_name(it.name);
    text(it.substitutes ? " := " : " = ");
    path(it.module);
    close_item(it.attributes);
}

template <class Node>
void Printer::module_type_item(const Node& it, std::string_view binder) {
    open_item("module type");
    name(it.name);
    if (it.type) {
        text(binder);
        out_.hug();
        child(it, it.type, delimited);
    }
    close_item(it.attributes);
}

inline void Printer::print(const ModuleTypeItem& it, Position /*at*/) {
    module_type_item(it, " =");
}

inline void Printer::print(const ModuleTypeSubstitution& it, Position /*at*/) {
    module_type_item(it, " :=");
}

inline void Printer::print(const Open& it, Position at) {
    open_item(it.overrides ? "open!" : "open");
    child(it, it.module, at);
    close_item(it.attributes);
}

inline void Printer::print(const OpenSpec& it, Position /*at*/) {
    open_item(it.overrides ? "open!" : "open");
    path(it.module);
    close_item(it.attributes);
}

inline void Printer::print(const Include& it, Position at) {
    open_item("include");
    child(it, it.module, at);
    close_item(it.attributes);
}

inline void Printer::print(const IncludeSpec& it, Position at) {
    open_item("include");
    child(it, it.type, at);
    close_item(it.attributes);
}

// Classes

inline void Printer::print(const ClassItem& it, Position /*at*/) {
    joined(it, it.declarations, {"class"}, Spacing::items);
}

inline void Printer::print(const ClassSpec& it, Position /*at*/) {
    joined(it, it.specifications, {.keyword = "class", .binder = " :"}, Spacing::items);
}

inline void Printer::print(const ClassTypeItem& it, Position /*at*/) {
    joined(it, it.specifications, {"class type"}, Spacing::items);
}

// Scripts

inline void Printer::print(const Directive& it, Position at) {
    text("#");
    name(it.name);
    if (!it.argument) return;
    text(" ");
    child(it, it.argument, at);
}

} // namespace quote::ocaml::detail
