// The machine's code. A frame is a window of registers on one stack: register 0 holds the return
// address, 1 the running closure, and the arguments start at 2. A call lays the callee's frame over
// the top of its own.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "quote/core/source.hpp"
#include "script/program/labels.hpp"
#include "script/program/value.hpp"

namespace quote::script {

class Machine;

using Register = std::int32_t;
inline constexpr Register closure_register = 1;
inline constexpr Register first_argument = 2;
/// Holds the float that one instruction hands to another, so that it needs no block.
inline constexpr Register accumulator = -1;

/// Unless a comment says otherwise, `a` is the result's register and `b` and `c` the operands'.
/// A jump's distance is in `d`. `wide` is `c` and `d` as one word.
enum class Op : std::uint32_t {
    Move,
    Move2,     // a = b, and then c = d
    Constant,  // wide
    GetGlobal, // b is its number
    SetGlobal, // global b = a
    Load,      // field number c of b, unchecked
    Store,     // field number c of a = b, unchecked
    GetField,  // field number c of b, if its key is d; otherwise the field of that name
    SetField,  // the same field of a = b

    Add,
    AddNumber, // c is the number
    Subtract,
    Multiply,
    Divide,
    Modulo,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    Compare,

    // Each float operand and result may be `accumulator` instead of a register.
    FloatAdd,
    FloatSubtract,
    FloatMultiply,
    FloatDivide,
    FloatRoot,

    FloatOfInt,
    CharCode,
    StringLength,
    StringGet,
    ArrayLength,
    ArrayGet,
    ArraySet, // a.(b) <- c

    Make1,       // d is the tag
    Make2,       // d is the tag
    Make,        // c fields from register b on; d is the tag
    MakeClosure, // of the function in wide, capturing from register b on

    Jump,
    Loop,     // a jump backwards; b registers are live
    ForCheck, // a is the counter and a + 1 the limit; jumps if step c would never get there
    ForNext,  // steps and jumps, unless the limit is reached; b registers are live
    // Each of these compares a with b, and jumps if the outcome is c.
    IfTrue,
    IfSame,
    IfEqual,
    IfLess,
    IfLessEqual,
    // These compare a with the number b.
    IfEqualNumber,
    UnlessEqualNumber,
    IfLessNumber,
    IfGreaterNumber,
    IfIdentity, // b is a Value::identity()
    UnlessIdentity,
    Unpack,      // jumps unless a has key c; else copies its fields to register b on
    Unpack1,     // the same for just one field
    Unpack2,     // and for two
    UnlessSized, // jumps unless a has key c and b fields
    Switch,      // on a, by the SwitchTable in wide

    // A call's frame starts at register b. A tail call ignores a.
    Call, // c arguments to the value in register d
    TailCall,
    CallKnown, // the function in wide, which captures nothing
    TailCallKnown,
    CallLabelled, // the value in the frame's closure register; wide is the labels
    TailCallLabelled,
    CallNative,     // the function in wide, whose arguments start at b
    EnterLibrary,   // remembers the place of the tail call that follows, for error messages
    ApplyRemaining, // gives a function's result the arguments that it did not take
    Return,
    PushHandler, // a will hold the exception
    PopHandler,
    Raise,
    Reraise,
    Halt,
};

template <class T>
std::int32_t narrow(T number) {
    return static_cast<std::int32_t>(number);
}

struct Instruction {
    Op op = Op::Halt;
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::int32_t c = 0;
    std::int32_t d = 0;
    /// The machine sets these before it runs: where its own code for the instruction starts, and
    /// where a jump or the call of a known function leads.
    const void* routine = nullptr;
    Instruction* target = nullptr;

    template <class T>
    T wide() const {
        return std::bit_cast<T>(std::array{c, d});
    }
    template <class T>
    static Instruction with_wide(Op op, std::int32_t a, std::int32_t b, T word) {
        const auto halves = std::bit_cast<std::array<std::int32_t, 2>>(word);
        return {op, a, b, halves[0], halves[1]};
    }
};

/// Finds the first case of a match that a value could fit. That case still makes its own tests, so
/// two heads may share a slot.
struct SwitchTable {
    /// Jump distances; the size is a power of two.
    std::vector<std::int32_t> slots;

    static std::uint64_t head_of_key(Key key) { return static_cast<std::uint64_t>(key); }
    static std::uint64_t head(Value value) {
        if (value.is_int()) return static_cast<std::uint64_t>(value.as_int());
        if (!value.is_block()) return value.identity() >> 3;
        if (value.key() != Key::String) return head_of_key(value.key());
        return std::hash<std::string_view>()(value->text());
    }
    std::size_t slot(std::uint64_t of_head) const { return of_head & (slots.size() - 1); }
};

struct Function {
    using Native = Value (*)(Machine&, const Function&, const Value* arguments);

    /// The arity of bytecode without labels, which a call can enter at once; otherwise -1.
    std::int32_t direct_arity = -1;
    std::int32_t frame_size = 0;
    /// Not const: field instructions remember the last record type that they met.
    mutable std::vector<Instruction> code;
    std::int32_t arity = 0;
    std::int32_t captures = 0;
    /// Empty when all parameters are positional.
    std::vector<Label> labels;

    Native native = nullptr;
    /// What `native` needs to know.
    void (*target)() = nullptr;
    const void* data = nullptr;

    Symbol name{};
    bool in_library = false;
    /// Its last parameter is written `()`.
    bool ends_with_unit = false;
    /// One for each instruction.
    std::vector<const Location*> places;
};

inline const Function& function_of(Value closure) {
    return *closure[0].as_address<const Function>();
}

inline bool is_function(Value value) {
    return value.is_block() && value.key() >= Key::Closure && value.key() <= Key::LabelledPartial;
}

} // namespace quote::script
