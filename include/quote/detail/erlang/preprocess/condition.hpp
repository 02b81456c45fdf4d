// Decides an `-if` or an `-elif`.
#pragma once

#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/preprocess/binaries.hpp"
#include "quote/detail/erlang/preprocess/builtins.hpp"
#include "quote/detail/erlang/preprocess/macros.hpp"

namespace quote::erlang::detail {

class Condition {
public:
    Condition(MacroTable& macros, Version version) : macros_(macros), version_(version) {}

    bool holds(const Ref& condition) {
        require_guard(condition);
        try {
            return truth_of(evaluate(condition));
        } catch (const GuardFails&) {
            return false;
        } catch (const Error& error) {
            throw Error(condition.location(), error.message());
        }
    }

private:
    /// Empty unless it calls `name(...)` or `erlang:name(...)`.
    static std::string_view name_of(const Call& call) {
        const auto* remote = node_cast<Remote>(call.function);
        const Ref& name = remote != nullptr && is_atom(remote->module, "erlang") ? remote->function
                                                                                 : call.function;
        return is_any<Atom>(name) ? fields_of<Atom>(name).name.chars() : "";
    }

    /// As in `erlang:'+'(1, 2)`.
    static bool calls_operator(const Call& call) {
        const std::string_view name = is_any<Remote>(call.function) ? name_of(call) : "";
        if (call.arguments.size() == 1) return is_one_of(name, "+", "-", "not", "bnot");
        return call.arguments.size() == 2 &&
               is_one_of(name, "+", "-", "*", "/", "div", "rem", "band", "bor", "bxor", "bsl",
                         "bsr", "and", "or", "xor", "==", "/=", "=:=", "=/=", "<", "=<", ">", ">=");
    }

    bool is_guard_function(const Call& call) const {
        if (calls_operator(call)) return true;
        if (name_of(call) == "defined") {
            return is_any<Atom>(call.function) && is_any<Atom, Var>(call.arguments);
        }
        if (version_.otp < first_release_of_guard(name_of(call), call.arguments.size()))
            return false;
        try {
            return apply_function(name_of(call), std::vector<Value>(call.arguments.size()),
                                  version_)
                .has_value();
        } catch (const GuardFails&) {
            return true;
        }
    }

    bool may_stand_in_guard(const Ref& node) const {
        if (const auto* call = node_cast<Call>(node)) return is_guard_function(*call);
        if (const auto* infix = node_cast<Infix>(node))
            return !is_one_of(infix->symbol.chars(), "!", "++", "--");
        return is_any<Atom, Var, Integer, Float, Char, String, Prefix, Tuple, ListExpr, Binary,
                      TypedSegment, BitType, Map, MapUpdate, MapField, RecordIndex, RecordAccess>(
            node);
    }

    void require_guard(const Ref& condition) const {
        Ref callee;
        visit(condition, [&](const Ref& node) {
            if (node.identical(callee)) return false;
            if (const auto* call = node_cast<Call>(node)) callee = call->function;
            if (may_stand_in_guard(node)) return true;
            throw Error(node.location(),
                        "a condition can hold only what a guard can, and defined(NAME)");
        });
    }

    std::vector<Value> evaluate_all(const Ref& run) {
        std::vector<Value> values;
        for (const Ref& node : run.elements()) values.push_back(evaluate(node));
        return values;
    }

    static Value integer(std::string_view digits) {
        WideInteger value;
        for (const char digit : decimal_digits(digits)) value = value * 10 + (digit - '0');
        return Value::of(value);
    }

    static Value string(std::string_view text) {
        Value list{Value::Type::list};
        for (std::size_t at = 0; at < text.size(); at += decode_utf8(text, at).size) {
            list.elements.push_back(Value::of(WideInteger{decode_utf8(text, at).value}));
        }
        return list;
    }

    Value list(const ListExpr& node) {
        Value whole = Value::of(Value::Type::list, evaluate_all(node.elements));
        if (!node.tail) return whole;
        const Value tail = evaluate(node.tail);
        const bool is_list = tail.type == Value::Type::list;
        whole.is_improper = !is_list || tail.is_improper;
        const std::span<const Value> more =
            is_list ? std::span(tail.elements) : std::span(&tail, 1);
        whole.elements.insert(whole.elements.end(), more.begin(), more.end());
        return whole;
    }

