#include "script/compile/generator.hpp"

#include <algorithm>

namespace quote::script {
namespace {

bool takes_floats(Op op) { return op >= Op::FloatAdd && op <= Op::FloatRoot; }

/// True for a term that is sure to leave the accumulator alone.
bool only_reads(const Term& term) {
    const auto* field = term.as<term::GetField>();
    const Term& read = field != nullptr ? *field->record : term;
    return read.as<term::Use>() != nullptr || read.as<term::Constant>() != nullptr;
}

} // namespace

std::optional<std::int32_t> small_integer(Value value) {
    if (!value.is_int() || value.as_int() <= INT32_MIN || value.as_int() >= INT32_MAX) return {};
    return narrow(value.as_int());
}

std::optional<std::int32_t> small_integer(const Term& term) {
    const auto* constant = term.as<term::Constant>();
    return constant == nullptr ? std::nullopt : small_integer(constant->value);
}

std::vector<Variable*> Generator::generate(const term::Lambda& lambda, Variable* self) {
    constexpr std::size_t usual_length = 8;
    function_.code.reserve(usual_length);
    if (!function_.in_library) function_.places.reserve(usual_length);
    self_ = self;
    for (Variable* parameter : lambda.parameters) bind(*parameter, allocate());
    evaluate(*lambda.body, {Destination::Return});
    function_.captures = narrow(captured_.size());
    program_.finish(function_);
    return std::move(captured_);
}

std::size_t Generator::emit(Instruction instruction) {
    const bool follows_move =
        function_.code.size() > last_label_ && function_.code.back().op == Op::Move;
    if (follows_move && instruction.op == Op::Move) {
        Instruction& first = function_.code.back();
        first = {Op::Move2, first.a, first.b, instruction.a, instruction.b};
        return function_.code.size() - 1;
    }
    function_.code.push_back(instruction);
    if (!function_.in_library) function_.places.push_back(place_);
    return function_.code.size() - 1;
}

void Generator::jump(Jumps& to, Instruction instruction) { to.push_back(emit(instruction)); }

void Generator::jump_back(std::size_t to, Instruction instruction) {
    instruction.d = narrow(to) - narrow(function_.code.size());
    emit(instruction);
}

void Generator::land(Jumps& jumps) {
    for (const std::size_t i : jumps) function_.code[i].d = narrow(label() - i);
    jumps.clear();
}

Register Generator::allocate(std::size_t count) {
    const Register first = top_;
    top_ += narrow(count);
    function_.frame_size = std::max(function_.frame_size, top_);
    return first;
}

void Generator::bind(Variable& variable, Register home) {
    if (variable.global) {
        emit({Op::SetGlobal, home, *variable.global});
    } else if (in_alternative_) {
        emit({Op::Move, variable.home, home});
    } else {
        variable.owner = &function_;
        variable.home = home;
        ++locals_;
    }
}

std::optional<Register> Generator::register_of(const Term& term) const {
    const auto* use = term.as<term::Use>();
    if (use == nullptr) return std::nullopt;
    if (use->variable == self_) return closure_register;
    if (use->variable->owner == &function_) return use->variable->home;
    return std::nullopt;
}

void Generator::load(Variable& variable, Register home) {
    evaluate(term::Use{&variable}, into(home));
}

Register Generator::operand(const Term& term) {
    if (const auto home = register_of(term)) return *home;
    const Register home = allocate();
    evaluate(term, into(home));
    return home;
}

void Generator::operands_into(const Terms& terms, Register first) {
    for (std::size_t i = terms.size(); i-- > 0;) evaluate(*terms[i], into(first + narrow(i)));
}

Register Generator::consecutive_operands(const Terms& terms) {
    if (terms.size() == 1) return operand(*terms[0]);
    const Register first = allocate(terms.size());
    operands_into(terms, first);
    return first;
}

void Generator::produce(Instruction instruction, Destination to) {
    instruction.a = to.kind == Destination::Into ? to.home : allocate();
    emit(instruction);
    deliver(instruction.a, to);
}

void Generator::deliver(Register value, Destination to) {
    if (to.is_tail()) emit({Op::Return, value});
    if (to.kind == Destination::Into && to.home != value) emit({Op::Move, to.home, value});
}

void Generator::leave(Destination to, Jumps& end) {
    if (!to.is_tail()) jump(end);
}

void Generator::evaluate(const Term& term, Destination to) {
    check_depth(term.place);
    const auto place = at(term.place);
    const Override top(top_);
    std::visit([&](const auto& form) { evaluate(form, to); }, term.form);
}

void Generator::evaluate(const term::Constant& constant, Destination to) {
    if (to.kind == Destination::Discard) return;
    produce(Instruction::with_wide(Op::Constant, 0, 0, constant.value), to);
}

void Generator::evaluate(const term::Use& use, Destination to) {
    Variable* variable = use.variable;
    if (to.kind == Destination::Discard) return;
    if (const auto home = register_of({use})) return deliver(*home, to);
    if (variable->global) return produce({Op::GetGlobal, 0, *variable->global}, to);
    const auto [entry, is_new] =
        capture_fields_.try_emplace(variable, narrow(captured_.size() + 1));
    if (is_new) captured_.push_back(variable);
    produce({Op::Load, 0, closure_register, entry->second}, to);
}

Register Generator::float_operand(const Term& term, bool may_accumulate) {
    const auto* operation = term.as<term::Operation>();
    if (!may_accumulate || operation == nullptr || !takes_floats(operation->op)) {
        return operand(term);
    }
    check_depth(term.place);
    const auto place = at(term.place);
    const Override top(top_);
    produce(float_instruction(*operation), into(accumulator));
    return accumulator;
}

Instruction Generator::float_instruction(const term::Operation& operation) {
    const Term& left = *operation.operands.front();
    const bool is_binary = operation.operands.size() == 2;
    const Register right = is_binary ? float_operand(*operation.operands[1], only_reads(left)) : 0;
    return {operation.op, 0, float_operand(left, true), right};
}

void Generator::evaluate(const term::Operation& operation, Destination to) {
    if (takes_floats(operation.op)) return produce(float_instruction(operation), to);
    const Terms& operands = operation.operands;
    if (operation.op == Op::Add || operation.op == Op::Subtract) {
        if (const auto number = small_integer(*operands[1])) {
            const std::int32_t step = operation.op == Op::Add ? *number : -*number;
            return produce({Op::AddNumber, 0, operand(*operands[0]), step}, to);
        }
        if (const auto number = small_integer(*operands[0]); number && operation.op == Op::Add) {
            return produce({Op::AddNumber, 0, operand(*operands[1]), *number}, to);
        }
    }
    std::array<Register, 3> homes{};
    for (std::size_t i = operands.size(); i-- > 0;) homes[i] = operand(*operands[i]);
    if (operation.op == Op::Raise || operation.op == Op::Reraise) {
        emit({operation.op, homes[0]});
    } else if (operation.op == Op::ArraySet) {
        emit({operation.op, homes[0], homes[1], homes[2]});
        evaluate(term::Constant{unit}, to);
    } else {
        produce({operation.op, 0, homes[0], homes[1]}, to);
    }
}

void Generator::evaluate(const term::Make& make, Destination to) {
    const auto tag = std::bit_cast<std::int32_t>(make.tag);
    if (make.fields.size() == 2) {
        const Register second = operand(*make.fields.back());
        return produce({Op::Make2, 0, operand(*make.fields.front()), second, tag}, to);
    }
    const Op op = make.fields.size() == 1 ? Op::Make1 : Op::Make;
    produce({op, 0, consecutive_operands(make.fields), narrow(make.fields.size()), tag}, to);
}

void Generator::evaluate(const term::GetField& get, Destination to) {
    const Register record = operand(*get.record);
    produce({Op::GetField, 0, record, narrow(get.field.index), narrow(get.field.key)}, to);
}

void Generator::evaluate(const term::SetField& set, Destination to) {
    const Register value = operand(*set.value);
    const Register record = operand(*set.record);
    emit({Op::SetField, record, value, narrow(set.field.index), narrow(set.field.key)});
    evaluate(term::Constant{unit}, to);
}

void Generator::evaluate(const term::Sequence& sequence, Destination to) {
    for (const Term* statement : sequence.statements) {
        // A definition keeps the registers of its variables.
        const auto place = at(statement->place);
        if (const auto* definition = statement->as<term::Define>()) {
            evaluate(*definition, {Destination::Discard});
        } else if (const auto* functions = statement->as<term::DefineFunctions>()) {
            evaluate(*functions, {Destination::Discard});
        } else {
            evaluate(*statement, {Destination::Discard});
        }
    }
    evaluate(*sequence.result, to);
}

} // namespace quote::script
