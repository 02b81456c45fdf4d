// Operators and accesses. A chain of them may be any length, so a loop goes from link to link.
#pragma once

#include "quote/detail/erlang/abstract/writer.hpp"

namespace quote::erlang::detail {

/// The fields through which a chain may go on. A node that is no link of one has neither.
struct ChainFields {
    const Ref* left = nullptr;
    const Ref* right = nullptr;
};

template <Sort sort>
ChainFields chain_fields(const Ref& node) {
    if (node.is_hole()) return {};
    return dispatch<sort>(
        node,
        [](const Match& it) {
            return ChainFields{&it.pattern.ref(), &it.value.ref()};
        },
        [](const Among<Infix, InfixType> auto& it) {
            return ChainFields{&it.left.ref(), &it.right.ref()};
        },
        [](const Among<Prefix, PrefixType> auto& it) { return ChainFields{&it.operand.ref()}; },
        [](const Catch& it) { return ChainFields{&it.body.ref()}; },
        [](const MapUpdate& it) { return ChainFields{&it.map.ref()}; },
        [](const Among<RecordUpdate, RecordAccess> auto& it) {
            return ChainFields{&it.record.ref()};
        },
        []<class Node>(const Node&) requires(!ChainLink<Node>) { return ChainFields{}; });
}

template <Sort sort>
Piece AbstractWriter::chain(const Ref& root) {
    std::vector<std::pair<const Ref*, bool>> tasks{{&root, false}};
    std::vector<Piece> done;
    while (!tasks.empty()) {
        const Ref& node = *tasks.back().first;
        const bool has_operands = tasks.back().second;
        const auto [left, right] = chain_fields<sort>(node);
        tasks.pop_back();
        if (left == nullptr) {
            done.push_back(write<sort>(node));
        } else if (!has_operands) {
            tasks.emplace_back(&node, true);
            if (right != nullptr) tasks.emplace_back(right, false);
            tasks.emplace_back(left, false);
        } else {
            const std::size_t place = done.size() - (right != nullptr ? 2 : 1);
            done[place] = dispatch_over<ChainLinks>(node, [&](const auto& it) {
                return this->link(it, node, {.left = done[place], .right = done.back()});
            });
            done.resize(place + 1);
        }
    }
    return std::move(done.back());
}

template <ChainLink Node>
Piece AbstractWriter::piece(const Node& /*it*/, const Ref& node) {
    return chain<(NodeOfSort<Node, Sort::type> ? Sort::type : Sort::expr)>(node);
}

inline Piece AbstractWriter::link(const Match& /*it*/, const Ref& node, Operands operands) {
    return node_piece("match", borrowed(node, operands.left.lines.first), operands.left,
                      operands.right);
}

template <Among<Infix, InfixType> Node>
Piece AbstractWriter::link(const Node& it, const Ref& node, Operands operands) {
    return node_piece("op", line(node, it.at), name(it.symbol), operands.left, operands.right);
}

template <Among<Prefix, PrefixType> Node>
Piece AbstractWriter::link(const Node& it, const Ref& node, Operands operands) {
    return node_piece("op", line(node), name(it.symbol), operands.right);
}

inline Piece AbstractWriter::link(const Catch& /*it*/, const Ref& node, Operands operands) {
    return node_piece("catch", line(node), operands.right);
}

inline Piece AbstractWriter::link(const MapUpdate& it, const Ref& node, Operands operands) {
    return node_piece("map", line(node, it.at), operands.left, all(it.fields));
}

inline Piece AbstractWriter::link(const RecordUpdate& it, const Ref& node, Operands operands) {
    return node_piece("record", line(node, it.at), operands.left, record_name(it.name),
                      all(it.fields));
}

inline Piece AbstractWriter::link(const RecordAccess& it, const Ref& node, Operands operands) {
    Piece label = name_node(it.field, line(node, it.field_at));
    // OTP 29's walk over a form's lines leaves this one out.
    if (version_.otp >= 29) label.lines = {};
    return node_piece("record_field", line(node, it.at), operands.left, record_name(it.name),
                      std::move(label));
}

} // namespace quote::erlang::detail