    Value updated(Value map, const Field& fields) {
        expect_that(map.type == Value::Type::map);
        for (const Ref& node : fields) {
            const auto& field = fields_of<MapField>(node);
            Value key = evaluate(field.key);
            expect_that(!field.exact || find_key(map, key) != nullptr);
            put_key(map, std::move(key), evaluate(field.value));
        }
        return map;
    }

    Value infix(const Infix& node) {
        const TokenKind symbol = token_kind(node.symbol.chars());
        Value left = evaluate(node.left);
        if (symbol != "andalso"_t && symbol != "orelse"_t) {
            return apply_infix(symbol, left, evaluate(node.right));
        }
        return truth_of(left) == (symbol == "andalso"_t) ? evaluate(node.right) : std::move(left);
    }

    /// A string stands for a segment of each character, but only as a literal.
    Ref segment_value(const Ref& node) {
        return is_any<String>(node) ? node : literal_of_segment(evaluate(node));
    }

    Ref segment(const Ref& node) {
        const auto* typed = node_cast<TypedSegment>(node);
        if (typed == nullptr) return segment_value(node);
        const Ref size = typed->size ? literal_of_size(evaluate(typed->size)) : Ref();
        return make({}, TypedSegment{.value = trust(segment_value(typed->value)),
                                     .size = trust(size),
                                     .types = typed->types});
    }

    Value binary(const Binary& node) {
        std::vector<Ref> literals;
        for (const Ref& each : node.segments) literals.push_back(segment(each));
        return value_of_literals(std::move(literals));
    }

    Value call(const Call& node) {
        if (calls_operator(node)) {
            const TokenKind symbol = token_kind(name_of(node));
            const std::vector<Value> operands = evaluate_all(node.arguments);
            return operands.size() == 1 ? apply_prefix(symbol, operands.front())
                                        : apply_infix(symbol, operands.front(), operands.back());
        }
        if (name_of(node) != "defined") {
            return *apply_function(name_of(node), evaluate_all(node.arguments), version_);
        }
        const auto* variable = node.arguments.as<Var>();
        const Ref& name =
            variable != nullptr ? variable->name.ref() : fields_of<Atom>(node.arguments).name.ref();
        return Value::of(macros_.find(name.chars()) != nullptr);
    }

    Value evaluate(const Ref& node) {
        Value value = value_of(node);
        value.is_below_zero = version_.otp >= 27 && value.real == 0 && std::signbit(value.real);
        return value;
    }

    Value value_of(const Ref& node) {
        if (stack_is_low()) throw Error(too_deep);
        if (const auto* it = node_cast<Atom>(node))
            return {Value::Type::atom, 0, 0, std::string(it->name.chars())};
        if (const auto* it = node_cast<Integer>(node)) return integer(it->digits.chars());
        if (const auto* it = node_cast<Float>(node))
            return real_value(float_value(it->digits.chars()));
        if (const auto* it = node_cast<Char>(node))
            return Value::of(WideInteger{it->code.number()});
        if (const auto* it = node_cast<String>(node)) return string(it->value.chars());
        if (const auto* it = node_cast<Tuple>(node))
            return Value::of(Value::Type::tuple, evaluate_all(it->elements));
        if (const auto* it = node_cast<ListExpr>(node)) return list(*it);
        if (const auto* it = node_cast<Map>(node)) return updated({Value::Type::map}, it->fields);
        if (const auto* it = node_cast<MapUpdate>(node))
            return updated(evaluate(it->map), it->fields);
        if (const auto* it = node_cast<Infix>(node)) return infix(*it);
        if (const auto* it = node_cast<Prefix>(node))
            return apply_prefix(token_kind(it->symbol.chars()), evaluate(it->operand));
        if (const auto* it = node_cast<Binary>(node)) return binary(*it);
        if (const auto* it = node_cast<Call>(node)) return call(*it);
        // Of what `require_guard` lets by, this leaves variables, records and `m:f`: none is
        // defined.
        throw GuardFails{};
    }

    MacroTable& macros_;
    Version version_;
};

} // namespace quote::erlang::detail
