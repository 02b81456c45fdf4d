// How tightly each node holds together, and so where it needs parentheses.
#pragma once

#include <cstdint>

#include "quote/detail/erlang/cases.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/precedence.hpp"

namespace quote::erlang::detail::printing {

/// The places that change how a node is spelled.
enum class Role : std::uint8_t {
    plain,
    /// Before the `#` of a record or a map.
    base,
    /// A value in a binary, where a string stands for bytes.
    segment,
    /// A value in a binary, before a `/`.
    typed_segment,
    /// In a `-spec`, where the type of a function has no `fun`.
    signature,
    /// A signature before its `when`.
    bounded_signature,
    /// The clause that goes on the line of its `fun`.
    only_clause,
};

/// What a field asks of the node in it. `place_in` gives that of any field. The alignment lets it
/// travel in one register.
struct alignas(4) Place {
    /// Anything looser needs parentheses.
    Level level = Level::loosest;
    /// Whether an operator follows.
    bool is_followed = false;
    Role role = Role::plain;
};

template <Among<Catch, Annotated> Node>
Level strength(const Node& /*it*/) {
    return Level::loosest;
}

template <Among<Match, Union> Node>
Level strength(const Node& /*it*/) {
    return Level::match;
}

template <Among<Infix, InfixType> Node>
Level strength(const Node& it) {
    return infix_level(token_kind(it.symbol.chars()));
}

template <Among<Prefix, PrefixType> Node>
Level strength(const Node& /*it*/) {
    return Level::prefix;
}

inline Level strength(const RangeType& /*it*/) { return Level::comparison; }
inline Level strength(const Call& /*it*/) { return Level::call; }
inline Level strength(const Remote& /*it*/) { return Level::remote; }

template <Among<Map, MapUpdate, Record, RecordIndex, RecordUpdate, RecordAccess> Node>
Level strength(const Node& /*it*/) {
    return Level::access;
}

/// An expression or a type that no operator can pull apart.
template <class Node>
concept Closed =
    Among<Node, Atom, Var, Integer, Float, Char, String, Block, If, Case, Receive, Try, Maybe, Fun,
          LocalFun, RemoteFun, Tuple, ListExpr, Binary, ListComprehension, BinaryComprehension,
          MapComprehension, NamedType, RemoteType, ListType, TupleType, MapType, RecordType,
          BinaryType, AnyFunType, FunType, MacroUse, Stringify, Adjacent, Parenthesized,
          ParenthesizedType, OpenMacroName, OpenChain>;

/// Only an expression or a type can stand in parentheses.
template <class Node>
concept NoOperand = !NodeOfSort<Node, Sort::expr> && !NodeOfSort<Node, Sort::type>;

template <class Node>
requires Closed<Node> || NoOperand<Node> Level strength(const Node& /*it*/) {
    return Level::primary;
}

inline Level strength_of(const Ref& node) {
    if (!is_erlang_node(node)) return Level::primary;
    return dispatch_over<AllNodes>(node, [](const auto& it) { return strength(it); });
}

/// Whether a `#` after `node` would be read as part of a number.
inline bool runs_into_hash(const Ref& node) {
    const Ref* last = &node;
    if (const auto* local = node_cast<LocalFun>(node)) last = &local->arity.ref();
    if (const auto* remote = node_cast<RemoteFun>(node)) last = &remote->arity.ref();
    const auto has_base = [](const Ref& digits) {
        return digits.chars().find('#') != std::string_view::npos;
    };
    if (const auto* integer = node_cast<Integer>(*last)) return !has_base(integer->digits);
    const auto* real = node_cast<Float>(*last);
    return real != nullptr && has_base(real->digits);
}

inline bool is_signed_primary(const Ref& node) {
    const auto* prefix = node_cast<Prefix>(node);
    return prefix != nullptr && strength_of(prefix->operand) == Level::primary;
}

inline bool needs_parentheses(const Ref& node, Place place) {
    // `(catch f()) + 1` needs them, and `1 + catch f()` does not.
    if (is_any<Catch>(node)) return place.is_followed || place.level > Level::prefix;
    if (place.level == Level::loosest) return false;
    // `(16)#ff.a` and `(2#1.1)#e1.a` need them, and `1.5#ff.a` does not.
    if (place.role == Role::base && runs_into_hash(node)) return true;
    // `<<(-f()):8>>` needs them, and `<<-X:8>>` does not.
    const bool is_in_binary = place.role == Role::segment || place.role == Role::typed_segment;
    if (is_in_binary && is_signed_primary(node)) return false;
    // `(A + B) * C` needs them, and `A * B + C` does not.
    return strength_of(node) < place.level;
}

} // namespace quote::erlang::detail::printing
