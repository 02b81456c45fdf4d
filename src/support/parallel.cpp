#include "support/parallel.hpp"

#include <algorithm>
#include <array>
#include <thread>
#include <utility>
#include <vector>

#include "quote/detail/outputs/undo.hpp"

namespace quote::support {
namespace {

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

    Sequel next_sequel() {
        std::unique_lock guard(lock_);
        Sequel& slot = sequels_[taken_ % sequels_.size()];
        ready_.wait(guard, [&] { return slot != nullptr; });
        ++taken_;
        room_.notify_one();
        return std::exchange(slot, nullptr);
    }

private:
    void work() {
        for (std::unique_lock guard(lock_);;) {
            room_.wait(guard,
                       [&] { return started_ >= count_ || started_ < taken_ + sequels_.size(); });
            if (started_ >= count_) return;
            const std::size_t index = started_++;
            guard.unlock();
            Sequel sequel = attempt(index);
            guard.lock();
            sequels_[index % sequels_.size()] = std::move(sequel);
            if (index == taken_) ready_.notify_one();
        }
    }

    Sequel attempt(std::size_t index) try { return job_(index); } catch (...) {
        return [failure = std::current_exception()] { std::rethrow_exception(failure); };
    }

    std::size_t count_;
    FunctionRef<Sequel(std::size_t)> job_;
    std::mutex lock_;
    std::condition_variable ready_;
    std::condition_variable room_;
    /// Its size bounds how far the work, and so the memory, runs ahead of a slow job.
    std::array<Sequel, 256> sequels_;
    std::size_t started_ = 0;
    std::size_t taken_ = 0;
    std::vector<std::thread> workers_;
};

} // namespace

void in_order(std::size_t count, FunctionRef<Sequel(std::size_t)> job) {
    const std::size_t workers =
        count < 2 ? 1 : std::min<std::size_t>(count, std::thread::hardware_concurrency());
    if (workers < 2) {
        for (std::size_t index = 0; index < count; ++index) job(index)();
        return;
    }
    Crew crew(count, job);
    crew.hire(workers);
    for (std::size_t index = 0; index < count; ++index) crew.next_sequel()();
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
