// All that belongs to one script: its names, shapes, constants, functions and globals. The passes
// fill it in, and the machine that owns it runs it. Two programs share nothing.
#pragma once

#include <deque>
#include <vector>

#include "script/program/bytecode.hpp"
#include "script/program/failure.hpp"
#include "script/program/heap.hpp"

namespace quote::script {

class Program {
public:
    /// `fuel` is the machine's; see Heap.
    explicit Program(int& fuel);

    /// The function keeps its address for as long as the program lives.
    Function& new_function() { return functions_.emplace_back(); }
    const std::deque<Function>& functions() const { return functions_; }
    /// Records that a function's code is complete.
    void finish(const Function& function);
    std::size_t largest_frame() const { return largest_frame_; }
    /// The permanent closure of a function that captures nothing.
    Value closure(const Function& function);
    std::int32_t new_global();

    Value exception_name(Builtin exception) const {
        return builtins_[static_cast<std::size_t>(exception)];
    }
    Value new_exception_name(Value name);

    Symbols symbols;
    Shapes shapes{symbols};
    Heap heap;
    std::vector<Value> globals;

private:
    std::deque<Function> functions_;
    std::size_t largest_frame_ = 0;
    std::vector<Value> builtins_;
    Int exception_count_ = 0;
};

/// A few lines of functors or signatures can stand for more code than would ever fit. This adds one
/// to `count`, and refuses at `place` when it is too high.
void count_expansion(std::size_t& count, const Location& place);

} // namespace quote::script
