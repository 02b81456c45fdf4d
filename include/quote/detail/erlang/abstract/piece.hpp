// A term of the abstract format, with a summary of the lines in it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "quote/core/values.hpp"
#include "quote/detail/erlang/abstract/term.hpp"
#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail {

struct Line {
    std::int64_t number = 0;
    /// Of the tokens `'maybe'` and `'else'` epp also keeps the text, to show that they had quotes.
    std::string_view text{};
};

/// Erlang's parser gives a call or a match the "first" line of a part of it. That is found by going
/// through the part's nodes, parents first, until a line is higher than the one before.
struct Lines {
    bool is_empty = true;
    bool has_risen = false;
    Line own;
    Line first;
    Line last;

    Lines() = default;
    explicit Lines(Line line) : is_empty(false), own(line), first(line), last(line) {}

    void append(const Lines& next) {
        if (next.is_empty) return;
        if (is_empty) {
            *this = next;
            return;
        }
        if (next.last.number > last.number) last = next.last;
        has_risen = has_risen || next.own.number > first.number;
        if (has_risen) return;
        first = next.first;
        has_risen = next.has_risen;
    }
};

struct Piece {
    Ref term;
    Lines lines{};
};

inline Piece atom_piece(std::string_view name) { return {make_atom(name)}; }

inline Piece integer_piece(std::int64_t number) {
    Ref digits = digits_of(static_cast<long long>(number < 0 ? -number : number));
    Ref size = make({}, Integer{.digits = trust(std::move(digits))});
    if (number >= 0) return {std::move(size)};
    return {
        make({}, Prefix{.symbol = trust(Ref::of_text("-")), .operand = trust(std::move(size))})};
}

inline Piece string_piece(std::string_view text) {
    return {make({}, String{.value = trust(Ref::of_text(text))})};
}

template <class Container>
Piece container_piece(std::span<Piece> parts, Lines lines = {}) {
    std::vector<Ref> terms;
    terms.reserve(parts.size());
    for (Piece& part : parts) {
        lines.append(part.lines);
        terms.push_back(std::move(part.term));
    }
    return {make({}, Container{.elements = trust(Ref::of_runs(terms))}), lines};
}

template <class... Parts>
Piece tuple_piece(Parts... given) {
    Piece parts[] = {std::move(given)...};
    return container_piece<Tuple>(parts);
}

template <class... Parts>
Piece list_piece(Parts... given) {
    Piece parts[] = {Piece(), std::move(given)...};
    return container_piece<ListExpr>(parts);
}

/// `[{Key, Value}, {location, Line}]`
inline Piece annotation_piece(std::string_view key, Piece value, std::int64_t line) {
    return list_piece(tuple_piece(atom_piece(key), std::move(value)),
                      tuple_piece(atom_piece("location"), integer_piece(line)));
}

inline Piece line_piece(Line line) {
    if (line.text.empty()) return integer_piece(line.number);
    return annotation_piece("text", string_piece(line.text), line.number);
}

/// `{Tag, Line, Parts...}`
template <class... Parts>
Piece node_piece(std::string_view tag, Line line, Parts... given) {
    Piece parts[] = {atom_piece(tag), line_piece(line), std::move(given)...};
    return container_piece<Tuple>(parts, Lines(line));
}

} // namespace quote::erlang::detail
