#include "script/program/primitives.hpp"

namespace quote::script {
namespace {

using Form = Primitive::Form;

constexpr Primitive place_primitive(std::string_view name, std::size_t arity, Whereabouts asked) {
    return {"Stdlib", name, arity, Form::Place, Op::Halt, static_cast<int>(asked)};
}

constexpr Primitive all_primitives[] = {
    {"Stdlib", "+", 2, Form::Operation, Op::Add},
    {"Stdlib", "-", 2, Form::Operation, Op::Subtract},
    {"Stdlib", "*", 2, Form::Operation, Op::Multiply},
    {"Stdlib", "/", 2, Form::Operation, Op::Divide},
    {"Stdlib", "mod", 2, Form::Operation, Op::Modulo},
    {"Stdlib", "land", 2, Form::Operation, Op::BitAnd},
    {"Stdlib", "lor", 2, Form::Operation, Op::BitOr},
    {"Stdlib", "lxor", 2, Form::Operation, Op::BitXor},
    {"Stdlib", "lsl", 2, Form::Operation, Op::ShiftLeft},
    {"Stdlib", "lsr", 2, Form::Operation, Op::ShiftRight},
    {"Stdlib", "asr", 2, Form::Operation, Op::ShiftRightSigned},
    {"Stdlib", "succ", 1, Form::WithNumber, Op::Add, 1},
    {"Stdlib", "pred", 1, Form::WithNumber, Op::Add, -1},
    {"Stdlib", "lnot", 1, Form::WithNumber, Op::BitXor, -1},
    {"Stdlib", "~-", 1, Form::Negate},
    {"Stdlib", "+.", 2, Form::Operation, Op::FloatAdd},
    {"Stdlib", "-.", 2, Form::Operation, Op::FloatSubtract},
    {"Stdlib", "*.", 2, Form::Operation, Op::FloatMultiply},
    {"Stdlib", "/.", 2, Form::Operation, Op::FloatDivide},
    {"Stdlib", "float", 1, Form::Operation, Op::FloatOfInt},
    {"Stdlib", "float_of_int", 1, Form::Operation, Op::FloatOfInt},
    {"Stdlib", "sqrt", 1, Form::Operation, Op::FloatRoot},
    {"Stdlib", "int_of_char", 1, Form::Operation, Op::CharCode},
    {"Stdlib", "compare", 2, Form::Operation, Op::Compare},
    {"Stdlib", "min", 2, Form::Choose},
    {"Stdlib", "max", 2, Form::Choose, Op::Halt, 1},
    {"Stdlib", "=", 2, Form::Compare, Op::IfEqual},
    {"Stdlib", "<>", 2, Form::Negated, Op::IfEqual},
    {"Stdlib", "==", 2, Form::Compare, Op::IfSame},
    {"Stdlib", "!=", 2, Form::Negated, Op::IfSame},
    {"Stdlib", "<", 2, Form::Compare, Op::IfLess},
    {"Stdlib", "<=", 2, Form::Compare, Op::IfLessEqual},
    {"Stdlib", ">", 2, Form::Swapped, Op::IfLess},
    {"Stdlib", ">=", 2, Form::Swapped, Op::IfLessEqual},
    {"Stdlib", "not", 1, Form::Not},
    {"Stdlib", "&&", 2, Form::And},
    {"Stdlib", "&", 2, Form::And},
    {"Stdlib", "||", 2, Form::Or},
    {"Stdlib", "or", 2, Form::Or},
    {"Stdlib", "ref", 1, Form::NewReference},
    {"Stdlib", "!", 1, Form::Read},
    {"Stdlib", ":=", 2, Form::Write},
    {"Stdlib", "incr", 1, Form::Step, Op::Add, 1},
    {"Stdlib", "decr", 1, Form::Step, Op::Add, -1},
    {"Stdlib", "fst", 1, Form::Part, Op::Halt, 0},
    {"Stdlib", "snd", 1, Form::Part, Op::Halt, 1},
    {"Stdlib", "ignore", 1, Form::Ignore},
    {"Stdlib", "@@", 2, Form::ApplyTo},
    {"Stdlib", "|>", 2, Form::PipeInto},
    {"Stdlib", "raise", 1, Form::Operation, Op::Raise},
    {"Stdlib", "raise_notrace", 1, Form::Operation, Op::Raise},
    place_primitive("__FILE__", 0, Whereabouts::File),
    place_primitive("__MODULE__", 0, Whereabouts::Module),
    place_primitive("__FUNCTION__", 0, Whereabouts::Function),
    place_primitive("__LINE__", 0, Whereabouts::Line),
    place_primitive("__LINE_OF__", 1, Whereabouts::Line),
    place_primitive("__POS__", 0, Whereabouts::Position),
    place_primitive("__POS_OF__", 1, Whereabouts::Position),
    place_primitive("__LOC__", 0, Whereabouts::Text),
    place_primitive("__LOC_OF__", 1, Whereabouts::Text),
    {"String", "length", 1, Form::Operation, Op::StringLength},
    {"String", "get", 2, Form::Operation, Op::StringGet},
    {"Array", "length", 1, Form::Operation, Op::ArrayLength},
    {"Array", "get", 2, Form::Operation, Op::ArrayGet},
    {"Array", "set", 3, Form::Operation, Op::ArraySet},
    {"Runtime", "set_tail", 2, Form::SetTail},
    {"Runtime", "reraise", 1, Form::Operation, Op::Reraise},
};

} // namespace

std::span<const Primitive> primitives() { return all_primitives; }

} // namespace quote::script
