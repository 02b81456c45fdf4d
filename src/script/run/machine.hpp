// The virtual machine: its program, stack and handlers. interpreter.cpp has the instructions,
// apply.cpp partial and labelled application, and report.cpp the error messages.
#pragma once

#include <chrono>
#include <ctime>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "quote/core/error.hpp"
#include "script/program/program.hpp"

namespace quote::script {

struct Routines;
struct World;

class Machine {
public:
    static constexpr std::size_t max_stack_words = std::size_t{1} << 25;

    explicit Machine(World& world);

    Program& program() { return program_; }
    Heap& heap() { return program_.heap; }
    Shapes& shapes() { return program_.shapes; }
    /// What the library's natives see of the outside.
    World& world() { return world_; }

    /// Runs a call to its end. Not for natives: the machine must be idle. Throws quote::Error for a
    /// fault or an uncaught exception, and Exited.
    Value call(Value function, std::span<const Value> arguments);
    /// Bounds the processor time of each later `call`.
    void limit_time(std::optional<std::chrono::milliseconds> limit) { time_limit_ = limit; }

    /// Sets the message for `exception`, should nothing catch it, and the place if there is one.
    void explain(Value exception, Location place, std::string explanation);
    /// The next exception that nothing catches is given to this function of the script's.
    void on_uncaught(Value handler) { last_resort_ = handler; }
    /// False once memory has run out, which may leave a collection half done.
    bool can_run() const { return reserve_.capacity() != 0; }

private:
    friend class Interpreter;

    struct Handler {
        Instruction* push;
        std::size_t frame;
    };
    struct Step {
        const Instruction* at;
        std::size_t frame;
    };
    struct Arguments {
        std::vector<Label> labels;
        std::vector<Value> values;
    };

    void run();
    /// Runs from `next_` on. With `routines`, it only says where its code for each instruction is.
    void interpret(Routines* routines = nullptr);
    /// Gives the instructions of new functions their routines.
    void link();
    Value make_exception(const Raised& raised);
    /// Moves to the innermost handler. A reraise continues the trace of the last raise.
    void raise(Value exception, bool again);
    /// Collects and watches the clock. The first `live` registers of the frame hold values.
    void safe_point(std::size_t live);
    /// Does what is due as a function starts: that, or making room for its frame.
    void prepare_entry(const Function& function);
    void collect(std::size_t live);
    void resize_stack(std::size_t words);
    void reserve_stack(std::size_t registers) {
        if (frame_offset() + registers > stack_.size()) grow_stack(registers);
    }
    void grow_stack(std::size_t registers);
    std::size_t frame_offset() const { return static_cast<std::size_t>(frame_ - stack_.data()); }

    // Each of these starts a call in the frame at `frame_`, whose return address is in place.
    void apply(Value callee, std::size_t count);
    void apply_labelled(Value callee, std::span<const Label> labels);
    void enter(Value closure);
    void enter_then_apply(Value closure, Value remaining);
    void return_value(Value result);
    Value labelled_partial(Value callee, const Arguments& arguments);

    /// Appends the running instruction and the calls that led to it, from frames above `floor`.
    void trace_calls(std::vector<Step>& steps, std::size_t floor) const;
    const Function* function_at(const Instruction* instruction) const;
    std::vector<Location> user_places(const std::vector<Step>& steps) const;
    Error report(const Error& cause, const std::vector<Step>& steps) const;
    /// `cause`, at the running instruction.
    Error fault(const Error& cause) const;
    Error uncaught(Value exception) const;

    /// Counts down at each call and loop, to the next safe point.
    int fuel_ = 0;
    double saved_accumulator_ = 0;
    Instruction* next_ = nullptr;
    Value* frame_ = nullptr;
    /// Every word of the stack holds a valid value, used or not.
    std::vector<Value> stack_;
    /// Any function has room for its registers in a frame that starts here.
    Value* highest_frame_ = nullptr;
    /// Given up when memory runs out, so that the error can be worded.
    std::vector<char> reserve_;
    /// The peak is inherited from the process that started this one.
    std::size_t memory_before_ = 0;
    /// What had been taken beyond that at the last collection.
    std::size_t collected_at_ = 0;
    std::vector<Handler> handlers_;

    World& world_;
    Program program_{fuel_};
    /// The code of the frames that the machine makes for itself.
    std::array<Instruction, 2> halt_code_;
    std::array<Instruction, 2> remaining_code_;
    Instruction return_code_;

    std::size_t linked_functions_ = 0;

    Step library_entry_{};
    std::vector<Step> raise_trace_;
    Value last_raised_;
    Value last_resort_;
    Value explained_;
    Location explained_place_;
    std::string explanation_;
    std::optional<std::chrono::milliseconds> time_limit_;
    std::optional<std::clock_t> deadline_;
};

} // namespace quote::script
