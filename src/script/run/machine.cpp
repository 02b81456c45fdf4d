#include "script/run/machine.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <new>
#include <utility>

#include "quote/core/text.hpp"

namespace quote::script {
namespace {

constexpr int full_tank = 20'000;
constexpr std::size_t stack_slack = 512;
constexpr std::size_t reserve_bytes = std::size_t{1} << 20;
constexpr std::size_t least_growth = std::size_t{8} << 20;
constexpr std::size_t max_memory = std::size_t{3} << 30;

/// In bytes. The system is asked, since trees and buffers lie outside the heap.
std::size_t peak_memory() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<std::size_t>(usage.ru_maxrss);
#else
    return static_cast<std::size_t>(usage.ru_maxrss) << 10;
#endif
}

/// Carries a finished message past the handler that adds places to other errors.
struct Uncaught {
    Error error;
};

} // namespace

Machine::Machine(World& world)
    : world_(world),
      halt_code_{{{Op::Call, 0, 1}, {Op::Halt}}},
      remaining_code_{{{Op::Call, first_argument, first_argument + 1}, {Op::ApplyRemaining}}},
      return_code_{Op::Return, closure_register} {
    reserve_.reserve(reserve_bytes);
    memory_before_ = peak_memory();
}

Value Machine::make_exception(const Raised& raised) {
    const Value name = program_.exception_name(raised.exception);
    const bool has_text = raised.exception == Builtin::Failure ||
                          raised.exception == Builtin::InvalidArgument ||
                          raised.exception == Builtin::SysError;
    return has_text ? program_.heap.block(Key::Exception, {name, program_.heap.string(raised.text)})
                    : name;
}

void Machine::explain(Value exception, Location place, std::string explanation) {
    explained_place_ = std::move(place);
    explained_ = exception;
    explanation_ = std::move(explanation);
}

Value Machine::call(Value function, std::span<const Value> arguments) {
    link();
    handlers_.clear();
    library_entry_ = {};
    deadline_.reset();
    fuel_ = program_.heap.wants_collection() ? 0 : full_tank;
    frame_ = stack_.data();
    grow_stack(1 + first_argument + arguments.size());

    // The call is made by a frame of one register, which receives the result.
    ++frame_;
    frame_[0] = Value::address(&halt_code_[1]);
    frame_[closure_register] = program_.heap.allocate(Key::Partial, arguments.size() + 1);
    std::copy(arguments.begin(), arguments.end(), frame_[closure_register]->begin() + 1);
    frame_[first_argument] = function;
    next_ = &remaining_code_[1];
    try {
        run();
    } catch (const Uncaught& uncaught) {
        if (!is_function(last_resort_)) throw uncaught.error;
        return call(std::exchange(last_resort_, unit), std::array{last_raised_});
    } catch (const Error& error) {
        throw fault(error);
    } catch (const WrongKind& wrong) {
        throw fault(Error(wrong.message(program_.shapes)));
    }
    return stack_[0];
}

void Machine::run() {
    while (true) {
        try {
            return interpret();
        } catch (const Raised& raised) {
            raise(make_exception(raised), false);
        } catch (const std::bad_alloc&) {
            reserve_ = std::vector<char>();
            throw Error("the script ran out of memory");
        }
    }
}

void Machine::raise(Value exception, bool again) {
    if (!again || exception != last_raised_) raise_trace_.clear();
    last_raised_ = exception;
    trace_calls(raise_trace_, handlers_.empty() ? 0 : handlers_.back().frame);
    if (handlers_.empty()) throw Uncaught{uncaught(exception)};
    const Handler handler = handlers_.back();
    handlers_.pop_back();
    frame_ = stack_.data() + handler.frame;
    frame_[handler.push->a] = exception;
    next_ = handler.push->target;
}

void Machine::resize_stack(std::size_t words) {
    constexpr std::size_t most_idle = std::size_t{1} << 20;
    const std::size_t offset = frame_offset();
    stack_.resize(words);
    // Gives back what a deep recursion took.
    if (stack_.capacity() > 8 * words + most_idle) {
        stack_.shrink_to_fit();
        handlers_.shrink_to_fit();
    }
    frame_ = stack_.data() + offset;
    highest_frame_ = stack_.data() + (words - program_.largest_frame());
}

void Machine::grow_stack(std::size_t registers) {
    const std::size_t needed = frame_offset() + registers;
    if (needed > max_stack_words) throw Raised{Builtin::StackOverflow, {}};
    resize_stack(needed + program_.largest_frame() + stack_slack);
}

void Machine::prepare_entry(const Function& function) {
    const std::size_t live = first_argument + static_cast<std::size_t>(function.arity);
    if (frame_ > highest_frame_) grow_stack(live);
    if (fuel_ < 0) safe_point(live);
}

void Machine::collect(std::size_t live) {
    // What lies above the live registers is not updated, so it must not be seen again.
    const std::size_t top = frame_offset() + live;
    resize_stack(top + program_.largest_frame() + stack_slack);
    std::ranges::fill(std::span(stack_).subspan(top), Value());
    const std::array<std::span<Value>, 5> roots{{{stack_.data(), top},
                                                 program_.globals,
                                                 {&last_raised_, 1},
                                                 {&last_resort_, 1},
                                                 {&explained_, 1}}};
    program_.heap.collect(roots);
}

void Machine::safe_point(std::size_t live) {
    // Only a collection frees the trees that the script has dropped, whose size the heap can but
    // guess. So it also comes whenever the process has grown by half.
    const std::size_t taken = peak_memory() - memory_before_;
    if (program_.heap.wants_collection() ||
        taken > collected_at_ + collected_at_ / 2 + least_growth) {
        collected_at_ = taken;
        if (!program_.heap.puts_off_collection()) collect(live);
    }
    if (taken > max_memory) {
        throw Error(
            formatted("the script has taken more than {} GiB of memory; does it loop without end?",
                      max_memory >> 30));
    }
    fuel_ = full_tank;
    if (!time_limit_) return;
    // The clock starts here, since reading it would cost a short call more than its own work.
    const std::clock_t now = std::clock();
    if (!deadline_) deadline_ = now + time_limit_->count() * (CLOCKS_PER_SEC / 1000);
    if (now > *deadline_) {
        throw Error(
            formatted("the script was stopped after running for {} ms", time_limit_->count()));
    }
}

} // namespace quote::script
