// The instruction loop. Each instruction jumps straight to the next one's code, which lets the
// processor predict the jump from the instruction it leaves.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/run/instructions.hpp"

namespace quote::script {

/// Points a field instruction at the field of the same name in `record`.
void find_field(const Shapes& shapes, Instruction& instruction, Value record) {
    if (static_cast<Key>(instruction.d) == Key::Pair) wrong_kind("a pair", record);
    const Shape& expected = shapes[static_cast<Key>(instruction.d)];
    const Symbol name = expected.fields[static_cast<std::size_t>(instruction.c)];
    const auto index = shapes.family_of(record) == expected.family ? shapes[record.key()].find(name)
                                                                   : std::nullopt;
    if (!index) {
        if (static_cast<Key>(instruction.d) == Key::Reference) wrong_kind("a reference", record);
        const bool is_record = expected.family == Family::Record;
        wrong_kind(formatted("{}{}", is_record ? "a record with the field " : "a module with ",
                             shapes.symbols()[name]),
                   record);
    }
    instruction.c = static_cast<std::int32_t>(*index);
    instruction.d = static_cast<std::int32_t>(record.key());
}

void out_of_bounds() { invalid_argument("index out of bounds"); }
void divided_by_zero() { throw Raised{Builtin::DivisionByZero, {}}; }

void unexpected_kind(const char* expected, Value value) { wrong_kind(expected, value); }

bool are_related(const Shapes& shapes, Op op, Value x, Value y) {
    if (x.is_block(Key::Float) && y.is_block(Key::Float)) {
        return (op != Op::IfEqual && x->real() < y->real()) ||
               (op != Op::IfLess && x->real() == y->real());
    }
    if (op == Op::IfEqual) return equal(shapes, x, y);
    const Order order = compare_partially(shapes, x, y);
    return order == Order::Less || (order == Order::Equal && op == Op::IfLessEqual);
}

// Labels as values are an extension that g++ and clang share.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"

#ifndef __clang__
// These would merge the jumps, and keep the two pointers in one vector register.
[[gnu::noinline, gnu::noclone, gnu::optimize("no-gcse", "no-crossjumping", "no-tree-slp-vectorize")]]
#endif
void Machine::interpret(Routines* routines) { // NOLINT(readability-function-*)
#define QUOTE_OP(name, ...) Op::name,
    constexpr std::array ops{QUOTE_INSTRUCTIONS(QUOTE_OP)};
    static_assert(std::ranges::is_sorted(ops) && ops.back() == static_cast<Op>(ops.size() - 1));
#define QUOTE_ADDRESS(name, ...) &&name,
#define QUOTE_PAIR_ADDRESS(leader, follower) &&leader##_##follower,
#define QUOTE_PAIR_ADDRESSES(leader) QUOTE_FOLLOWERS(QUOTE_PAIR_ADDRESS, leader)
    static const void* const single[] = {QUOTE_INSTRUCTIONS(QUOTE_ADDRESS) && Halt};
    static const void* const paired[] = {QUOTE_LEADERS(QUOTE_PAIR_ADDRESSES)};
    if (routines != nullptr) {
        *routines = {single, paired};
        return;
    }

    Interpreter it(*this);
    goto* it.routine();
#define QUOTE_ROUTINE(name, ...) \
    name:                        \
    it.step<Op::name>();         \
    goto* it.routine();
    QUOTE_INSTRUCTIONS(QUOTE_ROUTINE)
#ifdef __OPTIMIZE__
#define QUOTE_PAIR(leader, follower)                \
    leader##_##follower : it.step<Op::leader>();    \
    if (!it.went_on_as_usual()) goto* it.routine(); \
    it.step<Op::follower>();                        \
    goto* it.routine();
#else
// Without optimisation each copy of a step would have stack space of its own.
#define QUOTE_PAIR(leader, follower) leader##_##follower : goto leader;
#endif
#define QUOTE_PAIRS(leader) QUOTE_FOLLOWERS(QUOTE_PAIR, leader)
    QUOTE_LEADERS(QUOTE_PAIRS)
Halt:;
}

#pragma GCC diagnostic pop

} // namespace quote::script
