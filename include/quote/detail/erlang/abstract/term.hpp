// Takes a term apart, and refuses one that has another shape.
#pragma once

#include <span>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/erlang/bits.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/erlang/print.hpp"

namespace quote::erlang::detail {

/// `{Tag, Line, Parts...}`; the tag is empty when the term is something else.
struct TermNode {
    std::string_view tag;
    std::span<const Ref> parts;

    explicit TermNode(const Ref& term) {
        if (!is_any<Tuple>(term)) return;
        const auto elements = fields_of<Tuple>(term).elements.elements();
        if (elements.size() < 2 || !is_any<Atom>(elements[0])) return;
        tag = fields_of<Atom>(elements[0]).name.chars();
        parts = elements.subspan(2);
    }

    bool is(std::string_view wanted, std::size_t size) const {
        return parts.size() == size && tag == wanted;
    }
    const Ref& operator[](std::size_t index) const { return parts[index]; }
};

[[noreturn]] inline void refuse_term(const Ref& term, std::string_view wanted) {
    std::string found = is_any<ListExpr>(term) ? "a list" : "another term";
    if (const TermNode node(term); !node.tag.empty()) {
        found = formatted("{{{}, ...}} of size {}", node.tag, node.parts.size() + 2);
    } else if (is_any<Atom, Integer, Float>(term)) {
        found = to_string(term);
    }
    throw Error(term.location(),
                formatted("expected {} in the abstract format, but found {}", wanted, found));
}

inline std::span<const Ref> term_tuple(const Ref& term, std::size_t size) {
    if (!is_any<Tuple>(term) || fields_of<Tuple>(term).elements.size() != size) {
        refuse_term(term, formatted("a tuple of {}", size));
    }
    return fields_of<Tuple>(term).elements.elements();
}

inline std::span<const Ref> term_list(const Ref& term) {
    if (!is_any<ListExpr>(term) || fields_of<ListExpr>(term).tail) refuse_term(term, "a list");
    return fields_of<ListExpr>(term).elements.elements();
}

inline std::span<const Ref> term_list(const Ref& term, std::size_t size) {
    if (term_list(term).size() != size) refuse_term(term, formatted("a list of {}", size));
    return term_list(term);
}

/// Its name.
inline Ref term_atom(const Ref& term) {
    if (!is_any<Atom>(term)) refuse_term(term, "an atom");
    return fields_of<Atom>(term).name;
}

/// The digits, with any minus.
inline Ref term_number(const Ref& term) {
    const auto digits = constant_number(term);
    if (!digits) refuse_term(term, "a number");
    return Ref::of_text(*digits);
}

inline char32_t term_character(const Ref& term) {
    const Ref digits = term_number(term);
    const bool is_whole = digits.chars().find_first_of("-.") == std::string_view::npos;
    const auto code = static_cast<char32_t>(
        is_whole ? std::min<std::int64_t>(small_integer(digits.chars()), 0x110000) : 0x110000);
    if (!lexical::is_character(code)) refuse_term(term, "a character");
    return code;
}

inline Ref term_string(const Ref& term) {
    if (is_any<String>(term)) return fields_of<String>(term).value;
    std::string text;
    for (const Ref& element : term_list(term)) append_utf8(text, term_character(element));
    return Ref::of_text(text);
}

/// The run of what `read` makes of each term.
inline Ref read_each(std::span<const Ref> terms, Ref (*read)(const Ref&)) {
    std::vector<Ref> nodes;
    nodes.reserve(terms.size());
    for (const Ref& term : terms) nodes.push_back(read(term));
    return Ref::of_runs(nodes);
}

inline Ref read_each(const Ref& list, Ref (*read)(const Ref&)) {
    return read_each(term_list(list), read);
}

inline Ref checked_at(const Ref& term, Kind kind, std::span<Ref> fields) {
    try {
        return checked_node(language(), kind, fields, term.span());
    } catch (const Error& error) {
        throw Error(term.location(), error.message());
    }
}

/// A Node with the checks of a splice, and the place of `term`.
template <class Node, class... Fields>
Ref node_from(const Ref& term, Fields&&... given) {
    constexpr std::size_t arity = sizeof(Node) / sizeof(Ref);
    Ref fields[arity + 1] = {Ref(std::forward<Fields>(given))...};
    return checked_at(term, kind_of<Node>, {fields, arity});
}

} // namespace quote::erlang::detail
