// Variables and conditions.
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
    if (name == "length") return size;
    if (name == "first") return erl::expr<"$n$ =:= 1">("n"_h = n);
    if (name == "last") return erl::expr<"$n$ =:= $size$">("size"_h = size, "n"_h = n);
    return name == "parentloop" ? parent : atom("undefined");
}

/// The key is also given as a binary, since making one from the atom would allocate.
erl::Expr lookup(const std::string& key, const erl::Expr& container) {
    return erl::expr<"find($atom:key$, $bin:key$, $container$)">("key"_h = key,
                                                                 "container"_h = container);
}

erl::Expr counts_from_zero(Settings::FromZero setting, std::string_view option,
                           const erl::Expr& options) {
    if (setting != Settings::FromZero::ByRenderOption) {
        return boolean(setting == Settings::FromZero::Yes);
    }
    return call("option", {atom(option), options, boolean(false)});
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
        case Operator::Equal:
        case Operator::NotEqual:
        case Operator::None:
        case Operator::Or:
        case Operator::And:
        case Operator::Not: break;
    }
    return "equal";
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
    const std::string& name = slot.name;
    if (dialect_.has_python_names) {
        if (name == "True" || name == "False") return boolean(name == "True");
        if (name == "None") return atom("null");
    }
    if (const auto constant = settings_.constants.find(name);
        constant != settings_.constants.end()) {
        functions_.contents().constants.insert(name);
        return call("called", {constant->second});
    }
    const erl::Expr data = scope_.find(hidden::data);
    erl::Expr found = data ? lookup(name, data) : atom("undefined");
    const auto fallback = settings_.defaults.find(name);
    if (fallback == settings_.defaults.end()) return found;
    functions_.contents().defaults.insert(name);
    return call("or_default", {found, fallback->second});
}

erl::Expr Translator::path(const Operand& operand) {
    const std::span<const std::string> names = operand.path;
    if (!is_block_super(names)) return attributes(variable(names[0]), names.subspan(1));
    const erl::Expr inherited = capture("super", [&] { block_super(operand.location); });
    return attributes(safe(inherited), names.subspan(2));
}

erl::Expr Translator::attribute(const erl::Expr& value, const std::string& name) const {
    if (erl::Expr field = loop_field(value, name)) return field;
    if (!name.empty() && std::ranges::all_of(name, is_digit)) {
        const auto index = erl::expr<"$int:index$">("index"_h = name);
        if (!dialect_.counts_from_one) return call("nth", {index, value});
        return call("item_at",
                    {index, value, counts_from_zero(settings_.lists, "lists_0_based", options()),
                     counts_from_zero(settings_.tuples, "tuples_0_based", options())});
    }
    const std::string_view helper = dialect_.has_python_names ? python_attribute(name) : "";
    if (helper.empty()) return lookup(name, value);
    return erl::expr<"find_or(fun $atom:helper$/2, $atom:name$, $bin:name$, $value$)">(
        "helper"_h = helper, "name"_h = name, "value"_h = value);
}

erl::Expr Translator::attributes(erl::Expr value, std::span<const std::string> names) const {
    for (const std::string& name : names) value = attribute(value, name);
    return value;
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
        case Operand::Kind::String:
            return dialect_.escapes_last ? binary(operand.text) : safe(binary(operand.text));
        case Operand::Kind::TranslatedString: return translated(operand.text, {});
        case Operand::Kind::Integer: return erl::expr<"$int:digits$">("digits"_h = operand.text);
        case Operand::Kind::Float: break;
    }
    return erl::expr<"$flo:number$">("number"_h = operand.number);
}

erl::Expr Translator::value(const Expression& expression, Missing missing) {
    erl::Expr result = operand(expression.operand);
    const bool may_be_missing =
        expression.operand.kind == Operand::Kind::Path && !is_constant(result);
    if (may_be_missing && missing == Missing::None) result = call("or_none", {result});
    result = filtered(result, expression.filters);
    return may_be_missing && missing == Missing::Empty ? call("or_empty", {result}) : result;
}

erl::Expr Translator::markup(const Expression& expression, Missing missing) {
    return expression.is_string() ? safe(binary(expression.operand.text))
                                  : value(expression, missing);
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
    return call(autoescape_ ? "html" : "shown", {value});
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
