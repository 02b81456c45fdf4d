// Which of its spellings a node gets, where that decides its parentheses or its children's.
#pragma once

#include <cstdint>
#include <string_view>

#include "quote/detail/ocaml/print/position.hpp"
#include "quote/ocaml/lexical.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::ocaml::detail {

inline std::string_view function_name(const Apply& it) {
    const auto* variable = it.function.as<Variable>();
    return variable != nullptr ? variable->path.chars() : std::string_view();
}

/// An Apply, with the operator that it is written with.
struct Operation {
    enum Form : std::uint8_t { call, infix, prefix };

    const Apply& apply;
    Form form = call;
    Level level = level::application;

    const Argument& left() const { return apply.arguments.front(); }
    const Argument& right() const { return apply.arguments.back(); }
};

inline Operation operation_of(const Apply& it) {
    const std::string_view name = function_name(it);
    const auto given = it.arguments.elements();
    if (name.empty() || given.size() > 2) return {it};
    if (is_any<Labelled>(given.front()) || is_any<Labelled>(given.back())) return {it};
    if (given.size() == 2) {
        const Level of = infix_level(name);
        return of != level::none ? Operation{it, Operation::infix, of} : Operation{it};
    }
    if (!is_prefix_operator(name)) return {it};
    // `- 1` would be read as the literal `-1`, so `~- 1` stays as it is.
    const auto* wrapper = node_cast<AttributedExpr>(given.front());
    const Ref& operand = wrapper != nullptr ? wrapper->inner.ref() : given.front();
    const bool is_sign = name == "~-" || name == "~-." || name == "~+" || name == "~+.";
    const bool negates = is_sign && !is_any<Integer, Float>(operand);
    return {it, Operation::prefix, negates ? level::negation : level::prefix};
}

/// An expression whose keyword shows what is wrapped around it.
struct Decorated {
    const Ref* inner = nullptr;
    Decoration decoration{};
};

/// The `e` of `[%name e]`, if that was written as `e` with `%name` after its keyword.
inline const Expr* extended_expression(const Extension& it) {
    const auto* payload = it.infix ? it.payload.as<ItemsPayload>() : nullptr;
    const auto* only = payload != nullptr ? payload->items.as<Eval>() : nullptr;
    if (only == nullptr || only->attributes || !payload->items.comments().empty()) return nullptr;
    return &only->value;
}

/// `[%name match ...]` is `match%name ...`, and `(function ...) [@a]` is `function[@a] ...`.
/// Any other expression is itself, with no decoration.
inline Decorated decorated(const Ref& node) {
    Decorated found{&node};
    if (const auto* it = node_cast<Extension>(node)) {
        const Expr* inner = extended_expression(*it);
        if (inner == nullptr) return found;
        found = {&inner->ref(), {.extension = &it->name}};
    }
    const auto* wrapper = node_cast<AttributedExpr>(*found.inner);
    if (wrapper != nullptr && is_any<Function, Fun>(wrapper->inner)) {
        found.inner = &wrapper->inner.ref();
        found.decoration.attributes = &wrapper->attributes;
    }
    const bool has_keyword = is_any<Let, LetOpen, LetModule, LetException, LocalItem, Fun, Function,
                                    Match, Try, If, While, For, Assert, Lazy>(*found.inner);
    return has_keyword ? found : Decorated{&node};
}

/// Whether `value` is the variable that a label or a field can stand for: `~x`, or `{ M.x }`.
inline bool is_punned(const Ref& label, const Ref& value) {
    const auto* qualified = node_cast<Dot>(label);
    const std::string_view name = qualified != nullptr ? qualified->last.chars() : label.chars();
    if (const auto* variable = node_cast<Variable>(value)) return variable->path.chars() == name;
    const auto* variable = node_cast<Var>(value);
    return variable != nullptr && variable->name.chars() == name;
}

template <Among<Integer, Float> Number>
bool is_negative(const Number& it) {
    return it.digits.chars().front() == '-';
}

inline bool is_written_as_operator(std::string_view name) {
    if (!is_word(name[0])) return !lexical::is_high(name[0]);
    return (name[0] == 'l' || name[0] == 'a' || name[0] == 'm' || name[0] == 'o') &&
           is_operator(name);
}

/// `?(x = 1)` and `?x:(Some y)` have them, but not `?x:y` nor `~x:(y : t)`, which are the type's.
inline bool has_own_parentheses(const LabelledParameter& it) {
    if (it.fallback) return true;
    const auto* variable = it.pattern.as<Var>();
    const bool is_name = variable != nullptr && !is_written_as_operator(variable->name.chars());
    return it.optional && !is_name && !is_any<TypedPatt, Any>(it.pattern);
}

/// Whether the parameter is written as in `functor (X : S) -> T`, and not as in `S -> T`.
inline bool has_written_parameter(const FunctorType& it) {
    const auto& parameter = fields_of<FunctorParameter>(it.parameter);
    return parameter.name || !parameter.type;
}

} // namespace quote::ocaml::detail
