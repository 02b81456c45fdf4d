// Closures and calls.
#include "script/compile/generator.hpp"
#include "script/compile/inlining.hpp"

namespace quote::script {

std::vector<Variable*> Generator::make_closure(const term::Lambda& lambda, Variable* self,
                                               Destination to) {
    const Override top(top_);
    const Function* function = lambda.function;
    std::vector<Variable*> captured =
        Generator(program_, arena_, *lambda.function).generate(lambda, self);
    if (captured.empty()) {
        evaluate(term::Constant{program_.closure(*function)}, to);
        return captured;
    }
    const Register first = allocate(captured.size());
    for (std::size_t i = 0; i < captured.size(); ++i) load(*captured[i], first + narrow(i));
    produce(Instruction::with_wide(Op::MakeClosure, 0, first, function), to);
    return captured;
}

void Generator::evaluate(const term::Lambda& lambda, Destination to) {
    make_closure(lambda, nullptr, to);
}

void Generator::evaluate(const term::DefineFunctions& definition, Destination) {
    for (const auto& [name, lambda] : definition.functions) bind(*name, allocate());
    // A closure that captures a later one is completed once that exists.
    std::vector<Instruction> completions;
    for (const auto& [name, lambda] : definition.functions) {
        const auto captured = make_closure(*lambda->as<term::Lambda>(), name, into(name->home));
        for (std::size_t i = 0; i < captured.size(); ++i) {
            if (captured[i]->owner == &function_ && captured[i]->home > name->home) {
                completions.push_back({Op::Store, name->home, captured[i]->home, narrow(i + 1)});
            }
        }
    }
    for (const Instruction& completion : completions) emit(completion);
}

bool Generator::is_self_call(const term::Apply& apply) const {
    const auto* use = apply.callee->as<term::Use>();
    if (use == nullptr) return false;
    return use->variable == self_ && apply.labels.empty() &&
           narrow(apply.arguments.size()) == function_.direct_arity;
}

/// A tail call of the running function is a loop.
void Generator::restart(const Terms& arguments) {
    std::vector<Instruction> moves;
    std::vector<std::size_t> changed;
    for (std::size_t i = arguments.size(); i-- > 0;) {
        if (register_of(*arguments[i]) != first_argument + narrow(i)) changed.push_back(i);
    }
    for (const std::size_t i : changed) {
        const Register parameter = first_argument + narrow(i);
        const auto home = register_of(*arguments[i]);
        if (i == changed.back()) {
            evaluate(*arguments[i], into(parameter));
        } else if (home && *home >= first_argument + function_.arity) {
            moves.push_back({Op::Move, parameter, *home});
        } else {
            moves.push_back({Op::Move, parameter, allocate()});
            evaluate(*arguments[i], into(moves.back().b));
        }
    }
    for (const Instruction& move : moves) emit(move);
    jump_back(0, {Op::Loop, 0, first_argument + function_.arity});
}

/// Only the library's functions are inlined, since a failure's message lists the script's calls.
const Term* Generator::inline_call(const term::Apply& apply) {
    constexpr int deepest = 3;
    const Function* known = apply.callee->known_function();
    if (known == nullptr || known == &function_) return nullptr;
    const term::Lambda* lambda = arena_.body_of(*known);
    if (lambda == nullptr || inlined_ == deepest || !apply.labels.empty() ||
        lambda->parameters.size() != apply.arguments.size() || !is_worth_inlining(*lambda)) {
        return nullptr;
    }
    std::vector<Register> homes(apply.arguments.size());
    for (std::size_t i = homes.size(); i-- > 0;) homes[i] = operand(*apply.arguments[i]);
    for (std::size_t i = 0; i < homes.size(); ++i) bind(*lambda->parameters[i], homes[i]);
    return lambda->body;
}

void Generator::evaluate(const term::Apply& apply, Destination to) {
    if (const Term* body = inline_call(apply)) {
        const Override depth(inlined_, inlined_ + 1);
        return evaluate(*body, to);
    }
    // Arguments to a known function are in the order of its parameters by now, and unlabelled.
    const Function* known = apply.callee->known_function();
    const std::int32_t count = narrow(apply.arguments.size());
    const bool direct = known != nullptr && apply.labels.empty() && known->arity == count;
    if (direct && known->native != nullptr) {
        return evaluate(term::CallNative{known, apply.arguments}, to);
    }
    const bool tail = to.is_tail();
    if (tail && (direct ? known == &function_ : is_self_call(apply)))
        return restart(apply.arguments);

    const Register frame = allocate(first_argument + apply.arguments.size());
    operands_into(apply.arguments, frame + first_argument);
    Instruction call;
    if (direct) {
        call = Instruction::with_wide(tail ? Op::TailCallKnown : Op::CallKnown, 0, frame, known);
    } else if (apply.labels.empty()) {
        call = {tail ? Op::TailCall : Op::Call, 0, frame, count, operand(*apply.callee)};
    } else {
        evaluate(*apply.callee, into(frame + closure_register));
        call = Instruction::with_wide(tail ? Op::TailCallLabelled : Op::CallLabelled, 0, frame,
                                      arena_.keep(apply.labels));
    }
    if (!tail) return produce(call, to);
    const bool enters_library = inlined_ > 0 || (known != nullptr && known->in_library);
    if (enters_library && !function_.in_library) emit({Op::EnterLibrary});
    emit(call);
}

void Generator::evaluate(const term::CallNative& call, Destination to) {
    const Register first = consecutive_operands(call.arguments);
    produce(Instruction::with_wide(Op::CallNative, 0, first, call.function), to);
}

} // namespace quote::script
