// Decides an `-if` or an `-elif`.
#pragma once

#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/erlang/bits.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/preprocess/builtins.hpp"
#include "quote/detail/erlang/preprocess/macros.hpp"

namespace quote::erlang::detail {

class Condition {
public:
    explicit Condition(MacroTable& macros) : macros_(macros) {}

    bool holds(const Ref& condition) {
        visit(condition, &require_guard);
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

    static bool is_guard_function(const Call& call) {
        if (name_of(call) == "defined") return is_any<Atom, Var>(call.arguments);
        try {
            return apply_function(name_of(call), std::vector<Value>(call.arguments.size()))
                .has_value();
        } catch (const GuardFails&) {
            return true;
        }
    }

    static bool require_guard(const Ref& node) {
        bool is_allowed =
            is_any<Atom, Var, Integer, Float, Char, String, Prefix, Remote, Tuple, ListExpr, Binary,
                   TypedSegment, BitType, Map, MapUpdate, MapField>(node);
        if (const auto* call = node_cast<Call>(node)) is_allowed = is_guard_function(*call);
        if (const auto* infix = node_cast<Infix>(node)) {
            is_allowed = !is_one_of(infix->symbol.chars(), "!", "++", "--");
        }
        if (is_allowed) return true;
        throw Error(node.location(),
                    "a condition can hold only what a guard can, and defined(NAME)");
    }

    std::vector<Value> evaluate_all(const Ref& run) {
        std::vector<Value> values;
        for (const Ref& node : run.elements()) values.push_back(evaluate(node));
        return values;
    }

    static Value integer(std::string_view digits) {
        Value value = Value::of(WideInteger{0});
        for (const char digit : decimal_digits(digits)) {
            require_small(value.as_real() * 10);
            value.integer = value.integer * 10 + (digit - '0');
        }
        return value;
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

    Value evaluate(const Ref& node) {
        if (stack_is_low()) throw Error(too_deep);
        const Ref& first = node.fields()[0];
        switch (node.kind()) {
            case kind_of<Atom>: return {Value::Type::atom, 0, 0, std::string(first.chars())};
            case kind_of<Integer>: return integer(first.chars());
            case kind_of<Float>: return real_value(float_value(first.chars()));
            case kind_of<Char>: return Value::of(WideInteger{first.number()});
            case kind_of<String>: return string(first.chars());
            case kind_of<Tuple>: return Value::of(Value::Type::tuple, evaluate_all(first));
            case kind_of<ListExpr>: return list(fields_of<ListExpr>(node));
            case kind_of<Map>: return updated({Value::Type::map}, fields_of<Map>(node).fields);
            case kind_of<MapUpdate>:
                return updated(evaluate(first), fields_of<MapUpdate>(node).fields);
            case kind_of<Infix>: return infix(fields_of<Infix>(node));
            case kind_of<Prefix>:
                return apply_prefix(token_kind(first.chars()),
                                    evaluate(fields_of<Prefix>(node).operand));
            case kind_of<Binary>: {
                const std::optional<Bits> bits = constant_bits(first);
                if (!bits) throw Error("a binary in a condition can hold only literals");
                return {Value::Type::bits, bits->size, 0, bits->bytes};
            }
            case kind_of<Call>: {
                const auto& call = fields_of<Call>(node);
                if (name_of(call) != "defined") {
                    return *apply_function(name_of(call), evaluate_all(call.arguments));
                }
                return Value::of(macros_.find(call.arguments.fields()[0].chars()) != nullptr);
            }
            default: throw GuardFails{};
        }
    }

    MacroTable& macros_;
};

} // namespace quote::erlang::detail
