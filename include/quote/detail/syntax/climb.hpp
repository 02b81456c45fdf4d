// Precedence climbing with its own stack, so that a chain of any length takes no recursion.
#pragma once

#include <cstdint>

#include "quote/detail/syntax/parser.hpp"

namespace quote::detail::rules {

/// One run of operands and operators. A grammar's `Operators` has:
///
///     expected                 what an operand is called
///     bool prefix(Climb&)      reads a prefix operator and calls `wait`; false if none is next
///     bool operand(Parser&)
///     int level(Parser&)       of the infix or postfix operator that is next, or 0
///     Next infix(Climb&)       reads that operator, and calls `wait` if an operand must follow
class Climb {
public:
    enum class Next : std::uint8_t { operand, an_operator, stop };
    using Reduce = void (*)(Parser&, const Pending&);

    explicit Climb(Parser& input) : parser(input), floor_(input.pending.size()) {}

    /// Reads an operand with the operators of `lowest` level and above. After a prefix operator,
    /// that operator's own level holds instead.
    template <class Operators>
    static bool read(Parser& parser, int lowest) {
        parser.check_depth();
        for (Climb climb(parser);;) {
            climb.begin = parser.offset();
            if (Operators::prefix(climb)) continue;
            if (!Operators::operand(parser)) {
                if (climb.waiting() == nullptr) return false;
                parser.expected(Operators::expected);
            }
            for (Next next = Next::an_operator; next != Next::operand;) {
                const int level = next == Next::stop ? 0 : Operators::level(parser);
                while (climb.waiting() != nullptr && level < climb.waiting()->level) climb.reduce();
                if (climb.waiting() == nullptr && (level == 0 || level < lowest)) return true;
                next = Operators::infix(climb);
            }
        }
    }

    /// Makes an operator wait for a right operand of `level` (at least 1) or above. The top
    /// `values` of the stack are the operator's, with its left operand if it has one.
    Next wait(Reduce reducer, int level, std::size_t values) {
        parser.pending.push_back(
            {reducer, begin, static_cast<std::uint8_t>(level), parser.height() - values});
        return Next::operand;
    }

    /// As `wait`, for a Node whose last field is the right operand.
    template <class Node>
    Next wait(int level) {
        const Reduce reducer = [](Parser& input, const Pending& it) {
            input.reduce<Node>(it.begin);
        };
        return wait(reducer, level, sizeof(Node) / sizeof(Ref) - 1);
    }

    /// As `wait`, for a Node whose one field lists all the operands: `a, b, c`.
    template <class Node>
    Next wait_in_list(int level) {
        const Reduce reducer = [](Parser& input, const Pending& it) {
            input.reduce_run(it.base);
            input.reduce<Node>(it.begin);
        };
        const bool continues = waiting() != nullptr && waiting()->reduce == reducer;
        return continues ? Next::operand : wait(reducer, level, 1);
    }

    /// The innermost operator that waits, or null.
    const Pending* waiting() const {
        return parser.pending.size() > floor_ ? &parser.pending.back() : nullptr;
    }

    void reduce() {
        const Pending innermost = parser.pending.back();
        parser.pending.pop_back();
        begin = innermost.begin;
        innermost.reduce(parser, innermost);
    }

    Parser& parser;
    /// Where the operand on top of the stack, or the prefix being read, begins.
    std::uint32_t begin = 0;

private:
    std::size_t floor_;
};

} // namespace quote::detail::rules
