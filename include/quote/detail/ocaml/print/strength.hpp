// How tightly each node holds together. place.hpp says how tightly its place needs it to.
#pragma once

#include "quote/core/dispatch.hpp"
#include "quote/detail/ocaml/nodes.hpp"
#include "quote/detail/ocaml/print/spelling.hpp"

namespace quote::ocaml::detail {

/// What starts with a keyword can follow any operator, and takes in those of `lowest` and above.
constexpr Strength open_ended(Level lowest) { return {level::application, lowest}; }
inline constexpr Strength applied{level::application, level::application};
inline constexpr Strength closed{};

// clang-format off
/// One token, or what has brackets of its own at both ends.
template <class Node>
concept ClosedNode = Among<Node,
    Char, String, Quoted, Extension,
    Variable, Labelled, ArrayExpr, Record, LocalOpen, Typed, Coerce, Pack, New, Override,
    LabelledParameter, PolymorphicParameter, AbstractTypes,
    Any, Var, ListPatt, ArrayPatt, RecordPatt, TypedPatt, TagsPatt, UnpackPatt, OpenPatt,
    AnyType, TypeVariable, NamedType, ObjectType, SubclassType, TagsType, PackageType, OpenType,
    ModuleIdent, Structure, ModuleApply, TypedModule, Unpack, AttributedModule,
    ModuleTypeIdent, Signature,
    ClassIdent, ClassStructure, TypedClass>;
// clang-format on

/// These cannot be put in parentheses, and stand only where they need none.
template <class Node>
concept BareNode = Among<Node, Polymorphic, LocallyAbstract, VariantBody, RecordBody,
                         ExtensibleBody, ExternalBody, LabelledType>;

/// Filling a template's holes replaces these, so they are never printed.
template <class Node>
concept TemplateNode = Among<Node, Statements, Alternatives, SpreadPatt, Arrows, AttributedHole>;

template <class Node>
requires ClosedNode<Node> || BareNode<Node> || TemplateNode<Node> Strength
strength_of(const Node& /*it*/, Context /*context*/) {
    return closed;
}

/// An object is an argument as it is only since 4.14.
template <Among<While, For, Assert, Lazy, Object, Interval, LazyPatt, ExceptionPatt, ClassApply,
                AttributedClass>
              Node>
Strength strength_of(const Node& /*it*/, Context /*context*/) {
    return applied;
}

/// What ends with an attribute can be followed by any operator, but not by an argument.
template <Among<AttributedExpr, AttributedPatt, AttributedModuleType> Node>
Strength strength_of(const Node& /*it*/, Context /*context*/) {
    return {level::attribute, level::application};
}

template <Among<Let, LetOperator, LetModule, LetException, LetOpen, LocalItem, Functor, ClassFun,
                ClassLet, ClassOpen>
              Node>
Strength strength_of(const Node& /*it*/, Context /*context*/) {
    return open_ended(level::sequence);
}

template <Among<Cons, ConsPatt> Node>
Strength strength_of(const Node& /*it*/, Context /*context*/) {
    return infix_strength(level::cons);
}

template <Among<Tuple, LabelledTuple, TuplePatt, LabelledTuplePatt, EffectPatt> Node>
Strength strength_of(const Node& /*it*/, Context /*context*/) {
    return {level::comma, level::comma};
}

// Constants

/// `(None) x` needs its parentheses; `f None x` has none.
inline Strength constant_strength(Context context) {
    const bool would_take_argument =
        context.follower == level::application && context.left <= level::application;
    return would_take_argument ? applied : closed;
}

template <Among<Unit, Bool> Node>
Strength strength_of(const Node& /*it*/, Context context) {
    return constant_strength(context);
}

/// `f (-1)` and `(1).x` need theirs; `f 1` has none.
template <Among<Integer, Float> Number>
Strength strength_of(const Number& it, Context context) {
    return is_negative(it) || context.follower == level::dot ? applied : closed;
}

inline Strength strength_of(const ListExpr& it, Context context) {
    return it.elements ? closed : constant_strength(context);
}

inline Strength strength_of(const Tagged& it, Context context) {
    return it.argument ? applied : constant_strength(context);
}

/// Without them, `(None).x` would be a value of the module `None`.
inline Strength strength_of(const Construct& it, Context context) {
    return it.argument || context.follower == level::dot ? applied : constant_strength(context);
}

// Expressions

inline Strength strength_of(const Apply& it, Context /*context*/) {
    const Operation operation = operation_of(it);
    if (operation.form == Operation::infix) return infix_strength(operation.level);
    return operation.level == level::prefix ? Strength{level::prefix, level::prefix} : applied;
}

template <Among<FieldAccess, Index, UserIndex> Node>
Strength strength_of(const Node& /*it*/, Context /*context*/) {
    return {level::dot};
}

inline Strength strength_of(const Send& /*it*/, Context /*context*/) { return {level::send}; }

inline Strength strength_of(const Sequence& /*it*/, Context /*context*/) {
    return infix_strength(level::sequence);
}

inline Strength strength_of(const Assign& /*it*/, Context /*context*/) {
    return open_ended(level::assignment);
}

/// `if a then (if b then c) else d` needs them; with its own `else` it would not.
inline Strength strength_of(const If& it, Context context) {
    const bool takes_else = context.follower == level::else_keyword && !it.alternative;
    return open_ended(takes_else ? level::else_keyword : level::assignment);
}

/// Parentheses around the `function` of `fun a -> function ...` would make it a second function.
inline Strength strength_of(const Fun& it, Context /*context*/) {
    return open_ended(is_function(it.body) && !it.apart ? level::next_case : level::sequence);
}

/// Since 5.2, `-function A -> a | B -> b` ends at the bar.
inline Strength strength_of(const Function& it, Context context) {
    if (context.left == level::negation && it.cases.size() > 1) return {level::sequence};
    return open_ended(level::next_case);
}

template <Among<Match, Try> Node>
Strength strength_of(const Node& /*it*/, Context /*context*/) {
    return open_ended(level::next_case);
}

// Patterns get some beyond need, as everyone writes them: `(a as b), c` and `Some (Some a)`.

inline Strength strength_of(const Alias& /*it*/, Context /*context*/) {
    return {level::alias, above(level::alias)};
}

inline Strength strength_of(const Or& /*it*/, Context /*context*/) {
    return infix_strength(level::alternative);
}

template <Among<ConstructPatt, TaggedPatt> Node>
Strength strength_of(const Node& it, Context /*context*/) {
    return it.argument ? applied : closed;
}

// Types have no open-ended forms, so only their left ends count.

inline Strength strength_of(const AttributedType& /*it*/, Context /*context*/) {
    return {level::none};
}

inline Strength strength_of(const AliasType& /*it*/, Context /*context*/) { return {level::alias}; }

template <Among<Arrow, PolymorphicArrow, ModularArrow> Node>
Strength strength_of(const Node& /*it*/, Context /*context*/) {
    return {level::arrow};
}

/// In `(x:a * b) -> c`, the label would be the argument's without them. Not so in `a * x:b -> c`.
inline Strength strength_of(const LabelledTupleType& it, Context /*context*/) {
    return {it.elements.front().is<LabelledType>() ? level::arrow : level::product};
}

inline Strength strength_of(const TupleType& /*it*/, Context /*context*/) {
    return {level::product};
}

// Module types

inline Strength strength_of(const FunctorType& /*it*/, Context /*context*/) {
    return {level::arrow, level::with};
}

/// In `S with type t = a with ...`, the first has ended; `S with type t = a -> T` has not.
inline Strength strength_of(const With& it, Context context) {
    const bool ends =
        context.follower == level::with && !it.constraints.back().is<WithModuleType>();
    return {level::with, ends ? level::atom : level::and_keyword};
}

inline Strength strength_of(const TypeOf& /*it*/, Context /*context*/) {
    return {level::atom, level::attribute};
}

constexpr bool holds_expressions(Sort sort) { return in(Sort::expr).has(sort); }

/// Whether any node of this sort can stand in parentheses.
constexpr bool has_operators(Sort sort) {
    using enum Sort;
    return in(expr, patt, ctyp, module_expr, module_type, class_expr).has(sort);
}

/// `node` must be of `sort`.
template <Sort sort>
bool needs_parentheses(const Ref& node, Context context) {
    if constexpr (has_operators(sort)) {
        const bool may_decorate =
            holds_expressions(sort) && is_any<Extension, AttributedExpr>(node);
        const Strength strength =
            dispatch<sort>(may_decorate ? *decorated(node).inner : node,
                           [context](const auto& it) { return strength_of(it, context); });
        return needs_parentheses(strength, context);
    } else {
        return false;
    }
}

} // namespace quote::ocaml::detail
