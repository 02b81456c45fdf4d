// Nests the operands of a chain as the parser would. chains.hpp takes them apart.
#pragma once

#include <algorithm>
#include <vector>

#include "quote/detail/ocaml/chains.hpp"
#include "quote/detail/ocaml/hooks/words.hpp"

namespace quote::ocaml::detail {

/// `link(a, link(b, ... last))` for `parts`, which may be none.
template <class Link>
Ref nested_right(std::span<const Ref> parts, Ref last, Link link) {
    for (std::size_t i = parts.size(); i > 0; --i) last = link(parts[i - 1], last);
    return last;
}

template <class Link>
Ref nested(std::span<const Ref> operands, bool is_right, Link link) {
    if (operands.empty()) throw Error("an operator needs an operand");
    if (is_right) return nested_right(operands.first(operands.size() - 1), operands.back(), link);
    Ref left = operands.front();
    for (const Ref& right : operands.subspan(1)) left = link(left, right);
    return left;
}

template <class Link>
Ref cons_chain(const Ref& operands, Span span) {
    return nested(operands.elements(), true, [&](const Ref& head, const Ref& tail) {
        return make(span, Link{.head = trust(head), .tail = trust(tail)});
    });
}

/// The arguments of `flat`, with its function, the infix operator `name`, between each two.
inline Ref operator_chain(const Apply& flat, std::string_view name, Span span) {
    for (const Ref& operand : flat.arguments) {
        if (is_any<Labelled>(operand)) refuse(Sort::expr, operand);
    }
    if (name == "::") return cons_chain<Cons>(flat.arguments, span);
    return nested(flat.arguments.elements(), groups_right(name), [&](const Ref& a, const Ref& b) {
        return make(span, Apply{.function = flat.function, .arguments = trust(run_of(a, b))});
    });
}

inline Ref sequence_of(std::span<const Ref> statements, Span span) {
    return nested(statements, true, [&](const Ref& first, const Ref& rest) {
        return make(span, Sequence{.first = trust(first), .rest = trust(rest)});
    });
}

/// How many parentheses open at the start of a statement.
inline std::size_t block_depth(const Ref& statement) {
    std::size_t depth = 0;
    for (const auto* it = node_cast<Sequence>(statement); it != nullptr;
         it = it->first.as<Sequence>()) {
        ++depth;
    }
    return depth;
}

/// `a; b; rest` for the Sequence `a; b`, or nothing if that would lose a comment.
///
/// A sequence nests to the right, so adding to its end copies it. To keep a fold from taking
/// quadratic time, each 32 statements become one block in parentheses, as do each 32 blocks.
inline Ref continued(const Ref& sequence, const Ref& rest, Span span) {
    constexpr std::ptrdiff_t block_size = 32;
    for (const Ref* link = &sequence; is_any<Sequence>(*link);) {
        if (!link->comments().empty()) return {};
        link = &fields_of<Sequence>(*link).rest.ref();
    }
    const Ref flat = statements_of(sequence);
    std::vector<Ref> parts(flat.elements().begin(), flat.elements().end());
    for (;;) {
        const std::size_t depth = block_depth(parts.back());
        const auto is_deeper = [&](const Ref& part) { return block_depth(part) > depth; };
        const auto first = std::find_if(parts.rbegin(), parts.rend(), is_deeper).base();
        if (parts.end() - first < block_size) break;
        *first = sequence_of({first, parts.end()}, span);
        parts.erase(first + 1, parts.end());
    }
    parts.push_back(rest);
    return sequence_of(parts, span);
}

} // namespace quote::ocaml::detail
