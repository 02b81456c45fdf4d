// Points each instruction at the routine that runs it, and at its target.
#include <algorithm>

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
    return leader.op == Op::CallKnown ? *leader.target : (&leader)[1];
}

const void* single_routine(const Routines& routines, const Instruction& instruction) {
    return routines.single[static_cast<std::size_t>(instruction.op)];
}

const void* best_routine(const Routines& routines, const Instruction& instruction) {
    const auto* leader = std::ranges::find(leaders, instruction.op);
    if (leader == leaders.end()) return single_routine(routines, instruction);
    const auto* follower = std::ranges::find(followers, usual_successor(instruction).op);
    if (follower == followers.end()) return single_routine(routines, instruction);
    const auto row = static_cast<std::size_t>(leader - leaders.begin());
    const auto column = static_cast<std::size_t>(follower - followers.begin());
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
