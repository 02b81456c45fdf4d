// The operators that expressions and types share.
#pragma once

#include <type_traits>
#include <utility>

#include "quote/detail/erlang/chains.hpp"
#include "quote/detail/erlang/grammar/common.hpp"

namespace quote::erlang::detail::grammar {

inline bool is_at_prefix(const Input& input) { return is_prefix_operator(input.peek()); }

struct prefix_symbol : if_must<when<is_at_prefix>, any_terminal> {};

template <class Node>
struct prefix_operator
    : prefix<Node, &Node::operand, Level::prefix, to<&Node::symbol, prefix_symbol>> {};

/// The printer writes the parentheses of `(?A + 1) * 2` anyway, so they need no node.
template <class Kept, class Operand>
void drop_needed_parentheses(Operand& operand, Level lowest) {
    const Kept* kept = node_cast<Kept>(operand);
    if (kept == nullptr || !is_any<Infix, InfixType, Match>(kept->inner)) return;
    if (level_of(kept->inner) < lowest) operand = Operand(kept->inner);
}

/// An Infix or an InfixType, whose operands may be in Kept parentheses.
template <class Node, class Kept>
struct Operation : Node {
    Ref finish(Input& input, Span span) {
        const Level level = infix_level(token_kind(this->symbol.chars()));
        if (level == Level::comparison && static_cast<Level>(input.token().level) == level) {
            input.fail("comparisons do not chain; put one in parentheses");
        }
        if (std::is_same_v<Node, Infix> && may_chain(this->left, this->right)) {
            if (Ref chain = open_chain(this->left, this->symbol, this->right, span)) return chain;
        }
        drop_needed_parentheses<Kept>(this->left, left_of(level));
        drop_needed_parentheses<Kept>(this->right, right_of(level));
        return input.make<Node>(span, std::move(*this));
    }
};

struct Matching : Match {
    Ref finish(Input& input, Span span) {
        if (may_chain(pattern, value)) {
            if (Ref chain = open_chain(pattern, trust(Ref::of_text("=")), value, span))
                return chain;
        }
        return input.make<Match>(span, std::move(*this));
    }
};

inline Level right_level(const Input& input) {
    return right_of(static_cast<Level>(input.token().level));
}

template <class Node, class Kept>
struct infix_operator : infix<Operation<Node, Kept>, &Node::left, &Node::right, right_level,
                              mark<&Node::at>, to<&Node::symbol, any_terminal>> {};

} // namespace quote::erlang::detail::grammar
