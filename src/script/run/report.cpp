// Turns a fault or an uncaught exception into a message with the script's line and its callers.
#include <algorithm>
#include <functional>

#include "quote/core/text.hpp"
#include "script/program/show.hpp"
#include "script/run/machine.hpp"

namespace quote::script {
namespace {

/// Every raise records its trace, so the trace of one that will be caught is kept short.
constexpr std::size_t traced_when_caught = 48;
constexpr std::size_t shown_calls = 10;

bool same_place(const Location& a, const Location& b) {
    return a.source == b.source && a.begin == b.begin;
}

} // namespace

void Machine::trace_calls(std::vector<Step>& steps, std::size_t floor) const {
    const std::size_t most = floor == 0 ? SIZE_MAX : traced_when_caught;
    std::size_t frame = frame_offset();
    const Instruction* at = next_;
    while (frame > 0 && steps.size() < most) {
        // A handler that lets an exception pass is no step towards it.
        if (steps.empty() || (steps.back().at != at && at->op != Op::Reraise))
            steps.push_back({at, frame});
        if (frame <= floor) return;
        at = stack_[frame].as_address<const Instruction>() - 1;
        frame -= static_cast<std::size_t>(at->b);
    }
}

const Function* Machine::function_at(const Instruction* instruction) const {
    const std::less<> before;
    for (const Function& function : program_.functions()) {
        const Instruction* first = function.code.data();
        if (!before(instruction, first) && before(instruction, first + function.code.size())) {
            return &function;
        }
    }
    return nullptr;
}

std::vector<Location> Machine::user_places(const std::vector<Step>& steps) const {
    std::vector<Location> places;
    for (Step step : steps) {
        const Function* function = function_at(step.at);
        const bool in_library = function == nullptr || function->in_library;
        // A tail call gave the user's frame to the library; its place was put aside.
        if (in_library && library_entry_.at != nullptr && step.frame == library_entry_.frame) {
            step = library_entry_;
            function = function_at(step.at);
        }
        if (function == nullptr || function->in_library) continue;
        const Location* place =
            function->places[static_cast<std::size_t>(step.at - function->code.data())];
        if (place == nullptr || !*place) continue;
        if (places.empty() || !same_place(places.back(), *place)) places.push_back(*place);
        if (places.size() > shown_calls) break;
    }
    return places;
}

Error Machine::report(const Error& cause, const std::vector<Step>& steps) const {
    const std::vector<Location> places = user_places(steps);
    if (places.empty()) return cause;
    const Location& own = cause.location();
    Error error = own ? cause : Error(places.front(), cause.message());
    const bool inside = own.source == places.front().source && own.begin >= places.front().begin &&
                        own.end <= places.front().end;
    if (own && !inside) error.note(places.front(), "the script was here");
    for (std::size_t i = 1; i < places.size(); ++i) error.note(places[i], "called from here");
    return error;
}

Error Machine::fault(const Error& cause) const {
    std::vector<Step> steps;
    trace_calls(steps, 0);
    return report(cause, steps);
}

Error Machine::uncaught(Value exception) const {
    if (exception == program_.exception_name(Builtin::StackOverflow)) {
        return report(Error("the script's stack is full; does this recursion ever end?"),
                      raise_trace_);
    }
    if (exception.is_block(Key::Exception) && exception->size == 3 &&
        exception[0] == program_.exception_name(Builtin::Located)) {
        if (const auto* place = foreign_cast<Place>(exception[1])) {
            return report(Error(place->location, exception_message(program_.shapes, exception[2])),
                          raise_trace_);
        }
    }
    if (exception == explained_) return report(Error(explained_place_, explanation_), raise_trace_);
    return report(Error(formatted("uncaught exception {}", show(program_.shapes, exception))),
                  raise_trace_);
}

} // namespace quote::script
