// Keywords, names and paths.
#pragma once

#include <algorithm>
#include <utility>

#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/ocaml/print/node.hpp"

namespace quote::ocaml::detail {

inline void Printer::keyword(std::string_view word) {
    text(word);
    const Decoration pending = std::exchange(decoration_, {});
    if (pending.extension != nullptr) {
        symbol("%");
        attribute_name(*pending.extension);
    }
    if (pending.attributes == nullptr) return;
    for (const Ref& each : *pending.attributes) write<Sort::attribute>(each, {});
}

/// Its parts may be keywords, but for `_`, those like `mod`, and in 5.3 `effect`.
/// Most keywords may stand in the name of an attribute or an extension as they are.
inline bool is_bare_keyword(std::string_view part, Version version) {
    return lexical::keyword_kind(part) != 0 && part != "_" &&
           (part == "or" || infix_level(part) == level::none) &&
           (part != "effect" || version != Version{5, 3});
}

inline void Printer::attribute_name(const Ref& word) {
    for (std::string_view rest = word.chars();; text(".")) {
        const std::string_view part = rest.substr(0, rest.find('.'));
        if (part == "_") require_release(*current_, options_.version, {5, 2}, "_ as a name");
        is_bare_keyword(part, options_.version) ? text(part) : name(Ref::of_text(part));
        if (part.size() == rest.size()) return;
        rest.remove_prefix(part.size() + 1);
    }
}

/// Symbols with no space before them, unless they would join those before.
inline void Printer::symbol(std::string_view spelling) {
    const char before = out_.last();
    if ((lexical::is_operator_char(before) && before != ':') || before == '#') text(" ");
    text(spelling);
    if (spelling.back() == ':') text(" ");
}

inline void Printer::name(const Ref& word) {
    const std::string_view spelling = word.chars();
    // Before raw names, only a label could be `_`.
    if (!is_upper(spelling[0]) && lexical::keyword_kind(spelling, options_.version) != 0 &&
        (spelling != "_" || options_.version >= Version{5, 2})) {
        require_release(*current_, options_.version, {5, 2},
                        formatted("the keyword {} as a name", quote::quoted(spelling)));
        text("\\#");
    }
    if (std::none_of(spelling.begin(), spelling.end(), lexical::is_high)) return text(spelling);
    if (lexical::name_end(spelling, 0, options_.version) != spelling.size()) {
        throw Error(current_->location(), formatted("this release of OCaml cannot read the name {}",
                                                    quote::quoted(spelling)));
    }
    out_.verbatim(spelling);
}

/// Each with a space before it.
inline void Printer::names(const List<Name>& run) {
    for (const Name& each : run) {
        text(" ");
        name(each);
    }
}

inline void Printer::value_name(const Ref& word) {
    if (!is_written_as_operator(word.chars())) return name(word);
    text("( ");
    text(word.chars());
    text(" )");
}

inline void Printer::constructor_name(const Ref& word) {
    const std::string_view spelling = word.chars();
    if (spelling == "::") return text("( :: )");
    lexical::is_high(spelling[0]) ? name(word) : text(spelling);
}

inline void Printer::module_name(const Ref& word) { word ? name(word) : text("_"); }

inline void Printer::path(const Ref& node, Sort sort) {
    if (!node.is_text()) return write<Sort::ident>(node, {delimited, sort});
    if (sort == Sort::value_path) return value_name(node);
    sort == Sort::constructor_path ? constructor_name(node) : name(node);
}

inline void Printer::print(const Dot& it, Position at) {
    path(it.parent);
    text(".");
    path(it.last, at.sort);
}

inline void Printer::print(const PathApply& it, Position /*at*/) {
    path(it.functor);
    text("(");
    path(it.argument);
    text(")");
}

} // namespace quote::ocaml::detail
