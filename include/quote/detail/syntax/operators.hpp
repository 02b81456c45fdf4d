// Precedence climbing with its own stack, so that a chain of any length takes no recursion.
#pragma once

#include <cstdint>

#include "quote/detail/syntax/nodes.hpp"

namespace quote::detail::kit {

/// One run of operands and operators. It is the state of the rules that read them.
class Climb {
public:
    explicit Climb(Input& from) : input(from), floor_(from.pending.size()) {}

    /// Makes a Node, whose fields so far start at `base`, wait for an operand of `level` (at least
    /// 1) or above.
    template <class Node>
    void wait(std::size_t base, FieldId field, int level) {
        push(Built<Node>::reduce, base, field, level);
    }

    /// The innermost operator that waits, or null.
    Waiting* waiting() const {
        return input.pending.size() > floor_ ? &input.pending.back() : nullptr;
    }
    template <class Node>
    bool waits() const {
        return waiting() != nullptr && waiting()->reduce == Built<Node>::reduce;
    }

    /// Gives the innermost operator the operand that was read.
    void reduce() {
        const Waiting innermost = input.pending.back();
        input.pending.pop_back();
        begin = innermost.begin;
        input.assign(innermost.operand, innermost.field);
        innermost.reduce(input, innermost.base, begin);
    }

    /// As `reduce`, but the operator then waits for one more operand: the `else` of an `if`.
    void wait_again(FieldId field, int level) {
        Waiting& innermost = input.pending.back();
        input.assign(innermost.operand, innermost.field);
        innermost.operand = static_cast<std::uint32_t>(input.height());
        innermost.field = field;
        innermost.level = static_cast<std::uint8_t>(level);
        wants_operand = true;
    }

    /// Ends the run after the operator that is being read.
    void stop() { has_ended = true; }

    Input& input;
    /// Where the operand that was read last, or the prefix being read, begins.
    std::uint32_t begin = 0;
    bool wants_operand = false;
    bool has_ended = false;

private:
    [[gnu::noinline]] void push(Reduce reducer, std::size_t base, FieldId field, int level) {
        input.pending.push_back({reducer, begin, static_cast<std::uint8_t>(level), field,
                                 static_cast<std::uint32_t>(base),
                                 static_cast<std::uint32_t>(input.height())});
        wants_operand = true;
    }

    std::size_t floor_;
};

template <class Handle>
struct Climbing : Climb {
    using Wanted = Handle;
    using Climb::Climb;
};

/// Reads an operand with the operators of `lowest` level and above. After a prefix operator, that
/// operator's own level holds instead. A grammar's Operators has:
///
///     Value                     the handle that operands and results are
///     prefixes                  a choice of `prefix` rules, or `failure`
///     operand                   a rule
///     int level(const Input&)   of the infix or postfix operator that is next, or 0
///     infixes                   a choice of `infix`, `infix_list` and `suffix` rules; if none
///                               matches, the run ends
///     void start(Climb&)        optional: called before each prefix or operand
template <class Operators, auto lowest>
struct climb : seq<star<typename Operators::prefixes>, typename Operators::operand,
                   star<typename Operators::infixes, opt<climb<Operators, lowest>>>> {
    static constexpr std::string_view description = "an operand";

    template <class State>
    static bool read(Input& input, State& /*state*/) {
        check_yield<typename Operators::Value, State>();
        return climb<Operators, 0>::from(input, static_cast<int>(lowest));
    }

    QUOTE_RULE static bool from(Input& input, int weakest) {
        input.check_depth();
        for (Climbing<typename Operators::Value> run(input);;) {
            run.begin = input.offset();
            if constexpr (requires { Operators::start(run); }) Operators::start(run);
            if (accept<typename Operators::prefixes>(input, run)) continue;
            if (!accept<typename Operators::operand>(input, run)) {
                if (run.waiting() == nullptr) return false;
                Control<typename Operators::operand>::raise(input, run);
            }
            for (run.wants_operand = false; !run.wants_operand;) {
                const int level = run.has_ended ? 0 : Operators::level(input);
                while (run.waiting() != nullptr && level < run.waiting()->level) run.reduce();
                if (run.waiting() == nullptr && (level == 0 || level < weakest)) return true;
                if (!accept<typename Operators::infixes>(input, run)) run.stop();
            }
        }
    }
};

/// A level is a constant, or a function of the input that stands at the operator.
template <auto level>
int level_at(const Input& input) {
    if constexpr (requires { level(input); }) {
        return static_cast<int>(level(input));
    } else {
        return static_cast<int>(level);
    }
}

/// A node whose field `right` is the operand that follows, of `level` or above.
template <class Node, auto right, auto level, class First, class... Rest>
struct prefix : seq<First, Rest...> {
    template <class State>
    static bool read(Input& input, State& run) {
        check_yield<typename Built<Node>::Value, State>();
        check_yield<typename State::Wanted, Yielding<FieldType<right>>>();
        const std::size_t base = input.height();
        const int weakest = level_at<level>(input);
        if (!accept<committed<First, Rest...>>(input, Filling<Node>{run.begin})) return false;
        run.template wait<Node>(base, field_id<Node>(right), weakest);
        return true;
    }
};

/// As `prefix`, and the field `left` is the operand before.
template <class Node, auto left, auto right, auto level, class First, class... Rest>
struct infix : seq<First, Rest...> {
    template <class State>
    static bool read(Input& input, State& run) {
        check_yield<typename State::Wanted, Yielding<FieldType<left>>>();
        if (!prefix<Node, right, level, First, Rest...>::read(input, run)) return false;
        input.assign_one(--run.waiting()->base, field_id<Node>(left));
        return true;
    }
};

/// A node whose field `operands` lists all that the Separator joins: `a, b, c`.
template <class Node, auto operands, auto level, class Separator>
struct infix_list : seq<Separator> {
    template <class State>
    static bool read(Input& input, State& run) {
        if (!run.template waits<Node>()) {
            if (!prefix<Node, operands, level, Separator>::read(input, run)) return false;
            run.waiting()->operand = --run.waiting()->base;
            return true;
        }
        return run.wants_operand = accept<Separator>(input, Filling<Node>{run.begin});
    }
};

} // namespace quote::detail::kit
