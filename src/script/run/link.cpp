// Points each instruction at the routine that runs it, and at its target.
#include <array>

#include "script/run/instructions.hpp"

namespace quote::script {
namespace {

#define QUOTE_LEADER(leader) Op::leader,
#define QUOTE_FOLLOWER(leader, follower) Op::follower,
constexpr std::array leaders{QUOTE_LEADERS(QUOTE_LEADER)};
constexpr std::array followers{QUOTE_FOLLOWERS(QUOTE_FOLLOWER, )};

Instruction* target_of(Instruction& instruction) {
    const Op op = instruction.op;
    if (op == Op::CallKnown || op == Op::TailCallKnown) {
        return instruction.wide<const Function*>()->code.data();
    }
    const bool jumps = (op >= Op::Jump && op < Op::Switch) || op == Op::PushHandler;
    return jumps ? &instruction + instruction.d : nullptr;
}

/// What a leader goes on to, unless it branches off.
const Instruction& usual_successor(const Instruction& leader) {
    const bool jumps =
        leader.op == Op::CallKnown || leader.op == Op::Loop || leader.op == Op::ForNext;
    return jumps ? *leader.target : (&leader)[1];
}

const void* single_routine(const Routines& routines, const Instruction& instruction) {
    return routines.single[static_cast<std::size_t>(instruction.op)];
}

/// By Op, its place among `listed`, or their number if it is not one of them.
constexpr auto places_among(std::span<const Op> listed) {
    std::array<std::size_t, static_cast<std::size_t>(Op::Halt) + 1> places{};
    places.fill(listed.size());
    for (std::size_t i = 0; i < listed.size(); ++i) places[static_cast<std::size_t>(listed[i])] = i;
    return places;
}

const void* best_routine(const Routines& routines, const Instruction& instruction) {
    static constexpr auto rows = places_among(leaders);
    static constexpr auto columns = places_among(followers);
    const std::size_t row = rows[static_cast<std::size_t>(instruction.op)];
    if (row == leaders.size()) return single_routine(routines, instruction);
    const std::size_t column = columns[static_cast<std::size_t>(usual_successor(instruction).op)];
    if (column == followers.size()) return single_routine(routines, instruction);
    return routines.paired[row * followers.size() + column];
}

} // namespace

void Machine::link() {
    const auto& functions = program_.functions();
    if (linked_functions_ == functions.size()) return;
    Routines routines;
    interpret(&routines);
    for (Instruction* own : {&halt_code_[1], &remaining_code_[1], &return_code_}) {
        own->routine = single_routine(routines, *own);
    }
    for (; linked_functions_ < functions.size(); ++linked_functions_) {
        for (Instruction& instruction : functions[linked_functions_].code) {
            instruction.target = target_of(instruction);
            instruction.routine = best_routine(routines, instruction);
        }
    }
}

} // namespace quote::script
