// How tightly each node holds together, and so where it needs parentheses.
#pragma once

#include "quote/detail/ocaml/chains.hpp"
#include "quote/detail/ocaml/checks/nodes.hpp"
#include "quote/detail/ocaml/print/common.hpp"

namespace quote::ocaml::detail {

/// The operator that an application is written with.
struct Operation {
    enum Form : std::uint8_t { call, infix, prefix };

    Form form = call;
    Level level = level::application;
};

inline std::string_view function_name(const Apply& it) {
    const auto* variable = it.function.as<Variable>();
    return variable != nullptr ? variable->path.chars() : std::string_view();
}

inline Operation operation_of(const Apply& it) {
    const std::string_view name = function_name(it);
    const auto given = it.arguments.elements();
    if (name.empty() || is_any<Labelled>(given.front()) || is_any<Labelled>(given.back()))
        return {};
    if (given.size() == 2 && infix_level(name) != level::none)
        return {Operation::infix, infix_level(name)};
    if (given.size() != 1 || !is_prefix_operator(name)) return {};
    // `- 1` would be read as the literal `-1`, so `~- 1` stays as it is.
    const Ref& operand = is_any<AttributedExpr>(given[0]) ? given[0].fields()[0] : given[0];
    const bool is_sign = name == "~-" || name == "~-." || name == "~+" || name == "~+.";
    return {Operation::prefix,
            is_sign && !is_any<Integer, Float>(operand) ? level::negation : level::prefix};
}

/// What starts with a keyword can follow any operator, and takes in those of `lowest` and above.
constexpr Strength open_ended(Level lowest) { return {level::application, lowest}; }
/// What ends with its operator can be followed by any other, but not by an argument.
constexpr Strength postfix(Level of) { return {of, level::application}; }
inline constexpr Strength applied{level::application, level::application};

inline Strength expression_strength(const Ref& node, Context context) {
    using namespace level;
    // `(None) x` and `(None).x` need theirs; `f None x` does not.
    const bool would_take_argument = context.follower == application && context.left <= application;
    switch (node.kind()) {
        case kind_of<Apply>: {
            const Operation operation = operation_of(fields_of<Apply>(node));
            if (operation.form == Operation::infix) return infix_strength(operation.level);
            return operation.level == prefix ? Strength{prefix, prefix} : applied;
        }
        case kind_of<Construct>:
            if (context.follower == dot) return applied;
            [[fallthrough]];
        case kind_of<Tagged>: return node.fields()[1] || would_take_argument ? applied : Strength{};
        case kind_of<ListExpr>:
            return would_take_argument && !node.fields()[0] ? applied : Strength{};
        case kind_of<Unit>:
        case kind_of<Bool>: return would_take_argument ? applied : Strength{};
        case kind_of<Integer>:
        case kind_of<Float>:
            return is_negative(node) || context.follower == dot ? applied : Strength{};
        case kind_of<FieldAccess>:
        case kind_of<Index>:
        case kind_of<UserIndex>: return {dot};
        case kind_of<Send>: return {send};
        case kind_of<Cons>: return infix_strength(cons);
        case kind_of<Tuple>: return {comma, comma};
        case kind_of<Sequence>: return infix_strength(sequence);
        case kind_of<AttributedExpr>: return postfix(level::attribute);
        case kind_of<Assign>: return open_ended(assignment);
        case kind_of<If>: {
            // `if a then (if b then c) else d` needs them; with its own `else` it would not.
            const bool takes_else = context.follower == else_keyword && !node.fields()[2];
            return open_ended(takes_else ? else_keyword : assignment);
        }
        case kind_of<Fun>: {
            // Parentheses around the `function` alone would make it a second function.
            const auto& it = fields_of<Fun>(node);
            return open_ended(is_function(it.body) && !it.apart ? next_case : sequence);
        }
        case kind_of<Let>:
        case kind_of<LetOperator>:
        case kind_of<LetModule>:
        case kind_of<LetException>:
        case kind_of<LetOpen>: return open_ended(sequence);
        case kind_of<Function>:
            // Since 5.2, `-function A -> a | B -> b` ends at the bar.
            if (context.left == negation && node.fields()[0].elements().size() > 1)
                return {sequence};
            [[fallthrough]];
        case kind_of<Match>:
        case kind_of<Try>: return open_ended(next_case);
        case kind_of<While>:
        case kind_of<For>:
        case kind_of<Assert>:
        case kind_of<Lazy>:
        case kind_of<Object>: return applied; // An object is an argument as it is only since 4.14.
        default: return {};
    }
}

/// Beyond need, and as everyone writes them: `(a as b), c`, `Some (Some a)` and `Some (-1)`.
inline Strength pattern_strength(const Ref& node) {
    using namespace level;
    switch (node.kind()) {
        case kind_of<Alias>: return {alias, above(alias)};
        case kind_of<Or>: return infix_strength(alternative);
        case kind_of<TuplePatt>:
        case kind_of<EffectPatt>: return {comma, comma};
        case kind_of<AttributedPatt>: return postfix(level::attribute);
        case kind_of<ConsPatt>: return infix_strength(cons);
        case kind_of<ConstructPatt>:
        case kind_of<TaggedPatt>: return node.fields().back() ? applied : Strength{};
        case kind_of<Interval>:
        case kind_of<LazyPatt>:
        case kind_of<ExceptionPatt>: return applied;
        default: return is_negative(node) ? applied : Strength{};
    }
}

inline TypeLevel type_level(const Ref& node) {
    switch (node.kind()) {
        case kind_of<AttributedType>: return TypeLevel::attributed;
        case kind_of<AliasType>: return TypeLevel::alias;
        case kind_of<Arrow>: return TypeLevel::arrow;
        case kind_of<TupleType>: return TypeLevel::tuple;
        default: return TypeLevel::atom;
    }
}

inline Strength module_type_strength(const Ref& node, Context context) {
    using namespace level;
    switch (node.kind()) {
        case kind_of<FunctorType>: return {arrow, with};
        case kind_of<With>: {
            // In `S with type t = a with ...`, the first has ended; `S with type t = a -> T` has
            // not.
            const bool ends = context.follower == with &&
                              !is_any<WithModuleType>(node.fields()[1].elements().back());
            return {with, ends ? atom : and_keyword};
        }
        case kind_of<TypeOf>: return {atom, level::attribute};
        case kind_of<AttributedModuleType>: return postfix(level::attribute);
        default: return {};
    }
}

} // namespace quote::ocaml::detail
