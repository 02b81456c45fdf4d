// Work on all cores whose effects come in the same order as on one.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <string_view>

#include "quote/core/function_ref.hpp"

namespace quote::support {

/// What a job leaves to be done in its turn.
using Sequel = std::function<void()>;

/// Calls `job` with each index below `count`, on any thread, and runs the sequels on this one in
/// the order of their indexes. What a job throws is thrown in its sequel's turn.
void in_order(std::size_t count, FunctionRef<Sequel(std::size_t)> job);

/// Does `effect` now, or if a job calls it on another thread, just before that job's sequel.
void in_turn(std::function<void()> effect);
/// The same for an effect that needs a text. Jobs wait to start while much text is kept.
void in_turn(std::string_view text, std::function<void(std::string_view)> effect);

/// Lets the jobs of `in_order` take turns at something that they share. Each must take one.
class Turns {
public:
    /// Waits until all earlier jobs have had theirs.
    void take(std::size_t index, FunctionRef<void()> use);

private:
    std::mutex lock_;
    std::condition_variable passed_;
    std::size_t next_ = 0;
};

} // namespace quote::support
