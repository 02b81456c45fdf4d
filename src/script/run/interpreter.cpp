// The instruction loop. Each instruction jumps straight to the next one's code, which lets the
// processor predict the jump from the instruction it leaves.
#include "script/run/interpreter.hpp"

#include <algorithm>

#include "quote/core/text.hpp"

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

#define QUOTE_INSTRUCTIONS(X)                                                      \
    X(Move, it.set(it.b()))                                                        \
    X(Constant, it.set(it.constant()))                                             \
    X(GetGlobal, it.set(it.global()))                                              \
    X(SetGlobal, it.store(it.global(), it.a()))                                    \
    X(Load, it.set(it.b()[it.index()]))                                            \
    X(Store, it.store(it.a()[it.index()], it.b()))                                 \
    X(GetField, it.set(it.field(it.b())))                                          \
    X(SetField, it.store(it.field(it.a()), it.b()))                                \
    X(Add, it.add())                                                               \
    X(AddNumber, it.add_number())                                                  \
    X(Subtract, it.subtract())                                                     \
    X(Multiply, it.multiply())                                                     \
    X(Divide, it.divide(std::divides<>()))                                         \
    X(Modulo, it.divide(std::modulus<>()))                                         \
    X(BitAnd, it.on_tagged(std::bit_and<>()))                                      \
    X(BitOr, it.on_tagged(std::bit_or<>()))                                        \
    X(BitXor, it.bit_xor())                                                        \
    X(ShiftLeft, it.shift_left())                                                  \
    X(ShiftRight, it.shift_right())                                                \
    X(ShiftRightSigned, it.shift_right_signed())                                   \
    X(Compare, it.compare())                                                       \
    X(FloatAdd, it.on_floats(std::plus<>()))                                       \
    X(FloatSubtract, it.on_floats(std::minus<>()))                                 \
    X(FloatMultiply, it.on_floats(std::multiplies<>()))                            \
    X(FloatDivide, it.on_floats(std::divides<>()))                                 \
    X(FloatOfInt, it.set(it.heap().real(static_cast<double>(it.integer(it.b()))))) \
    X(CharCode, it.char_code())                                                    \
    X(StringLength, it.set(Value::integer(it.string(it.b())->size)))               \
    X(StringGet, it.string_get())                                                  \
    X(ArrayLength, it.set(Value::integer(it.array(it.b())->size)))                 \
    X(ArrayGet, it.set(it.element(it.b(), it.c())))                                \
    X(ArraySet, it.store(it.element(it.a(), it.b()), it.c()))                      \
    X(Make1, it.make(std::array{it.b()}))                                          \
    X(Make2, it.make(std::array{it.b(), it.c()}))                                  \
    X(Make, it.make(std::span(&it.b(), it.index())))                               \
    X(MakeClosure, it.make_closure())                                              \
    X(Jump, it.jump_if(true))                                                      \
    X(Loop, it.loop())                                                             \
    X(ForCheck, it.for_check())                                                    \
    X(ForNext, it.for_next())                                                      \
    X(IfTrue, it.branch(it.truth(it.a())))                                         \
    X(IfSame, it.branch(it.a() == it.b()))                                         \
    X(IfEqual, it.branch(it.holds(std::equal_to<>(), it.a(), it.b())))             \
    X(IfLess, it.branch(it.holds(std::less<>(), it.a(), it.b())))                  \
    X(IfLessEqual, it.branch(it.holds(std::less_equal<>(), it.a(), it.b())))       \
    X(IfEqualNumber, it.branch(it.integer(it.a()) == it.number()))                 \
    X(IfLessNumber, it.branch(it.integer(it.a()) < it.number()))                   \
    X(IfGreaterNumber, it.branch(it.integer(it.a()) > it.number()))                \
    X(IfIdentity, it.branch(it.has_identity()))                                    \
    X(Unpack, it.unpack())                                                         \
    X(UnlessSized, it.jump_if(!it.has_key_and_size()))                             \
    X(Switch, it.dispatch())                                                       \
    X(Call, it.call<false>())                                                      \
    X(TailCall, it.call<true>())                                                   \
    X(CallKnown, it.call_known<false>())                                           \
    X(TailCallKnown, it.call_known<true>())                                        \
    X(CallLabelled, it.call_labelled<false>())                                     \
    X(TailCallLabelled, it.call_labelled<true>())                                  \
    X(CallNative, it.call_native())                                                \
    X(EnterLibrary, it.enter_library())                                            \
    X(ApplyRemaining, it.apply_remaining())                                        \
    X(Return, it.leave())                                                          \
    X(PushHandler, it.push_handler())                                              \
    X(PopHandler, it.pop_handler())                                                \
    X(Raise, it.raise(false))                                                      \
    X(Reraise, it.raise(true))                                                     \
    X(Halt, return )

// Labels as values are an extension that g++ and clang share.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"

#ifndef __clang__
// These would merge the jumps, and keep the two pointers in one vector register.
[[gnu::optimize("no-gcse", "no-crossjumping", "no-tree-slp-vectorize")]]
#endif
void Machine::interpret() { // NOLINT(readability-function-*)
#define QUOTE_OP(name, ...) Op::name,
    constexpr std::array ops{QUOTE_INSTRUCTIONS(QUOTE_OP)};
    static_assert(std::ranges::is_sorted(ops) && ops.back() == static_cast<Op>(ops.size() - 1));
#define QUOTE_ADDRESS(name, ...) &&name,
    static const void* const code[] = {QUOTE_INSTRUCTIONS(QUOTE_ADDRESS)};

    Interpreter it(*this);
    goto* code[it.op()];
#define QUOTE_CASE(name, ...) \
    name:                     \
    __VA_ARGS__;              \
    goto* code[it.op()];
    QUOTE_INSTRUCTIONS(QUOTE_CASE)
}

#pragma GCC diagnostic pop

} // namespace quote::script
