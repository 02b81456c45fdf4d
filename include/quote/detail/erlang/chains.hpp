// Nested operators as flat runs, for the templates that put a `$list:` among their operands.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail {

inline Level level_of_symbol(const Symbol& symbol) {
    return infix_level(token_kind(symbol.chars()));
}

/// The operands of `A + B + C`, on the side to which the operator groups.
inline Ref operands_of(const Ref& expression, const Symbol& symbol) {
    const bool is_left = groups_left(level_of_symbol(symbol));
    std::vector<Ref> parts;
    const Ref* rest = &expression;
    const auto step = [&](const Ref& left, const Ref& right) {
        parts.push_back(is_left ? right : left);
        rest = is_left ? &left : &right;
    };
    for (;;) {
        const auto* infix = node_cast<Infix>(*rest);
        const auto* match = node_cast<Match>(*rest);
        if (infix != nullptr && infix->symbol == symbol) {
            step(infix->left, infix->right);
        } else if (match != nullptr && symbol.chars() == "=") {
            step(match->pattern, match->value);
        } else {
            break;
        }
        if (level_of_symbol(symbol) == Level::comparison) break;
    }
    const auto* flat = node_cast<OpenChain>(*rest);
    parts.push_back(flat != nullptr && flat->symbol == symbol ? flat->operands.ref() : *rest);
    if (is_left) std::reverse(parts.begin(), parts.end());
    return Ref::of_runs(parts);
}

/// A template's `left symbol right` as an OpenChain, or nothing if it holds no `$list:`.
inline Ref open_chain(const Ref& left, const Symbol& symbol, const Ref& right, Span span) {
    const bool is_left = groups_left(level_of_symbol(symbol));
    const auto* flat = node_cast<OpenChain>(is_left ? left : right);
    if (!is_list_hole(left) && !is_list_hole(right) &&
        (flat == nullptr || flat->symbol != symbol)) {
        return {};
    }
    const Ref operands = is_left ? run_of(operands_of(left, symbol), right)
                                 : run_of(left, operands_of(right, symbol));
    return make(span, OpenChain{.symbol = symbol, .operands = trust(operands)});
}

inline bool may_chain(const Ref& left, const Ref& right) {
    return left.is_hole() || right.is_hole() || is_any<OpenChain>(left) || is_any<OpenChain>(right);
}

} // namespace quote::erlang::detail
