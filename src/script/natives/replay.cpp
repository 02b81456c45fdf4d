// Turns the steps of a parse into the arguments of a script's actions.
#include <ranges>

#include "quote/core/text.hpp"
#include "quote/core/values.hpp"
#include "quote/ocaml/ast.hpp"
#include "script/grammar/reader.hpp"
#include "script/natives/grammars.hpp"
#include "script/natives/world.hpp"

namespace quote::script {
namespace {

using gram::TokenClass;
using gram::TraceStep;

bool holds_tokens(const gram::Symbol& symbol) {
    return symbol.is_terminal() || (symbol.element != nullptr && holds_tokens(*symbol.element));
}

/// On the stack a token is the index of its step, since only the rule says what is wanted of it.
class Replayer {
public:
    Replayer(Heap& heap, const gram::Trace& trace, Value stack)
        : heap_(heap), trace_(trace), stack_(stack) {}

    void take(std::size_t index) {
        const TraceStep& step = trace_.steps[index];
        switch (step.op) {
            case TraceStep::Op::token: return push(to_value(heap_, index));
            case TraceStep::Op::tree: return push(to_value(heap_, trace_.trees[step.operand]));
            case TraceStep::Op::drop: pop(); return;
            case TraceStep::Op::option:
                return push(step.operand == 0 ? none : heap_.block(Key::Some, {pop()}));
            case TraceStep::Op::list: {
                Value list = nil;
                for (std::uint32_t i = 0; i < step.operand; ++i)
                    list = heap_.block(Key::Cons, {pop(), list});
                return push(list);
            }
            case TraceStep::Op::reduce: return;
        }
    }

    Value call(const TraceStep& step, const gram::Rule& rule) {
        Value arguments = nil;
        for (const gram::Rule::Part& part : rule.parts | std::views::reverse) {
            const Value raw = pop();
            if (part.is_bound)
                arguments = heap_.block(Key::Cons, {value_of(*part.symbol, raw), arguments});
        }
        const Value place = rule.takes_location ? to_value(heap_, location_of(step)) : unit;
        return heap_.tuple({to_value(heap_, step.operand), place, arguments, stack_});
    }

    Value end() { return heap_.tuple({Value::integer(-1), unit, nil, stack_}); }

private:
    void push(Value value) { stack_ = heap_.block(Key::Cons, {value, stack_}); }
    Value pop() {
        const Value cell = expect_block(stack_, Key::Cons, "a list");
        stack_ = cell[1];
        return cell[0];
    }

    Location location_of(const TraceStep& step) const {
        return {trace_.source, step.begin, step.end};
    }

    Value value_of(const gram::Symbol& symbol, Value raw) {
        if (!holds_tokens(symbol)) return raw;
        if (symbol.is_terminal())
            return token_value(symbol, trace_.steps.at(static_cast<std::size_t>(from<Int>(raw))));
        if (symbol.kind == gram::Symbol::Kind::option) {
            return raw.is_block() ? heap_.block(Key::Some, {value_of(*symbol.element, raw[0])})
                                  : raw;
        }
        std::vector<Value> elements = list_elements(raw);
        for (Value& element : elements) element = value_of(*symbol.element, element);
        return heap_.list(elements);
    }

    Value token_value(const gram::Symbol& symbol, const TraceStep& step) {
        const bool is_literal =
            step.token == TokenClass::string || step.token == TokenClass::character;
        const Ref literal = is_literal ? trace_.literals[step.operand] : Ref();
        const auto [first, second] = gram::texts_of(
            step.token, trace_.source.text().substr(step.begin, step.end - step.begin), literal);
        const Value text = heap_.string(second);
        if (!symbol.gives_arguments || symbol.token->arity < 2) return text;
        return heap_.tuple({first_argument(step, first), text});
    }

    Value first_argument(const TraceStep& step, std::string_view text) {
        if (step.token == TokenClass::character) return to_value(heap_, text.front());
        if (step.token == TokenClass::real)
            return heap_.real(number<double>(step, ocaml::Sort::real, text));
        if (step.token == TokenClass::string || step.token == TokenClass::antiquotation)
            return heap_.string(text);
        const auto whole = number<long long>(step, ocaml::Sort::integer, text);
        if (step.token == TokenClass::int64) return heap_.boxed(Key::Int64, whole);
        if (step.token == TokenClass::nativeint) return heap_.boxed(Key::Nativeint, whole);
        const bool is_int32 = step.token == TokenClass::int32;
        if (whole != (is_int32 ? static_cast<std::int32_t>(whole) : Value::integer(whole).as_int()))
            refuse_number(step);
        return is_int32 ? heap_.boxed(Key::Int32, whole) : Value::integer(whole);
    }

    template <class Number>
    Number number(const TraceStep& step, ocaml::Sort sort, std::string_view digits) const {
        Number value{};
        if (!detail::Bound{ocaml::language(), static_cast<SortId>(sort), Ref::of_text(digits)}.read(
                value))
            refuse_number(step);
        return value;
    }

    [[noreturn]] void refuse_number(const TraceStep& step) const {
        throw Error(location_of(step), "this number is too large for its type");
    }

    Heap& heap_;
    const gram::Trace& trace_;
    Value stack_;
};

} // namespace

Value replay_to_action(Machine& machine, Replay& replay, Value stack) {
    Replayer replayer(machine.heap(), replay.trace, stack);
    while (replay.next < replay.trace.steps.size()) {
        const TraceStep& step = replay.trace.steps[replay.next];
        replayer.take(replay.next++);
        if (step.op == TraceStep::Op::reduce)
            return replayer.call(step, machine.world().grammar.rule(step.operand));
    }
    replay.trace = {};
    return replayer.end();
}

} // namespace quote::script
