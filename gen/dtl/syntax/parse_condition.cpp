#include <array>

#include "gen/dtl/syntax/parser.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

struct Infix {
    std::string_view first;
    std::string_view second;
    Operator op;
    int power;
};

constexpr int power_of_not = 3;

// A spelling of two words comes before its first word alone.
constexpr auto infix_operators = std::to_array<Infix>({
    {"or", "", Operator::Or, 1},
    {"and", "", Operator::And, 2},
    {"in", "", Operator::In, 4},
    {"not", "in", Operator::NotIn, 4},
    {"is", "not", Operator::IsNot, 5},
    {"is", "", Operator::Is, 5},
    {"==", "", Operator::Equal, 5},
    {"!=", "", Operator::NotEqual, 5},
    {"<", "", Operator::Less, 5},
    {"<=", "", Operator::AtMost, 5},
    {">", "", Operator::Greater, 5},
    {">=", "", Operator::AtLeast, 5},
});

const Infix* next_infix(const Words& words) {
    for (const Infix& infix : infix_operators) {
        const bool has_second = infix.second.empty() || words.peek(1) == infix.second;
        if (words.peek() == infix.first && has_second) return &infix;
    }
    return nullptr;
}

Condition apply(Operator op, Condition first) {
    Condition result;
    result.op = op;
    result.operands.push_back(std::move(first));
    return result;
}

} // namespace

void Parser::read_if(Words& words, Node& node) {
    If tag;
    tag.conditions.push_back(whole_condition(words));
    const Token* end = &read_body(node, {"elif", "else", "endif"});
    while (end->name == "elif") {
        Words more(scanner_, *end, "CONDITION");
        tag.conditions.push_back(whole_condition(more));
        end = &read_body(node, {"elif", "else", "endif"});
    }
    expect_bare(*end);
    if (end->name == "else") {
        expect_bare(read_body(node, {"endif"}));
    } else {
        node.bodies.emplace_back();
    }
    node.tag = std::move(tag);
}

void Parser::read_ifequal(Words& words, Node& node) {
    const std::string_view name = words.tag().name;
    const Operator op = name == "ifequal" ? Operator::Equal : Operator::NotEqual;
    Condition comparison = apply(op, leaf(words.take()));
    comparison.operands.push_back(leaf(words.take()));
    words.expect_end();
    node.tag = If{.conditions = {std::move(comparison)}, .forgiving = false};
    read_two_bodies(node, "else", formatted("end{}", name));
}

Condition Parser::whole_condition(Words& words) {
    Condition result = condition(words, 0, 0);
    if (!words.empty())
        words.fail(formatted("expected an operator before {}", quoted(words.peek())));
    return result;
}

Condition Parser::condition(Words& words, int least_power, std::size_t depth) {
    check_depth(depth, words.tag().whole);
    if (next_infix(words) != nullptr) {
        words.fail(formatted("expected a value before {}", quoted(words.peek())));
    }
    Condition left = words.accept("not")
                         ? apply(Operator::Not, condition(words, power_of_not, depth + 1))
                         : term(words, depth);
    for (const Infix* infix = next_infix(words); infix != nullptr && infix->power > least_power;
         infix = next_infix(words)) {
        words.take();
        if (!infix->second.empty()) words.take();
        const bool chains = infix->op == Operator::Or || infix->op == Operator::And;
        if (!chains || left.op != infix->op) {
            left = apply(infix->op, std::move(left));
            ++depth;
        }
        left.operands.push_back(condition(words, infix->power, depth));
    }
    return left;
}

Condition Parser::term(Words& words, std::size_t depth) {
    if (!dialect().has_free_layout || !words.accept("(")) return leaf(words.take());
    Condition inner = condition(words, 0, depth + 1);
    words.expect(")");
    return inner;
}

Condition Parser::leaf(std::string_view word) {
    if (word.starts_with('(')) {
        scanner_.fail(word, "a condition cannot have parentheses; nest one if tag in another");
    }
    return {.op = Operator::None, .expression = expression(word), .operands = {}};
}

} // namespace quote::dtl
