// Which method each instruction is, and which pairs of instructions share a routine.
#pragma once

#include "script/run/interpreter.hpp"

namespace quote::script {

// In the order of Op, without Halt.
#define QUOTE_INSTRUCTIONS(X)                                                \
    X(Move, it.set(it.b()))                                                  \
    X(Move2, it.move_two())                                                  \
    X(Constant, it.set(it.constant()))                                       \
    X(GetGlobal, it.set(it.global()))                                        \
    X(SetGlobal, it.store(it.global(), it.a()))                              \
    X(Load, it.set(it.b()[it.index()]))                                      \
    X(Store, it.store(it.a()[it.index()], it.b()))                           \
    X(GetField, it.set(it.field(it.b())))                                    \
    X(SetField, it.store(it.field(it.a()), it.b()))                          \
    X(Add, it.add())                                                         \
    X(AddNumber, it.add_number())                                            \
    X(Subtract, it.subtract())                                               \
    X(Multiply, it.multiply())                                               \
    X(Divide, it.divide(std::divides<>()))                                   \
    X(Modulo, it.divide(std::modulus<>()))                                   \
    X(BitAnd, it.on_tagged(std::bit_and<>()))                                \
    X(BitOr, it.on_tagged(std::bit_or<>()))                                  \
    X(BitXor, it.bit_xor())                                                  \
    X(ShiftLeft, it.shift_left())                                            \
    X(ShiftRight, it.shift_right())                                          \
    X(ShiftRightSigned, it.shift_right_signed())                             \
    X(Compare, it.compare())                                                 \
    X(FloatAdd, it.on_floats(std::plus<>()))                                 \
    X(FloatSubtract, it.on_floats(std::minus<>()))                           \
    X(FloatMultiply, it.on_floats(std::multiplies<>()))                      \
    X(FloatDivide, it.on_floats(std::divides<>()))                           \
    X(FloatRoot, it.square_root())                                           \
    X(FloatOfInt, it.set_boxed(static_cast<double>(it.integer(it.b()))))     \
    X(CharCode, it.char_code())                                              \
    X(StringLength, it.set(Value::integer(it.string(it.b())->size)))         \
    X(StringGet, it.string_get())                                            \
    X(ArrayLength, it.set(Value::integer(it.array(it.b())->size)))           \
    X(ArrayGet, it.set(it.element(it.b(), it.c())))                          \
    X(ArraySet, it.store(it.element(it.a(), it.b()), it.c()))                \
    X(Make1, it.make(std::array{it.b()}))                                    \
    X(Make2, it.make(std::array{it.b(), it.c()}))                            \
    X(Make, it.make(std::span(&it.b(), it.index())))                         \
    X(MakeClosure, it.make_closure())                                        \
    X(Jump, it.jump())                                                       \
    X(Loop, it.loop())                                                       \
    X(ForCheck, it.for_check())                                              \
    X(ForNext, it.for_next())                                                \
    X(IfTrue, it.branch(it.truth(it.a())))                                   \
    X(IfSame, it.branch(it.a() == it.b()))                                   \
    X(IfEqual, it.branch(it.holds(std::equal_to<>(), it.a(), it.b())))       \
    X(IfLess, it.branch(it.holds(std::less<>(), it.a(), it.b())))            \
    X(IfLessEqual, it.branch(it.holds(std::less_equal<>(), it.a(), it.b()))) \
    X(IfEqualNumber, it.jump_if(it.integer(it.a()) == it.number()))          \
    X(UnlessEqualNumber, it.jump_if(it.integer(it.a()) != it.number()))      \
    X(IfLessNumber, it.jump_if(it.integer(it.a()) < it.number()))            \
    X(IfGreaterNumber, it.jump_if(it.integer(it.a()) > it.number()))         \
    X(IfIdentity, it.jump_if(it.has_identity()))                             \
    X(UnlessIdentity, it.jump_if(!it.has_identity()))                        \
    X(Unpack, it.unpack())                                                   \
    X(Unpack1, it.unpack<1>())                                               \
    X(Unpack2, it.unpack<2>())                                               \
    X(UnlessSized, it.jump_if(!it.has_key_and_size()))                       \
    X(Switch, it.dispatch())                                                 \
    X(Call, it.call<false>())                                                \
    X(TailCall, it.call<true>())                                             \
    X(CallKnown, it.call_known<false>())                                     \
    X(TailCallKnown, it.call_known<true>())                                  \
    X(CallLabelled, it.call_labelled<false>())                               \
    X(TailCallLabelled, it.call_labelled<true>())                            \
    X(CallNative, it.call_native())                                          \
    X(EnterLibrary, it.enter_library())                                      \
    X(ApplyRemaining, it.apply_remaining())                                  \
    X(Return, it.leave())                                                    \
    X(PushHandler, it.push_handler())                                        \
    X(PopHandler, it.pop_handler())                                          \
    X(Raise, it.raise(false))                                                \
    X(Reraise, it.raise(true))

#define QUOTE_DEFINE_STEP(name, ...)                                   \
    template <>                                                        \
    [[gnu::always_inline]] inline void Interpreter::step<Op::name>() { \
        Interpreter& it = *this;                                       \
        __VA_ARGS__;                                                   \
    }
QUOTE_INSTRUCTIONS(QUOTE_DEFINE_STEP)
#undef QUOTE_DEFINE_STEP

// The jump from one routine to the next costs more than most instructions do. So each of the
// leaders, when its usual successor is one of the followers, has a routine that runs both.
// clang-format off
#define QUOTE_LEADERS(X) \
    X(Move) X(Move2) X(Constant) X(Load) X(GetField) X(SetField) X(Add) X(AddNumber) X(Multiply) \
    X(FloatMultiply) X(ArrayGet) X(ArraySet) X(Loop) X(ForNext) X(IfGreaterNumber) \
    X(UnlessIdentity) X(Unpack1) X(Unpack2) X(CallKnown) X(PopHandler)
#define QUOTE_FOLLOWERS(X, L) \
    X(L, Move) X(L, Move2) X(L, Constant) X(L, GetField) X(L, SetField) X(L, AddNumber) \
    X(L, ArrayGet) X(L, IfEqual) X(L, IfLess) X(L, UnlessEqualNumber) X(L, IfGreaterNumber) \
    X(L, Unpack) X(L, Unpack1) X(L, Unpack2) X(L, CallKnown) X(L, Call) X(L, Loop) X(L, Return)
// clang-format on

/// Where the interpreter's code for each instruction starts.
struct Routines {
    /// By Op.
    std::span<const void* const> single;
    /// For each leader, one for each follower.
    std::span<const void* const> paired;
};

} // namespace quote::script
