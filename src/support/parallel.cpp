#include "support/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <array>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "quote/detail/outputs/undo.hpp"

namespace quote::support {
namespace {

constexpr std::size_t most_kept_bytes = std::size_t{16} << 20;

struct Outcome {
    /// A job's effects and then its sequel, so none until it has ended.
    std::vector<Sequel> steps;
    std::size_t bytes = 0;
};

/// That of the job that this thread is running, if it is a worker.
thread_local Outcome* running = nullptr;

/// `taskset` or a container may allow fewer than the machine has.
std::size_t usable_cores() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return static_cast<std::size_t>(CPU_COUNT(&allowed));
    }
#endif
    return std::thread::hardware_concurrency();
}

class Crew {
public:
    Crew(std::size_t count, FunctionRef<Sequel(std::size_t)> job) : count_(count), job_(job) {}
    Crew(const Crew&) = delete;
    ~Crew() {
        {
            const std::lock_guard guard(lock_);
            count_ = 0;
        }
        room_.notify_all();
        for (std::thread& worker : workers_) worker.join();
    }

    void hire(std::size_t workers) {
        // They inherit this, so a signal's handler runs on the thread that changes the files.
        const detail::SignalsHeld held;
        while (workers_.size() < workers) workers_.emplace_back([this] { work(); });
    }

    Outcome next_outcome() {
        std::unique_lock guard(lock_);
        Outcome& slot = outcomes_[taken_ % outcomes_.size()];
        ready_.wait(guard, [&] { return !slot.steps.empty(); });
        ++taken_;
        kept_bytes_ -= slot.bytes;
        room_.notify_all();
        return std::exchange(slot, {});
    }

private:
    void work() {
        for (std::unique_lock guard(lock_);;) {
            room_.wait(guard, [&] { return started_ >= count_ || has_room(); });
            if (started_ >= count_) return;
            const std::size_t index = started_++;
            guard.unlock();
            Outcome outcome = attempt(index);
            guard.lock();
            kept_bytes_ += outcome.bytes;
            outcomes_[index % outcomes_.size()] = std::move(outcome);
            if (index == taken_) ready_.notify_one();
        }
    }

    Outcome attempt(std::size_t index) {
        Outcome outcome;
        running = &outcome;
        try {
            Sequel sequel = job_(index);
            outcome.steps.push_back(std::move(sequel));
        } catch (...) {
            outcome.steps.emplace_back(
                [failure = std::current_exception()] { std::rethrow_exception(failure); });
        }
        running = nullptr;
        return outcome;
    }

    bool has_room() const {
        return started_ < taken_ + outcomes_.size() && kept_bytes_ < most_kept_bytes;
    }

    std::size_t count_;
    FunctionRef<Sequel(std::size_t)> job_;
    std::mutex lock_;
    std::condition_variable ready_;
    std::condition_variable room_;
    /// Its size bounds how far the work, and so the memory, runs ahead of a slow job.
    std::array<Outcome, 256> outcomes_;
    std::size_t kept_bytes_ = 0;
    std::size_t started_ = 0;
    std::size_t taken_ = 0;
    std::vector<std::thread> workers_;
};

} // namespace

void in_order(std::size_t count, FunctionRef<Sequel(std::size_t)> job) {
    const std::size_t workers = count < 2 ? 1 : std::min(count, usable_cores());
    if (workers < 2) {
        for (std::size_t index = 0; index < count; ++index) job(index)();
        return;
    }
    Crew crew(count, job);
    crew.hire(workers);
    for (std::size_t index = 0; index < count; ++index) {
        const Outcome outcome = crew.next_outcome();
        for (const Sequel& step : outcome.steps) step();
    }
}

void in_turn(std::function<void()> effect) {
    if (running == nullptr) return effect();
    running->steps.push_back(std::move(effect));
}

void in_turn(std::string_view text, std::function<void(std::string_view)> effect) {
    if (running == nullptr) return effect(text);
    running->bytes += text.size();
    in_turn([kept = std::string(text), effect = std::move(effect)] { effect(kept); });
}

void Turns::take(std::size_t index, FunctionRef<void()> use) {
    std::unique_lock guard(lock_);
    passed_.wait(guard, [&] { return next_ == index; });
    // The others wake once the lock is free, whether or not `use` throws.
    ++next_;
    passed_.notify_all();
    use();
}

} // namespace quote::support
