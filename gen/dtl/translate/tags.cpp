// The tags that keep no state and stay within their file.
#include <algorithm>
#include <numeric>

#include "gen/dtl/translate/translator.hpp"

namespace quote::dtl {
namespace {

bool is_plain_text(const Body& body) {
    return body.empty() || (body.size() == 1 && std::holds_alternative<Text>(body.front().tag));
}

} // namespace

void Translator::deliver_text(const Node& node, const erl::Expr& text) {
    if (node.target.empty()) {
        code_.write(text);
    } else {
        assign(node.target, text);
    }
}

void Translator::deliver_value(const Node& node, const erl::Expr& value) {
    if (node.target.empty()) {
        code_.write(shown(value));
    } else {
        assign(node.target, autoescape_ ? safe(shown(value)) : call("unescaped", {value}));
    }
}

void Translator::tag(const Text& tag, const Node& /*node*/) { code_.write_text(tag.text); }

void Translator::tag(const Output& tag, const Node& /*node*/) {
    const auto& [operand, filters] = tag.value;
    if (tag.value.is_string() && !dialect_.escapes_last) {
        code_.write_text(operand.text);
    } else if (filters.empty() && operand.path.size() == 2 && is_block_super(operand.path)) {
        block_super(operand.location);
    } else {
        code_.write(shown(value(tag.value)));
    }
}

// With no operator, the only failure that Django forgives is a filter's missing argument.
erl::Expr Translator::test(const Condition& whole, bool forgiving) {
    const erl::Expr test = condition(whole, forgiving);
    return whole.op == Operator::None ? unless_missing(test, boolean(false)) : test;
}

void Translator::tag(const If& tag, const Node& node) {
    constexpr std::size_t longest_text_chain = 4;
    constexpr std::size_t longest_chain = 32;
    // Choosing the text first saves an append.
    if (tag.conditions.size() <= longest_text_chain &&
        std::ranges::all_of(node.bodies, is_plain_text)) {
        code_.write(code_.name("text", chosen_text(tag, node)));
        return;
    }
    if (tag.conditions.size() <= longest_chain) {
        chain(tag, node, 0);
        return;
    }
    // A longer chain would nest too deeply, so it first finds the place of its body.
    std::vector<erl::FunClause> tests;
    for (const Condition& each : tag.conditions) {
        tests.push_back(erl::fun_clause<"($int:place$) -> $test$">(
            "place"_h = tests.size(), "test"_h = test(each, tag.forgiving)));
    }
    const auto place = erl::expr<"first_true(fun $list:tests$ end, 0, $int:count$)">(
        "tests"_h = tests, "count"_h = tests.size());
    body_at(code_.name("place", place), node, 0, node.bodies.size());
}

erl::Expr Translator::chosen_text(const If& tag, const Node& node) {
    const auto text_of = [](const Body& body) {
        return binary(body.empty() ? "" : std::get<Text>(body.front().tag).text);
    };
    Exprs tests;
    for (const Condition& each : tag.conditions) tests.push_back(test(each, tag.forgiving));
    erl::Expr text = text_of(node.bodies.back());
    for (std::size_t i = tests.size(); i-- > 0;) {
        text = erl::expr<"case $test$ of true -> $yes$; false -> $no$ end">(
            "test"_h = tests[i], "yes"_h = text_of(node.bodies[i]), "no"_h = text);
    }
    return text;
}

void Translator::body_at(const erl::Expr& place, const Node& node, std::size_t begin,
                         std::size_t end) {
    if (end - begin == 1) {
        body(node.bodies[begin]);
        return;
    }
    const std::size_t middle = std::midpoint(begin, end);
    within_nesting(node.location, [&] {
        choose(
            erl::expr<"$place$ < $int:middle$">("place"_h = place, "middle"_h = middle),
            [&] { body_at(place, node, begin, middle); },
            [&] { body_at(place, node, middle, end); });
    });
}

void Translator::chain(const If& tag, const Node& node, std::size_t first) {
    const auto otherwise = [&] {
        if (first + 1 == tag.conditions.size()) {
            body(node.bodies.back());
        } else {
            within_nesting(node.location, [&] { chain(tag, node, first + 1); });
        }
    };
    choose(
        test(tag.conditions[first], tag.forgiving), [&] { body(node.bodies[first]); }, otherwise);
}

void Translator::tag(const With& tag, const Node& node) {
    scope_.nested([&] {
        assign(tag.bindings);
        body(node.bodies.front());
    });
}

void Translator::tag(const Autoescape& tag, const Node& node) {
    const bool outer = std::exchange(autoescape_, tag.on);
    body(node.bodies.front());
    autoescape_ = outer;
}

void Translator::tag(const FilterBlock& tag, const Node& node) {
    const bool outer = std::exchange(autoescape_, autoescape_ && !dialect_.escapes_last);
    const erl::Expr content = capture("content", [&] { body(node.bodies.front()); });
    autoescape_ = outer;
    const erl::Expr result = filtered(safe(content), tag.filters);
    code_.write(dialect_.escapes_last ? shown(result) : call("text", {result}));
}

void Translator::tag(const Spaceless& /*tag*/, const Node& node) {
    code_.write(call("spaceless", {capture("content", [&] { body(node.bodies.front()); })}));
}

void Translator::tag(const FirstOf& tag, const Node& node) {
    Exprs candidates;
    for (const Expression& candidate : tag.values) {
        // A filter may fail, so it must not run unless its turn comes.
        candidates.push_back(
            candidate.filters.empty()
                ? value(candidate)
                : erl::expr<"fun() -> $value$ end">("value"_h = value(candidate, Missing::None)));
    }
    deliver_value(node,
                  erl::expr<"first_truthy([$list:candidates$])">("candidates"_h = candidates));
}

void Translator::tag(const Regroup& tag, const Node& node) {
    const erl::Expr items = value(tag.items, Missing::None);
    const erl::Expr item = variables_.fresh("item");
    const erl::Expr key = call("or_none", {attributes(item, tag.key.operand.path)});
    assign(node.target,
           erl::expr<"regroup($items$, fun($item$) -> $key$ end)">(
               "items"_h = items, "item"_h = item, "key"_h = filtered(key, tag.key.filters)));
}

void Translator::tag(const WidthRatio& tag, const Node& node) {
    const auto ratio = call("widthratio", {value(tag.value), value(tag.maximum), value(tag.width)});
    deliver_text(node, unless_missing(ratio, binary("")));
}

void Translator::tag(const Now& tag, const Node& node) {
    deliver_text(node, call("formatted_now", {binary(tag.format), options()}));
}

void Translator::tag(const Lorem& tag, const Node& /*node*/) {
    code_.write(
        call("lorem", {value(tag.count), atom(tag.unit), atom(tag.random ? "random" : "common")}));
}

} // namespace quote::dtl
