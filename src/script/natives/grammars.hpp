#pragma once

#include "script/grammar/trace.hpp"
#include "script/natives/native.hpp"

namespace quote::script {

/// A parse whose actions are being run.
class Replay final : public Foreign {
public:
    static constexpr std::string_view kind = "a parse";

    explicit Replay(gram::Trace found) : trace(std::move(found)) {}
    std::string_view description() const override { return kind; }

    gram::Trace trace;
    std::size_t next = 0;
};

/// Takes steps on `stack`, a list, up to the next action. It gives that action's rule, its
/// arguments and the stack without them; at the end, the rule is -1.
Value replay_to_action(Machine& machine, Replay& replay, Value stack);

} // namespace quote::script
