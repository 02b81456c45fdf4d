// What each field of each node asks of the node in it. A child needs parentheses exactly when
// `needs_parentheses(child, place_in(parent, child, own))`.
#pragma once

#include "quote/detail/erlang/print/strength.hpp"

namespace quote::erlang::detail::printing {

/// One child of the node whose case is asked.
struct Child {
    const Ref& node;
    bool parent_is_followed;

    /// By its address, since two fields may share one tree.
    bool is(const Ref& field) const { return &node == &field; }
};

inline constexpr Place primary_place{.level = Level::primary};
inline constexpr Place segment_place{.level = Level::primary, .role = Role::segment};
inline constexpr Place signature_place{.role = Role::signature};

inline Place operand_place(Level level, const Ref& left, Child child) {
    if (child.is(left)) return {.level = left_of(level), .is_followed = true};
    return {.level = right_of(level), .is_followed = child.parent_is_followed};
}

inline Place place(const Match& it, Child child) {
    return operand_place(Level::match, it.pattern, child);
}

template <Among<Infix, InfixType> Node>
Place place(const Node& it, Child child) {
    return operand_place(strength(it), it.left, child);
}

template <Among<Prefix, PrefixType> Node>
Place place(const Node& /*it*/, Child child) {
    return {.level = Level::prefix, .is_followed = child.parent_is_followed};
}

/// OTP 29 reads `f()(1)` and `R#r.f(1)`, but the releases before it do not.
inline Place place(const Call& it, Child child) {
    return child.is(it.function) && !is_any<Remote>(it.function) ? primary_place : Place();
}

inline Place place(const Remote& /*it*/, Child /*child*/) { return primary_place; }

/// Null unless the fun has one clause, with no comment.
inline const FunctionClause* only_clause(const Fun& fun) {
    return fun.clauses.comments().empty() ? node_cast<FunctionClause>(fun.clauses) : nullptr;
}

inline Place place(const Fun& it, Child /*child*/) {
    return {.role = only_clause(it) != nullptr ? Role::only_clause : Role::plain};
}

inline Place place(const Binary& /*it*/, Child /*child*/) { return segment_place; }

inline Place place(const TypedSegment& it, Child child) {
    if (!child.is(it.value)) return primary_place;
    return {.level = Level::primary, .role = it.types ? Role::typed_segment : Role::segment};
}

inline Place place(const BinaryComprehension& it, Child child) {
    return child.is(it.element) ? primary_place : Place();
}

inline Place base_place(bool goes_on) {
    return {.level = goes_on ? Level::access : Level::primary, .role = Role::base};
}

/// `(R#a.x)#{}` needs its parentheses, and `M#{}#{}` needs none.
inline Place place(const MapUpdate& it, Child child) {
    return child.is(it.map) ? base_place(is_any<Map, MapUpdate>(it.map)) : Place();
}

/// `(M#{})#a.x` and `(R#a.x)#m:b.y` need their parentheses, and `R#a.x#b.y` needs none.
template <Among<RecordUpdate, RecordAccess> Node>
Place place(const Node& it, Child child) {
    if (!child.is(it.record)) return {};
    return base_place(is_any<Record, RecordIndex, RecordUpdate, RecordAccess>(it.record) &&
                      !is_any<QualifiedName, AnyRecord>(it.name));
}

/// An annotation takes all that follows it: `(A :: a) | b` needs parentheses, and `a | B :: b`
/// none.
inline Place place(const Union& it, Child child) {
    return {.level = child.is(it.members.back()) ? Level::loosest : above(Level::match)};
}

inline Place place(const RangeType& /*it*/, Child /*child*/) { return {.level = Level::sum}; }

/// Null unless `type` has an operator in its middle.
inline const Ref* left_operand(const Ref& type) {
    if (const auto* range = node_cast<RangeType>(type)) return &range->low.ref();
    const auto* infix = node_cast<InfixType>(type);
    return infix != nullptr ? &infix->left.ref() : nullptr;
}

/// Whether `size` starts with a variable and a `*`.
inline bool looks_like_unit(const Ref& size) {
    const Ref* first = &size;
    for (const Ref* left = left_operand(size); left != nullptr; left = left_operand(*first)) {
        if (is_any<Var>(*left)) break;
        if (strength_of(*left) < strength_of(*first)) return false;
        first = left;
    }
    const auto* infix = node_cast<InfixType>(*first);
    return infix != nullptr && infix->symbol.chars() == "*";
}

/// The size of `<<_:(_ * 8)>>` would be a unit without its parentheses; `<<_:2 * 8>>` needs none.
inline Place place(const BinaryType& it, Child child) {
    if (child.is(it.size) && looks_like_unit(it.size)) return primary_place;
    return {.level = Level::comparison};
}

inline Place place(const Spec& /*it*/, Child /*child*/) { return signature_place; }

inline Place place(const BoundedFunType& it, Child child) {
    return {.role = child.is(it.function) ? Role::bounded_signature : Role::plain};
}

/// Brackets, keywords or punctuation set each of its children apart, if it has any.
template <class Node>
concept Delimiting =
    Among<Node, Atom, Var, Integer, Float, Char, String, Catch, Block, If, Case, Receive, Try,
          Maybe, MaybeMatch, LocalFun, RemoteFun, Tuple, ListExpr, BitType, Map, MapField, Record,
          RecordIndex, RecordField, QualifiedName, AnyRecord, ListComprehension, MapComprehension,
          Generator, MapGenerator, Zip, AllOf, AnyOf, CaseClause, FunctionClause, Handler,
          Annotated, NamedType, RemoteType, ListType, TupleType, MapType, MapTypeField, RecordType,
          AnyFunType, FunType, Function, Attribute, RecordDefinition, TypeDefinition, MacroUse,
          Stringify, Adjacent, Parenthesized, ParenthesizedType, Guarded, Clauses, Define,
          MacroClause, MacroForm, Verbatim, OpenForm, OpenField, OpenMacroName, OpenChain>;

template <Delimiting Node>
Place place(const Node& /*it*/, Child /*child*/) {
    return {};
}

/// `child` is the very field of `parent`, or the very element of one, and not a copy. `own` is the
/// parent's place, or the default one if it stands in parentheses.
inline Place place_in(const Ref& parent, const Ref& child, Place own) {
    return dispatch_over<AllNodes>(parent, [&](const auto& it) {
        return place(it, {.node = child, .parent_is_followed = own.is_followed});
    });
}

} // namespace quote::erlang::detail::printing
