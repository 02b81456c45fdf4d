// Terms to bytecode, one function at a time. Registers are handed out as a stack, and operands are
// evaluated right to left, as OCaml's bytecode does it.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "script/lower/term.hpp"
#include "script/program/override.hpp"
#include "script/program/program.hpp"

namespace quote::script {

class Generator {
public:
    Generator(Program& program, TermArena& arena, Function& function)
        : program_(program), arena_(arena), function_(function) {}

    /// Fills in the function's code, and gives the variables that its closure must hold. `self`
    /// names that closure.
    std::vector<Variable*> generate(const term::Lambda& lambda, Variable* self = nullptr);

private:
    /// Where a term's value goes. A register is written last, so the term may also read it.
    struct Destination {
        enum Kind : std::uint8_t { Discard, Into, Return } kind;
        Register home = 0;

        bool is_tail() const { return kind == Return; }
    };
    /// The jumps to a place that is yet to come.
    using Jumps = std::vector<std::size_t>;

    static Destination into(Register home) { return {Destination::Into, home}; }

    // generator.cpp
    std::size_t emit(Instruction instruction);
    /// The index of the next instruction, for a jump to lead to.
    std::size_t label() { return last_label_ = function_.code.size(); }
    void jump(Jumps& to, Instruction instruction = {Op::Jump});
    void jump_back(std::size_t to, Instruction instruction);
    void land(Jumps& jumps);
    /// An inlined body has the place of its call.
    [[nodiscard]] Override<const Location*> at(const Location* place) {
        return {place_, inlined_ == 0 ? place : place_};
    }
    Register allocate(std::size_t count = 1);
    void bind(Variable& variable, Register home);
    std::optional<Register> register_of(const Term& term) const;
    void load(Variable& variable, Register home);
    Register operand(const Term& term);
    void operands_into(const Terms& terms, Register first);
    Register consecutive_operands(const Terms& terms);
    /// Emits an instruction whose `a` is the result.
    void produce(Instruction instruction, Destination to);
    void deliver(Register value, Destination to);
    /// Ends one arm of a choice.
    void leave(Destination to, Jumps& end);

    void evaluate(const Term& term, Destination to);
    void evaluate(const term::Constant& constant, Destination to);
    void evaluate(const term::Use& use, Destination to);
    void evaluate(const term::Operation& operation, Destination to);
    /// The result is yet to be named.
    Instruction float_instruction(const term::Operation& operation);
    Register float_operand(const Term& term, bool may_accumulate);
    void evaluate(const term::Make& make, Destination to);
    void evaluate(const term::GetField& get, Destination to);
    void evaluate(const term::SetField& set, Destination to);
    void evaluate(const term::Sequence& sequence, Destination to);

    // generator_calls.cpp
    void evaluate(const term::Lambda& lambda, Destination to);
    void evaluate(const term::DefineFunctions& definition, Destination to);
    void evaluate(const term::Apply& apply, Destination to);
    void evaluate(const term::CallNative& call, Destination to);
    std::vector<Variable*> make_closure(const term::Lambda& lambda, Variable* self, Destination to);
    /// If the call is worth inlining, this binds the callee's parameters and gives its body.
    const Term* inline_call(const term::Apply& apply);
    bool is_self_call(const term::Apply& apply) const;
    void restart(const Terms& arguments);

    // generator_control.cpp
    void evaluate(const term::Compare& compare, Destination to);
    void evaluate(const term::If& choice, Destination to);
    void evaluate(const term::Try& attempt, Destination to);
    void evaluate(const term::While& loop, Destination to);
    void evaluate(const term::For& loop, Destination to);
    /// Jumps when the condition's value is `outcome`.
    void branch(const Term& condition, bool outcome, Jumps& to);
    void branch(const term::If& choice, bool outcome, Jumps& to);
    void branch(const term::Compare& compare, bool outcome, Jumps& to);

    // generator_patterns.cpp
    void evaluate(const term::Match& match, Destination to);
    void evaluate(const term::Define& definition, Destination to);
    /// Jumps to `fail` unless the value matches; otherwise binds the pattern's variables.
    void test(const Pattern& pattern, Register subject, Jumps& fail);
    void test_parts(const Pattern& pattern, std::span<const Register> subjects, Jumps& fail);
    void test(const pattern::Any&, Register, Jumps&) {}
    void test(const pattern::Bind& binding, Register subject, Jumps& fail);
    void test(const pattern::Constant& constant, Register subject, Jumps& fail);
    void test(const pattern::Range& range, Register subject, Jumps& fail);
    void test(const pattern::Block& block, Register subject, Jumps& fail);
    void test(const pattern::Or& either, Register subject, Jumps& fail);
    void test(const pattern::View& view, Register subject, Jumps& fail);
    void test(const pattern::All& all, Register subject, Jumps& fail);
    void test(const pattern::Same& same, Register subject, Jumps& fail);
    void test_either(const pattern::Or& either, std::span<const Register> subjects, Jumps& fail);
    std::vector<Register> evaluate_subject(const term::Match& match);

    Program& program_;
    TermArena& arena_;
    Function& function_;
    Variable* self_ = nullptr;
    const Location* place_ = nullptr;
    std::size_t last_label_ = 0;
    Register top_ = first_argument;
    std::vector<Variable*> captured_;
    std::unordered_map<const Variable*, std::int32_t> capture_fields_;
    /// How many inlined bodies enclose the current term.
    int inlined_ = 0;
    /// Counts the local variables bound so far.
    std::size_t locals_ = 0;
    /// Inside an or-pattern variables have their registers already, the same on each side.
    bool in_alternative_ = false;
};

/// The integer that a term is, if it fits an instruction.
std::optional<std::int32_t> small_integer(const Term& term);
std::optional<std::int32_t> small_integer(Value value);

} // namespace quote::script
