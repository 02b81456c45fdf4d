// What stands on either side of each field of a node. With strength.hpp, it decides all the
// parentheses that are no part of a node's own syntax: see `needs_parentheses` at the end.
#pragma once

#include <span>
#include <vector>

#include "quote/detail/ocaml/print/strength.hpp"
#include "quote/ocaml/version.hpp"

namespace quote::ocaml::detail {

/// One child of a parent. It is known by its address, so it must be the parent's own handle.
struct ChildSlot {
    const Ref& child;
    /// The parent's context, which is empty if the parent is in parentheses.
    Context whole;
    Version version;

    bool is(const Ref& field) const { return &child == &field; }
    /// For a child that starts its parent, and is followed by an operator.
    Context leftmost(Level follower) const { return {whole.left, follower}; }
    /// For a child that ends its parent, after an operator.
    Context rightmost(Level left) const { return {left, whole.follower}; }
    /// What follows an element of a run that ends its parent.
    template <class Element>
    Level follower_in(const List<Element>& run, Level separator) const {
        return is_last_of(run, child) ? whole.follower : separator;
    }
    /// What follows an element of `[a; b]`.
    template <class Element>
    Level semicolon_in(const List<Element>& run) const {
        return is_last_of(run, child) ? level::none : level::sequence;
    }
};

/// Between keywords or brackets, where anything can stand.
inline constexpr Context delimited{};
inline constexpr Context as_argument{level::send};
inline constexpr Context as_type_atom{level::atom};
inline constexpr Context always_parenthesized{level::none, level::atom};

// clang-format off
template <class Node>
concept DelimitsChildren = Among<Node,
    Attribute, FloatingAttribute, Extension, ItemExtension, TypePayload, PatternPayload,
    While, For, LocalOpen, Typed, Coerce, Pack, Object, OperatorBinding,
    Interval, ListPatt, ArrayPatt, RecordPatt, FieldPatt, TypedPatt, UnpackPatt, OpenPatt,
    TagsType, PackageType, OpenType, AttributedType, Variance, VariantBody, RecordBody,
    TypeConstraint, TypeDeclaration,
    Functor, TypedModule, TypeOf, ModuleDefinition,
    ClassIdent, ClassStructure, ClassLet, ClassOpen, TypedClass, ClassTypeIdent, ClassSignature,
    ClassTypeOpen, AttributedClassType, ClassDeclaration, ClassSpecification,
    Inherit, InheritSpec, InstanceVariable, Method, Initializer, VariableSpec, MethodSpec,
    ClassConstraint,
    Eval, LetItem, Val, External, TypeItem, TypeSubstitution, TypeExtension, ExceptionItem,
    ModuleTypeItem, ModuleTypeSubstitution, Open, Include, IncludeSpec, ClassItem, ClassSpec,
    ClassTypeItem, PolymorphicParameter>;
// clang-format on

template <DelimitsChildren Node>
Context context_in(const Node& /*it*/, const ChildSlot& /*slot*/) {
    return delimited;
}

template <Among<Labelled, Construct, Tagged, Assert, Lazy, ConstructPatt, TaggedPatt, LazyPatt,
                EffectPatt, Directive>
              Node>
Context context_in(const Node& /*it*/, const ChildSlot& /*slot*/) {
    return as_argument;
}

/// These add nothing that an operator could hold on to.
template <Among<Polymorphic, LocallyAbstract, InheritedRow, FunctorParameter> Node>
Context context_in(const Node& /*it*/, const ChildSlot& slot) {
    return slot.whole;
}

template <
    Among<AttributedExpr, AttributedPatt, AttributedModule, AttributedModuleType, AttributedClass>
        Node>
Context context_in(const Node& /*it*/, const ChildSlot& slot) {
    return slot.leftmost(level::attribute);
}

template <Among<Cons, ConsPatt> Node>
Context context_in(const Node& it, const ChildSlot& slot) {
    return slot.is(it.head) ? slot.leftmost(level::cons) : slot.rightmost(level::cons);
}

// Operators

inline Context context_in(const Operation& it, const ChildSlot& slot) {
    if (it.form == Operation::prefix) return slot.rightmost(it.level);
    if (it.form == Operation::call) {
        return slot.is(it.apply.function) ? slot.leftmost(level::application) : as_argument;
    }
    if (slot.is(it.left())) return slot.leftmost(it.level);
    return slot.rightmost(infix_strength(it.level).right);
}

inline Context context_in(const Apply& it, const ChildSlot& slot) {
    return context_in(operation_of(it), slot);
}

template <Among<Tuple, LabelledTuple> Node>
Context context_in(const Node& it, const ChildSlot& slot) {
    return {above(level::comma), slot.follower_in(it.elements, level::comma)};
}

inline Context context_in(const Assign& it, const ChildSlot& slot) {
    if (slot.is(it.target)) return {level::send, level::assignment};
    return slot.rightmost(level::assignment);
}

inline Context context_in(const FieldAccess& /*it*/, const ChildSlot& slot) {
    return slot.leftmost(level::dot);
}

inline Context context_in(const Index& it, const ChildSlot& slot) {
    return slot.is(it.target) ? slot.leftmost(level::dot) : delimited;
}

inline Context context_in(const UserIndex& it, const ChildSlot& slot) {
    if (slot.is(it.target)) return slot.leftmost(level::dot);
    return {level::assignment, slot.semicolon_in(it.indices)};
}

inline Context context_in(const Send& /*it*/, const ChildSlot& slot) {
    return slot.leftmost(level::send);
}

// Lists and records

template <Among<ListExpr, ArrayExpr> Node>
Context context_in(const Node& it, const ChildSlot& slot) {
    return {level::assignment, slot.semicolon_in(it.elements)};
}

inline Context context_in(const Record& it, const ChildSlot& slot) {
    return slot.is(it.base) ? as_argument : Context{level::none, slot.semicolon_in(it.fields)};
}

inline Context context_in(const Override& it, const ChildSlot& slot) {
    return {level::none, slot.semicolon_in(it.fields)};
}

inline Context context_in(const FieldValue& /*it*/, const ChildSlot& slot) {
    return slot.rightmost(level::assignment);
}

// Statements

inline Context context_in(const Sequence& it, const ChildSlot& slot) {
    return slot.is(it.first) ? slot.leftmost(level::sequence) : slot.rightmost(level::sequence);
}

template <Among<Let, LetOperator, LetModule, LetException, LetOpen, LocalItem, Case> Node>
Context context_in(const Node& it, const ChildSlot& slot) {
    return slot.is(it.body) ? slot.rightmost(level::sequence) : delimited;
}

inline Context context_in(const If& it, const ChildSlot& slot) {
    if (slot.is(it.condition)) return delimited;
    if (slot.is(it.consequence) && it.alternative) return {level::assignment, level::else_keyword};
    return slot.rightmost(level::assignment);
}

inline Context context_in(const Function& it, const ChildSlot& slot) {
    return {level::none, slot.follower_in(it.cases, level::next_case)};
}

template <Among<Match, Try> Node>
Context context_in(const Node& it, const ChildSlot& slot) {
    if (!is_any<Case>(slot.child)) return delimited;
    return {level::none, slot.follower_in(it.cases, level::next_case)};
}

// Functions and bindings

/// A Fun that is written as in `let f x : t = body`.
struct BoundFun {
    const Fun& fun;
};

inline Context context_in(const BoundFun& it, const ChildSlot& slot) {
    if (slot.is(it.fun.result) || slot.is(it.fun.coercion)) return delimited;
    if (!slot.is(it.fun.body)) return as_argument;
    // Parentheses keep a `function` apart from the `fun` whose body it is.
    const bool stays_apart = it.fun.apart && slot.version >= Version{5, 2};
    return slot.rightmost(stays_apart ? level::send : level::sequence);
}

/// With a coercion it is written `fun x -> (body : result :> coercion)`.
inline Context context_in(const Fun& it, const ChildSlot& slot) {
    if (slot.is(it.result) && !it.coercion) return as_type_atom;
    if (slot.is(it.body) && it.coercion) return delimited;
    return context_in(BoundFun{it}, slot);
}

inline Context context_in(const LabelledParameter& it, const ChildSlot& /*slot*/) {
    return has_own_parentheses(it) ? delimited : as_argument;
}

/// The parts that a pattern starts with. Since 5.4 each element of a tuple counts.
inline std::span<const Ref> leading_patterns(const Ref& pattern) {
    if (const auto* it = node_cast<Alias>(pattern)) return it->pattern.elements();
    if (const auto* it = node_cast<Or>(pattern)) return it->left.elements();
    if (const auto* it = node_cast<TuplePatt>(pattern)) return it->elements.elements();
    if (const auto* it = node_cast<LabelledTuplePatt>(pattern)) return it->elements.elements();
    if (const auto* it = node_cast<ConsPatt>(pattern)) return it->head.elements();
    if (const auto* it = node_cast<AttributedPatt>(pattern)) return it->inner.elements();
    return {};
}

/// `let exception E = ...` would declare one, and `let a, exception E = ...` is refused too.
inline bool starts_with_keyword(const Ref& pattern) {
    std::vector<const Ref*> waiting;
    for (const Ref* next = &pattern;; waiting.pop_back()) {
        if (is_any<ExceptionPatt, EffectPatt>(*next)) return true;
        for (const Ref& part : leading_patterns(*next)) waiting.push_back(&part);
        if (waiting.empty()) return false;
        next = waiting.back();
    }
}

inline Context context_in(const ValueBinding& it, const ChildSlot& slot) {
    if (!slot.is(it.pattern)) return delimited;
    return it.type || it.coercion || starts_with_keyword(it.pattern) ? as_argument : delimited;
}

// Patterns

template <Among<TuplePatt, LabelledTuplePatt> Node>
Context context_in(const Node& /*it*/, const ChildSlot& /*slot*/) {
    return {above(level::comma)};
}

inline Context context_in(const Or& it, const ChildSlot& slot) {
    if (slot.is(it.left)) return slot.leftmost(level::alternative);
    return {above(level::alternative)};
}

inline Context context_in(const Alias& /*it*/, const ChildSlot& slot) {
    return slot.leftmost(level::alias);
}

inline Context context_in(const ExceptionPatt& /*it*/, const ChildSlot& /*slot*/) {
    return {level::application};
}

// Types

/// `(a -> b) t` needs them, and `(a -> b, c) t` has the list's.
template <Among<NamedType, SubclassType> Node>
Context context_in(const Node& it, const ChildSlot& /*slot*/) {
    return it.arguments.size() == 1 ? as_type_atom : delimited;
}

template <Among<Arrow, ClassArrow> Node>
Context context_in(const Node& it, const ChildSlot& slot) {
    return {slot.is(it.argument) ? level::product : level::arrow};
}

template <Among<PolymorphicArrow, ModularArrow> Node>
Context context_in(const Node& it, const ChildSlot& slot) {
    return slot.is(it.result) ? Context{level::arrow} : delimited;
}

template <Among<TupleType, LabelledTupleType, LabelledType, ObjectType, ConstructorDecl> Node>
Context context_in(const Node& /*it*/, const ChildSlot& /*slot*/) {
    return as_type_atom;
}

/// In `{ x : (t [@a]) }`, the attribute would be the field's without them.
template <Among<AliasType, TagRow, FieldDecl, WithType> Node>
Context context_in(const Node& /*it*/, const ChildSlot& /*slot*/) {
    return {level::alias};
}

// Modules

inline Context context_in(const ModuleApply& it, const ChildSlot& slot) {
    return slot.is(it.functor) ? slot.leftmost(level::application) : delimited;
}

inline Context context_in(const Unpack& it, const ChildSlot& slot) {
    return slot.is(it.value) ? Context{level::assignment} : delimited;
}

inline Context context_in(const FunctorType& it, const ChildSlot& slot) {
    if (slot.is(it.result)) return slot.rightmost(level::with);
    return has_written_parameter(it) ? delimited : slot.leftmost(level::arrow);
}

inline Context context_in(const With& it, const ChildSlot& slot) {
    if (slot.is(it.type)) return slot.leftmost(level::with);
    return {level::none, slot.follower_in(it.constraints, level::and_keyword)};
}

inline Context context_in(const WithModuleType& it, const ChildSlot& slot) {
    return slot.rightmost(it.substitutes ? level::arrow : level::attribute);
}

inline Context context_in(const ModuleDeclaration& it, const ChildSlot& slot) {
    return it.attributes ? delimited : slot.rightmost(level::none);
}

inline Context context_in(const ModuleItem& it, const ChildSlot& slot) {
    return {level::none, slot.follower_in(it.bindings, level::and_keyword)};
}

inline Context context_in(const ModuleSpec& it, const ChildSlot& slot) {
    return {level::none, slot.follower_in(it.declarations, level::and_keyword)};
}

// Classes

inline Context context_in(const ClassFun& it, const ChildSlot& slot) {
    return slot.is(it.body) ? delimited : as_argument;
}

/// Unlike an expression, the class `[%name]` takes no argument as it is.
inline Context context_in(const ClassApply& it, const ChildSlot& slot) {
    if (!slot.is(it.function)) return as_argument;
    return it.function.is<Extension>() ? always_parenthesized : slot.leftmost(level::application);
}

/// Whether `child`, a field of `parent` or an element of one, needs parentheses there.
template <class Parent, TypedHandle Child>
bool needs_parentheses(const Parent& parent, const Child& child, Context whole, Version version) {
    return needs_parentheses<Child::sort>(child, context_in(parent, {child, whole, version}));
}

} // namespace quote::ocaml::detail
