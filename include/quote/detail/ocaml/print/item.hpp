// The items of structures and signatures.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/print/module.hpp"

namespace quote::ocaml::detail {

// Runs of items

/// Items that may stand together, with no blank line between them, have the same family.
inline Kind family_of(const Ref& item) {
    if (is_any<Open, OpenSpec, Include, IncludeSpec, ModuleSpec, ModuleAlias>(item)) {
        return kind_of<ModuleItem>;
    }
    return is_any<TypeSubstitution, TypeExtension>(item) ? kind_of<TypeItem> : item.kind();
}

/// Whether its comments let it stand right beside another item.
inline bool is_brief(const Ref& item) {
    const auto stays_clear = [](const Ref& each) {
        const Comment it(each);
        // The compiler would give a doc comment to the next item too.
        const bool documents = it.is_doc() || looks_like_doc(it.text());
        return it.place() == Comment::Place::apart ||
               (it.follows() && it.shares_line() && !documents);
    };
    return std::all_of(item.comments().begin(), item.comments().end(), stays_clear);
}

/// Whether no blank line goes between an item, or a lone comment, and the next, if both are short.
inline bool keeps_close(const Ref& item, const Ref& next) {
    if (item.kind() == kinds::comment) return Comment(item).place() != Comment::Place::apart;
    return family_of(next) == family_of(item) && is_brief(item) && is_brief(next) &&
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
        if (next == nullptr) break;
        if (each.kind() != kinds::comment && share_doc(each, *next)) {
            out_.newline();
        } else if (!keeps_close(each, *next) || out_.position() == doc_apart_end_) {
            out_.blank_line();
        } else {
            each.kind() == kinds::comment ? out_.newline() : out_.paragraph();
        }
    }
    const bool ends_with_comment =
        !all.empty() && (all.back().kind() == kinds::comment || !all.back().comments().empty());
    if (ends_with_comment) out_.end_line_soon();
}

/// Starts `struct ... end`, `sig ... end` or `object ... end`.
inline void Printer::open_block(std::string_view opener, Position at) {
    if (!at.is_docked()) out_.align(Breaks::together, 2 - at.lead);
    text(opener);
}

inline void Printer::close_block(const Ref& run, Sort of, Position at) {
    if (run) {
        out_.newline();
        items(run, of);
    }
    run ? out_.newline(-2) : text(" ");
    text("end");
    if (!at.is_docked()) out_.close();
}

/// An item that takes several lines has its attributes below it, so they get a box around its own.
inline void Printer::open_item(const Attributes& run, Breaks breaks) {
    if (run) out_.align(Breaks::together, 0);
    out_.align(breaks, 2);
}

inline void Printer::open_item(std::string_view word, const Attributes& run, Breaks breaks) {
    open_item(run, breaks);
    keyword(word);
    text(" ");
}

inline void Printer::close_item(const Attributes& run) {
    out_.close();
    item_attributes(run);
    if (run) out_.close();
}

// Values

inline void Printer::print(const Eval& it, Position at) {
    open_item(it.attributes);
    child(it, it.value, at, {it.value.is<Tuple>() ? Stance::docked : Stance::plain});
    close_item(it.attributes);
}

inline void Printer::print(const LetItem& it, Position /*at*/) {
    joined(it, it.bindings, {"let", it.recursive ? " rec" : ""});
}

template <class Node>
void Printer::value_description(std::string_view word, const Node& it) {
    check_release();
    open_item(word, it.attributes);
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
    joined(it, it.declarations, {"type", it.nonrec ? " nonrec" : ""});
}

inline void Printer::print(const TypeSubstitution& it, Position /*at*/) {
    joined(it, it.declarations, {.keyword = "type", .binder = " :="});
}

inline void Printer::print(const TypeExtension& it, Position at) {
    open_item("type", it.attributes, Breaks::together);
    type_arguments(it, it.parameters);
    path(it.path);
    text(it.is_private ? " += private" : " +=");
    barred(it, it.constructors, Spacing::declarations, at);
    close_item(it.attributes);
}

inline void Printer::print(const ExceptionItem& it, Position at) {
    comments_before(it.constructor, Spacing::items);
    open_item(it.attributes, Breaks::together);
    keyword("exception");
    out_.space();
    child(it, it.constructor, at);
    close_item(it.attributes);
    comments_after(it.constructor, Spacing::items);
}

// Modules

inline void Printer::print(const ModuleItem& it, Position /*at*/) {
    joined(it, it.bindings, {"module", it.recursive ? " rec" : ""});
}

inline void Printer::print(const ModuleSpec& it, Position /*at*/) {
    joined(it, it.declarations, {"module", it.recursive ? " rec" : ""});
}

inline void Printer::print(const ModuleAlias& it, Position /*at*/) {
    open_item("module", it.attributes);
    module_name(it.name);
    text(it.substitutes ? " := " : " = ");
    path(it.module);
    close_item(it.attributes);
}

template <class Node>
void Printer::module_type_item(const Node& it, std::string_view binder) {
    open_item("module type", it.attributes);
    name(it.name);
    if (it.type) {
        text(binder);
        module_part(it.type, position_of(it, it.type, delimited));
    }
    close_item(it.attributes);
}

inline void Printer::print(const ModuleTypeItem& it, Position /*at*/) {
    module_type_item(it, " =");
}

inline void Printer::print(const ModuleTypeSubstitution& it, Position /*at*/) {
    module_type_item(it, " :=");
}

template <class Parent, class Child>
void Printer::module_item(std::string_view word, const Parent& it, const Child& field) {
    open_item(it.attributes, Breaks::together);
    keyword(word);
    module_part(field, position_of(it, field, delimited));
    close_item(it.attributes);
}

inline void Printer::print(const Open& it, Position /*at*/) {
    module_item(it.overrides ? "open!" : "open", it, it.module);
}

inline void Printer::print(const OpenSpec& it, Position /*at*/) {
    open_item(it.overrides ? "open!" : "open", it.attributes);
    path(it.module);
    close_item(it.attributes);
}

inline void Printer::print(const Include& it, Position /*at*/) {
    module_item("include", it, it.module);
}

inline void Printer::print(const IncludeSpec& it, Position /*at*/) {
    module_item("include", it, it.type);
}

// Classes

inline void Printer::print(const ClassItem& it, Position /*at*/) {
    joined(it, it.declarations, {"class"});
}

inline void Printer::print(const ClassSpec& it, Position /*at*/) {
    joined(it, it.specifications, {.keyword = "class", .binder = " :"});
}

inline void Printer::print(const ClassTypeItem& it, Position /*at*/) {
    joined(it, it.specifications, {"class type"});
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
