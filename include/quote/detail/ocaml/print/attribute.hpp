// Attributes, extensions and their payloads.
#pragma once

#include "quote/detail/ocaml/print/common.hpp"
#include "quote/detail/ocaml/print/list.hpp"
#include "quote/detail/ocaml/print/literal.hpp"

namespace quote::ocaml::detail {

inline bool needs_raw_name(std::string_view dotted, Version version) {
    for (std::size_t at = 0; at < dotted.size();) {
        const std::string_view part = dotted.substr(at, dotted.find('.', at) - at);
        if (lexical::keyword_kind(part, version) != 0 && !is_bare_keyword(part, version))
            return true;
        at += part.size() + 1;
    }
    return false;
}

/// `{%mod|text|}`, the only way to write some names before 5.2. Otherwise it gives nothing.
inline std::string quoted_extension(std::string_view percents, std::string_view name,
                                    const Ref& payload, Version version) {
    const auto* items = version < Version{5, 2} ? node_cast<ItemsPayload>(payload) : nullptr;
    const auto* item = items != nullptr ? items->items.as<Eval>() : nullptr;
    const auto* string = item != nullptr && !item->attributes ? item->value.as<String>() : nullptr;
    if (string == nullptr || !string->delimiter || !needs_raw_name(name, version)) return {};
    const std::string text =
        quoted_string(string->value.chars(), string->delimiter.chars(), version);
    return text.empty() ? text : formatted("{{{}{} {}", percents, name, text.substr(1));
}

template <class Node>
void Printer::named_payload(std::string_view opener, const Node& it) {
    if constexpr (Among<Node, Extension, ItemExtension>) {
        const std::string quoted =
            quoted_extension(opener.substr(1), it.name.chars(), it.payload, options_.version);
        if (!quoted.empty()) return out_.verbatim(quoted);
    }
    const auto* payload = it.payload.template as<ItemsPayload>();
    const bool holds_items = Among<Node, ItemExtension, FloatingAttribute> && payload != nullptr;
    out_.align(Breaks::together, holds_items ? 0 : 2);
    text(opener);
    attribute_name(it.name);
    child(it, it.payload, delimited);
    // `>]` and `|]` are tokens.
    text(out_.last() == '>' || out_.last() == '|' ? " ]" : "]");
    out_.close();
}

inline void Printer::attributes(const Attributes& run) {
    for (const Ref& each : run) {
        out_.space();
        write<Sort::attribute>(each, {});
    }
}

inline void Printer::item_attributes(const Attributes& run) {
    if (!run) return;
    Position at;
    at.ends_item = true;
    out_.space();
    out_.align(Breaks::together, 0);
    separated(run, "", [&](const Ref& each) { write<Sort::attribute>(each, at); });
    out_.close();
}

inline void Printer::print(const Attribute& it, Position at) {
    named_payload(at.ends_item ? "[@@" : "[@", it);
}

inline void Printer::print(const FloatingAttribute& it, Position /*at*/) {
    named_payload("[@@@", it);
}

inline void Printer::print(const Extension& it, Position /*at*/) { named_payload("[%", it); }

/// The item of `let%name`, if this can be written so among items of this sort.
inline const Ref* extended_item(const ItemExtension& it, Sort among) {
    if (!it.infix || it.attributes) return nullptr;
    const auto* structure = among == Sort::str_item ? it.payload.as<ItemsPayload>() : nullptr;
    const auto* signature = among == Sort::sig_item ? it.payload.as<SignaturePayload>() : nullptr;
    if (structure == nullptr && signature == nullptr) return nullptr;
    const Ref& only = structure != nullptr ? structure->items.ref() : signature->items.ref();
    const bool has_keyword =
        is_any<LetItem, Val, External, TypeItem, TypeSubstitution, TypeExtension, ExceptionItem,
               ModuleItem, ModuleSpec, ModuleAlias, ModuleTypeItem, ModuleTypeSubstitution, Open,
               OpenSpec, Include, IncludeSpec, ClassItem, ClassSpec, ClassTypeItem>(only);
    return has_keyword && only.comments().empty() ? &only : nullptr;
}

inline void Printer::print(const ItemExtension& it, Position at) {
    if (const Ref* inner = extended_item(it, at.sort)) {
        decoration_.extension = &it.name;
        return write<Sort::declaration>(*inner, at);
    }
    open_item(it.attributes);
    named_payload("[%%", it);
    close_item(it.attributes);
}

// Payloads

inline void Printer::print(const ItemsPayload& it, Position /*at*/) {
    if (!it.items) return;
    out_.space();
    items(it.items, Sort::str_item);
}

inline void Printer::print(const SignaturePayload& it, Position /*at*/) {
    text(":");
    if (!it.items) return;
    out_.space();
    items(it.items, Sort::sig_item);
}

inline void Printer::print(const TypePayload& it, Position at) {
    child_after(":", it, it.type, at);
}

inline void Printer::print(const PatternPayload& it, Position at) {
    child_after("?", it, it.pattern, at);
    if (!it.guard) return;
    out_.space();
    text("when ");
    child(it, it.guard, at);
}

// Nodes with attributes

/// It closes the box that is open.
template <class Node>
void Printer::attributed(const Node& it, Context whole) {
    child(it, it.inner, whole);
    attributes(it.attributes);
    out_.close();
}

inline void Printer::print(const AttributedExpr& it, Position at) {
    out_.align(Breaks::as_needed, 0);
    attributed(it, at);
}

inline void Printer::print(const AttributedPatt& it, Position at) {
    out_.align(Breaks::as_needed, 2);
    attributed(it, at);
}

inline void Printer::print(const AttributedType& it, Position at) {
    out_.align(Breaks::as_needed, 0);
    attributed(it, at);
}

template <Among<AttributedModule, AttributedModuleType, AttributedClass> Node>
void Printer::print(const Node& it, Position at) {
    out_.open(Breaks::as_needed, 2);
    attributed(it, at);
}

inline void Printer::print(const AttributedClassType& it, Position at) {
    // A class type cannot be put in parentheses, so these go after the keyword.
    if (it.inner.is<ClassTypeOpen>()) {
        decoration_ = {.attributes = &it.attributes};
        return child(it, it.inner, at);
    }
    out_.open(Breaks::as_needed, 2);
    attributed(it, at);
}

} // namespace quote::ocaml::detail
