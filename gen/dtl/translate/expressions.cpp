// Variables, filters and conditions.
#include <algorithm>

#include "gen/dtl/translate/translator.hpp"

namespace quote::dtl {
namespace {

/// The helper that stands in for a Python attribute of this name, if there is one.
std::string_view python_attribute(std::string_view name) {
    static const std::map<std::string_view, std::set<std::string_view>> names_by_helper{
        {"map_method", {"items", "keys", "values"}},
        {"text_method",
         {"capitalize", "lower", "lstrip", "rstrip", "split", "splitlines", "strip", "upper"}},
        {"title_method", {"title"}},
        {"group_field", {"grouper", "list"}},
        {"date_field",
         {"date", "day", "hour", "isoweekday", "minute", "month", "second", "time", "weekday",
          "year"}},
    };
    for (const auto& [helper, names] : names_by_helper) {
        if (names.contains(name)) return helper;
    }
    return "";
}

/// A field of `forloop` needs no map when the loop is in sight. Empty when it is not.
erl::Expr loop_field(const erl::Expr& loop, std::string_view name) {
    erl::Expr n;
    erl::Expr size;
    erl::Expr parent;
    if (!erl::expr<"forloop($n$, $size$, $parent$)">.match(loop, "n"_h = n, "size"_h = size,
                                                           "parent"_h = parent)) {
        return {};
    }
    if (name == "counter") return n;
    if (name == "counter0") return erl::expr<"$n$ - 1">("n"_h = n);
    if (name == "revcounter") return erl::expr<"$size$ - $n$ + 1">("size"_h = size, "n"_h = n);
    if (name == "revcounter0") return erl::expr<"$size$ - $n$">("size"_h = size, "n"_h = n);
    if (name == "first") return erl::expr<"$n$ =:= 1">("n"_h = n);
    if (name == "last") return erl::expr<"$n$ =:= $size$">("size"_h = size, "n"_h = n);
    return name == "parentloop" ? parent : atom("undefined");
}

erl::Expr attribute(const erl::Expr& value, const std::string& name) {
    if (erl::Expr field = loop_field(value, name)) return field;
    if (!name.empty() && std::ranges::all_of(name, is_digit)) {
        return erl::expr<"nth($int:index$, $value$)">("index"_h = name, "value"_h = value);
    }
    if (const std::string_view helper = python_attribute(name); !helper.empty()) {
        return erl::expr<"find_or(fun $atom:helper$/2, $atom:name$, $value$)">(
            "helper"_h = helper, "name"_h = name, "value"_h = value);
    }
    return call("find", {atom(name), value});
}

std::string_view comparison_helper(Operator op) {
    switch (op) {
        case Operator::In: return "is_in";
        case Operator::NotIn: return "not_in";
        case Operator::Is:
        case Operator::IsNot: return "identical";
        case Operator::Less: return "less";
        case Operator::AtMost: return "at_most";
        case Operator::Greater: return "greater";
        case Operator::AtLeast: return "at_least";
        default: return "equal";
    }
}

erl::Expr negated(const erl::Expr& test) { return erl::expr<"not $test$">("test"_h = test); }

bool may_fail(const Condition& operand) { return !operand.expression.filters.empty(); }

/// Django's operators are false when one of their own operands raises an exception.
erl::Expr guarded(const erl::Expr& test, std::span<const Condition> operands) {
    if (std::ranges::none_of(operands, may_fail)) return test;
    return erl::expr<"try $test$ catch error:_ -> false end">("test"_h = test);
}

/// What is true or false already needs no `truthy`.
erl::Expr as_boolean(const erl::Expr& value) {
    return erl::expr<"$_$ =:= $_$">.match(value) ? value : call("truthy", {value});
}

/// Comparisons do not care whether text is safe, and are quicker without the mark.
erl::Expr without_safety(erl::Expr value) {
    erl::expr<"{safe, $text$}">.match(erl::Expr(value), "text"_h = value);
    return value;
}

/// Whether the value is cheap to repeat and known not to be missing.
bool is_constant(const erl::Expr& value) {
    return erl::expr<"forloop($_$, $_$, $_$)">.match(value) || erl::expr<"$int:_$">.match(value) ||
           erl::expr<"true">.match(value) || erl::expr<"false">.match(value) ||
           erl::expr<"null">.match(value);
}

} // namespace

erl::Expr Translator::variable(const Slot& slot) const {
    if (erl::Expr bound = scope_.find(slot)) return bound;
    if (slot.name == "True" || slot.name == "False") return boolean(slot.name == "True");
    if (slot.name == "None") return atom("null");
    const erl::Expr data = scope_.find(hidden::data);
    return data ? call("find", {atom(slot.name), data}) : atom("undefined");
}

erl::Expr Translator::path(const Operand& operand) {
    const std::span<const std::string> names = operand.path;
    if (!is_block_super(names)) return attributes(variable(names[0]), names.subspan(1));
    const erl::Expr inherited = capture("super", [&] { block_super(operand.location); });
    return attributes(safe(inherited), names.subspan(2));
}

erl::Expr attributes(erl::Expr value, std::span<const std::string> names) {
    for (const std::string& name : names) value = attribute(value, name);
    return value;
}

erl::Expr call(const Callee& callee, const Exprs& arguments) {
    if (callee.module.empty()) return call(callee.function, arguments);
    return erl::expr<"$atom:module$:$atom:function$($list:arguments$)">(
        "module"_h = callee.module, "function"_h = callee.function, "arguments"_h = arguments);
}

erl::Expr as_text(const erl::Expr& value) {
    const bool is_from_library = erl::expr<"$_$:$_$($list:_$)">.match(value);
    return is_from_library ? call("library_text", {value}) : value;
}

erl::Expr unless_missing(const erl::Expr& value, const erl::Expr& fallback) {
    bool may_be_missing = false;
    visit(value, [&](const Ref& node) {
        may_be_missing = may_be_missing || erl::expr<"required($_$, $_$)">.match(node);
        return !may_be_missing;
    });
    if (!may_be_missing) return value;
    return erl::expr<"try $value$ catch error:{missing_variable, _} -> $fallback$ end">(
        "value"_h = value, "fallback"_h = fallback);
}

erl::Expr Translator::operand(const Operand& operand) {
    switch (operand.kind) {
        case Operand::Kind::Path: return path(operand);
        case Operand::Kind::String: return safe(binary(operand.text));
        case Operand::Kind::TranslatedString: return translated(safe(binary(operand.text)), {});
        case Operand::Kind::Integer: return erl::expr<"$int:digits$">("digits"_h = operand.text);
        case Operand::Kind::Float: break;
    }
    return erl::expr<"$flo:number$">("number"_h = operand.number);
}

erl::Expr Translator::filtered(erl::Expr value, const std::vector<Filter>& filters) {
    for (const auto& [location, definition, argument] : filters) {
        Exprs arguments{definition.takes_text ? as_text(value) : value};
        if (argument && argument->kind == Operand::Kind::Path) {
            arguments.push_back(
                call("required", {binary(argument->location.text()), operand(*argument)}));
        } else if (argument) {
            arguments.push_back(operand(*argument));
        }
        if (!definition.callee.module.empty()) {
            for (erl::Expr& each : arguments) each = call("exported", {each});
        }
        if (definition.extra == FilterDefinition::Extra::Autoescape) {
            arguments.push_back(boolean(autoescape_));
        } else if (definition.extra == FilterDefinition::Extra::Options) {
            arguments.push_back(options());
        }
        value = call(definition.callee, arguments);
    }
    return value;
}

erl::Expr Translator::value(const Expression& expression, Missing missing) {
    erl::Expr result = operand(expression.operand);
    const bool may_be_missing =
        expression.operand.kind == Operand::Kind::Path && !is_constant(result);
    if (may_be_missing && missing == Missing::None) result = call("or_none", {result});
    result = filtered(result, expression.filters);
    return may_be_missing && missing == Missing::Empty ? call("or_empty", {result}) : result;
}

Exprs Translator::values(const std::vector<Expression>& expressions, Missing missing) {
    Exprs results;
    for (const Expression& expression : expressions) results.push_back(value(expression, missing));
    return results;
}

erl::Expr Translator::condition(const Condition& condition, bool forgiving) {
    const auto& [op, expression, operands] = condition;
    if (op == Operator::None) {
        const bool is_filtered = !expression.filters.empty();
        return as_boolean(value(expression, is_filtered ? Missing::None : Missing::Undefined));
    }
    if (op == Operator::And || op == Operator::Or) return connective(condition);
    if (op == Operator::Not) return guarded(negated(this->condition(operands[0])), operands);

    Exprs compared;
    for (const Condition& side : operands) {
        compared.push_back(side.op == Operator::None
                               ? without_safety(value(side.expression, Missing::None))
                               : this->condition(side));
    }
    erl::Expr test = call(comparison_helper(op), compared);
    if (op == Operator::NotEqual || op == Operator::IsNot) test = negated(test);
    return forgiving ? guarded(test, operands) : test;
}

// `a or b or c` is `(a or b) or c`: a failure of `a` skips `b`, but not `c`.
erl::Expr Translator::connective(const Condition& chain) {
    const auto join = [&](const erl::Expr& a, const erl::Expr& b) {
        return chain.op == Operator::And ? erl::expr<"$a$ andalso $b$">("a"_h = a, "b"_h = b)
                                         : erl::expr<"$a$ orelse $b$">("a"_h = a, "b"_h = b);
    };
    const std::span<const Condition> operands = chain.operands;
    Exprs tests;
    for (const Condition& operand : operands) tests.push_back(condition(operand));

    erl::Expr rest;
    const auto prepend = [&](const erl::Expr& test) { rest = rest ? join(test, rest) : test; };
    for (std::size_t i = tests.size() - 1; i > 1; --i)
        prepend(guarded(tests[i], operands.subspan(i, 1)));
    if (may_fail(operands[0])) {
        prepend(guarded(join(tests[0], tests[1]), operands.first(2)));
    } else {
        prepend(guarded(tests[1], operands.subspan(1, 1)));
        prepend(tests[0]);
    }
    return rest;
}

erl::Expr Translator::shown(const erl::Expr& value) const {
    erl::Expr text;
    if (erl::expr<"{safe, $text$}">.match(value, "text"_h = text)) return text;
    return call(autoescape_ ? "html" : "shown", {as_text(value)});
}

void Translator::assign(const Slot& slot, const erl::Expr& value) {
    scope_.set(slot, is_constant(value) ? value : code_.name(slot.name, value));
}

void Translator::assign(const std::string& name, const erl::Expr& value) {
    assign(Slot{name, scope_.top()}, value);
}

void Translator::assign(const std::vector<Argument>& bindings) {
    Exprs results;
    for (const Argument& binding : bindings)
        results.push_back(value(binding.value, Missing::Empty));
    for (std::size_t i = 0; i < results.size(); ++i) assign(bindings[i].name, results[i]);
}

} // namespace quote::dtl
