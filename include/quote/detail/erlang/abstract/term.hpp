// Takes a term apart, and refuses one that has another shape. What is read is `Trusted`, so that it
// fills any field: `node_from` then checks it there.
#pragma once

#include <span>
#include <tuple>
#include <utility>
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

/// For a structured binding.
template <std::size_t... index>
auto tied(std::span<const Ref> terms, std::index_sequence<index...> /*all*/) {
    return std::tie(terms[index]...);
}

template <std::size_t size>
auto term_tuple(const Ref& term) {
    if (!is_any<Tuple>(term) || fields_of<Tuple>(term).elements.size() != size) {
        refuse_term(term, formatted("a tuple of {}", size));
    }
    return tied(fields_of<Tuple>(term).elements.elements(), std::make_index_sequence<size>());
}

inline std::span<const Ref> term_list(const Ref& term) {
    if (!is_any<ListExpr>(term) || fields_of<ListExpr>(term).tail) refuse_term(term, "a list");
    return fields_of<ListExpr>(term).elements.elements();
}

template <std::size_t size>
auto term_list(const Ref& term) {
    if (term_list(term).size() != size) refuse_term(term, formatted("a list of {}", size));
    return tied(term_list(term), std::make_index_sequence<size>());
}

/// Its name.
inline Trusted term_atom(const Ref& term) {
    if (!is_any<Atom>(term)) refuse_term(term, "an atom");
    return trust(fields_of<Atom>(term).name);
}

/// The digits, with any minus.
inline Trusted term_number(const Ref& term) {
    const auto digits = constant_number(term);
    if (!digits) refuse_term(term, "a number");
    return trust(Ref::of_text(*digits));
}

inline char32_t term_character(const Ref& term) {
    const Ref digits = term_number(term).ref;
    const bool is_whole = digits.chars().find_first_of("-.") == std::string_view::npos;
    const auto code = static_cast<char32_t>(
        is_whole ? std::min<std::int64_t>(small_integer(digits.chars()), 0x110000) : 0x110000);
    if (!lexical::is_character(code)) refuse_term(term, "a character");
    return code;
}

inline Trusted term_string(const Ref& term) {
    if (is_any<String>(term)) return trust(fields_of<String>(term).value);
    std::string text;
    for (const Ref& element : term_list(term)) append_utf8(text, term_character(element));
    return trust(Ref::of_text(text));
}

/// The elements of a Tuple or a ListExpr.
inline std::span<const Ref> term_elements(const Ref& term) {
    const auto* tuple = node_cast<Tuple>(term);
    return (tuple != nullptr ? tuple->elements : fields_of<ListExpr>(term).elements).elements();
}

/// `Key => Value`
inline Ref term_field(Ref key, Ref value) {
    return make(
        {},
        MapField{.key = trust(std::move(key)), .exact = false, .value = trust(std::move(value))});
}

using TermReader = Trusted (*)(const Ref& term);

/// The run of what `read` makes of each term.
inline Trusted read_each(std::span<const Ref> terms, TermReader read) {
    std::vector<Ref> nodes;
    nodes.reserve(terms.size());
    for (const Ref& term : terms) nodes.push_back(read(term).ref);
    return trust(Ref::of_runs(nodes));
}

inline Trusted read_each(const Ref& list, TermReader read) {
    return read_each(term_list(list), read);
}

/// `node` with the checks of a splice, and the place of `term`.
template <class Node>
Trusted node_from(const Ref& term, Node node) {
    try {
        return trust(make_checked(term.span(), std::move(node)));
    } catch (const Error& error) {
        throw Error(term.location(), error.message());
    }
}

} // namespace quote::erlang::detail
