// Conditions, handlers and loops.
#include "script/compile/generator.hpp"

namespace quote::script {
namespace {

/// The test of a value against a constant that the instruction itself can hold.
std::optional<Instruction> test_against_constant(const term::Compare& compare, bool outcome) {
    const auto* constant = compare.right->as<term::Constant>();
    if (constant == nullptr) return std::nullopt;
    const Value value = constant->value;
    const bool for_equality = compare.op == Op::IfEqual || compare.op == Op::IfSame;
    if (for_equality && (value.is_char() || value.is_constant())) {
        return Instruction{outcome ? Op::IfIdentity : Op::UnlessIdentity, 0,
                           narrow(value.identity())};
    }
    const auto number = small_integer(value);
    if (!number) return std::nullopt;
    if (for_equality)
        return Instruction{outcome ? Op::IfEqualNumber : Op::UnlessEqualNumber, 0, *number};
    // `not (x > n)` is `x <= n`, which is `x < n + 1`.
    const int margin = (compare.op == Op::IfLess) == outcome ? 0 : 1;
    return compare.swapped != outcome ? Instruction{Op::IfLessNumber, 0, *number + margin}
                                      : Instruction{Op::IfGreaterNumber, 0, *number - margin};
}

} // namespace

void Generator::branch(const Term& condition, bool outcome, Jumps& to) {
    check_depth(condition.place);
    const auto place = at(condition.place);
    const Override top(top_);
    if (condition.is(Value::boolean(!outcome))) return;
    if (condition.is(Value::boolean(outcome))) return jump(to);
    if (const auto* choice = condition.as<term::If>()) return branch(*choice, outcome, to);
    if (const auto* compare = condition.as<term::Compare>()) return branch(*compare, outcome, to);
    const auto* call = condition.as<term::Apply>();
    if (const Term* body = call != nullptr ? inline_call(*call) : nullptr) {
        const Override depth(inlined_, inlined_ + 1);
        return branch(*body, outcome, to);
    }
    jump(to, {Op::IfTrue, operand(condition), 0, narrow(outcome)});
}

/// `&&`, `||` and `not` are all an `if` whose first arm is a constant.
void Generator::branch(const term::If& choice, bool outcome, Jumps& to) {
    const Value taken = Value::boolean(outcome);
    const Value passed = Value::boolean(!outcome);
    if (choice.then->is(passed) && choice.otherwise->is(taken))
        return branch(*choice.condition, false, to);
    Jumps end;
    const Term* last = nullptr;
    for (const auto* arm = &choice; arm != nullptr; arm = last->as<term::If>()) {
        last = arm->otherwise;
        if (arm->then->is(taken) || arm->then->is(passed)) {
            branch(*arm->condition, true, arm->then->is(taken) ? to : end);
            continue;
        }
        Jumps otherwise;
        branch(*arm->condition, false, otherwise);
        branch(*arm->then, outcome, to);
        jump(end);
        land(otherwise);
    }
    branch(*last, outcome, to);
    land(end);
}

void Generator::branch(const term::Compare& compare, bool outcome, Jumps& to) {
    if (auto quick = test_against_constant(compare, outcome)) {
        quick->a = operand(*compare.left);
        return jump(to, *quick);
    }
    Register right = operand(*compare.right);
    Register left = operand(*compare.left);
    if (compare.swapped) std::swap(left, right);
    jump(to, {compare.op, left, right, narrow(outcome)});
}

void Generator::evaluate(const term::Compare& compare, Destination to) {
    const Term condition{compare, place_};
    const Term yes{term::Constant{Value::boolean(true)}};
    const Term no{term::Constant{Value::boolean(false)}};
    evaluate(term::If{&condition, &yes, &no}, to);
}

void Generator::evaluate(const term::If& choice, Destination to) {
    Jumps end;
    const Term* last = nullptr;
    for (const auto* arm = &choice; arm != nullptr; arm = last->as<term::If>()) {
        last = arm->otherwise;
        Jumps otherwise;
        branch(*arm->condition, false, otherwise);
        evaluate(*arm->then, to);
        if (to.kind != Destination::Discard || !last->is(unit)) leave(to, end);
        land(otherwise);
    }
    evaluate(*last, to);
    land(end);
}

void Generator::evaluate(const term::Try& attempt, Destination to) {
    const Register outcome = allocate();
    Jumps handler;
    Jumps end;
    jump(handler, {Op::PushHandler, outcome});
    evaluate(*attempt.body, into(outcome));
    emit({Op::PopHandler});
    if (attempt.then == nullptr) {
        deliver(outcome, to);
    } else {
        bind(*attempt.result, outcome);
        evaluate(*attempt.then, to);
    }
    leave(to, end);
    land(handler);
    bind(*attempt.exception, outcome);
    evaluate(*attempt.handler, to);
    land(end);
}

void Generator::evaluate(const term::While& loop, Destination to) {
    const std::size_t start = label();
    Jumps end;
    branch(*loop.condition, false, end);
    evaluate(*loop.body, {Destination::Discard});
    jump_back(start, {Op::Loop, 0, top_});
    land(end);
    evaluate(term::Constant{unit}, to);
}

void Generator::evaluate(const term::For& loop, Destination to) {
    const Register counter = allocate(2);
    evaluate(*loop.first, into(counter));
    evaluate(*loop.last, into(counter + 1));
    bind(*loop.counter, counter);
    Jumps end;
    jump(end, {Op::ForCheck, counter, 0, loop.step});
    const std::size_t start = label();
    evaluate(*loop.body, {Destination::Discard});
    jump_back(start, {Op::ForNext, counter, top_, loop.step});
    land(end);
    evaluate(term::Constant{unit}, to);
}

} // namespace quote::script
