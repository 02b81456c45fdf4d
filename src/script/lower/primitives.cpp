// The library's functions that are an instruction or two, and so are expanded where they are
// applied.
#include "script/lower/lowering.hpp"

namespace quote::script {

struct Primitive {
    enum Form : std::uint8_t {
        Operation,
        /// The operation with `number` as its second operand.
        WithNumber,
        Negate,
        Compare,
        Swapped,
        Negated,
        /// The lesser operand or, if `number` is set, the greater.
        Choose,
        Not,
        And,
        Or,
        NewReference,
        Read,
        Write,
        /// Adds `number` to a reference.
        Step,
        /// Takes part `number` of a pair.
        Part,
        Ignore,
        ApplyTo,
        PipeInto,
    };

    std::string_view module;
    std::string_view name;
    std::size_t arity;
    Form form;
    Op op = Op::Halt;
    int number = 0;
};

namespace {

using Form = Primitive::Form;

constexpr Primitive primitives[] = {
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
    {"String", "length", 1, Form::Operation, Op::StringLength},
    {"String", "get", 2, Form::Operation, Op::StringGet},
    {"Array", "length", 1, Form::Operation, Op::ArrayLength},
    {"Array", "get", 2, Form::Operation, Op::ArrayGet},
    {"Array", "set", 3, Form::Operation, Op::ArraySet},
    {"Runtime", "reraise", 1, Form::Operation, Op::Reraise},
};

} // namespace

void Lowering::add_primitives(std::string_view module, Module& to) {
    for (const Primitive& primitive : primitives) {
        if (primitive.module == module) to.add({Space::Value, intern(primitive.name)}, &primitive);
    }
}

std::size_t Lowering::arity_of(const Primitive& primitive) { return primitive.arity; }

bool Lowering::raises(const Meaning& callee) {
    const auto* primitive = std::get_if<const Primitive*>(&callee);
    return primitive != nullptr && (*primitive)->op == Op::Raise;
}

bool Lowering::short_circuits(const Meaning& callee) {
    const auto* primitive = std::get_if<const Primitive*>(&callee);
    return primitive != nullptr &&
           ((*primitive)->form == Form::And || (*primitive)->form == Form::Or);
}

const Term* Lowering::raise(const Term* exception) {
    return arena_.term(term::Operation{Op::Raise, {exception}});
}

const Term* Lowering::expand(const Primitive& primitive, const Terms& operands) {
    const Term* first = operands.front();
    const Term* last = operands.back();
    const auto with_number = [&](const Term* operand) {
        const Term* number = arena_.constant(Value::integer(primitive.number));
        return arena_.term(term::Operation{primitive.op, {operand, number}});
    };
    const auto negation = [&](const Term* condition) {
        return arena_.term(term::If{condition, boolean(false), boolean(true)});
    };
    switch (primitive.form) {
        case Form::Operation: return arena_.term(term::Operation{primitive.op, operands});
        case Form::WithNumber: return with_number(first);
        case Form::Negate:
            return arena_.term(
                term::Operation{Op::Subtract, {arena_.constant(Value::integer(0)), first}});
        case Form::Compare:
        case Form::Swapped:
            return arena_.term(
                term::Compare{primitive.op, first, last, primitive.form == Form::Swapped});
        case Form::Negated: return negation(arena_.term(term::Compare{primitive.op, first, last}));
        case Form::Choose: {
            Block block(*this);
            last = named(last);
            first = named(first);
            const Term* keeps_first =
                arena_.term(term::Compare{Op::IfLessEqual, first, last, primitive.number != 0});
            return block.close(arena_.term(term::If{keeps_first, first, last}));
        }
        case Form::Not: return negation(first);
        // The second operand is in the `else`, where a chain can be of any length.
        case Form::And: return arena_.term(term::If{negation(first), boolean(false), last});
        case Form::Or: return arena_.term(term::If{first, boolean(true), last});
        case Form::NewReference: return arena_.term(term::Make{Key::Reference, operands});
        case Form::Read: return contents_of(first);
        case Form::Write: return arena_.term(term::SetField{first, {Key::Reference, 0}, last});
        case Form::Step: {
            Block block(*this);
            const Term* cell = named(first);
            fill_cell(cell, with_number(contents_of(cell)));
            return block.close(arena_.constant(unit));
        }
        case Form::Part:
            return arena_.term(
                term::GetField{first, {Key::Pair, static_cast<std::size_t>(primitive.number)}});
        case Form::Ignore: return arena_.sequence(operands, arena_.constant(unit));
        case Form::ApplyTo: return apply(first, {last});
        case Form::PipeInto: return apply(last, {first});
    }
    __builtin_unreachable();
}

const Term* Lowering::as_function(const Primitive& primitive) {
    const Term*& known = primitive_functions_[&primitive];
    if (known != nullptr) return known;
    Function& function = new_function(primitive.arity);
    function.in_library = true;
    std::vector<Variable*> parameters;
    Terms operands;
    while (operands.size() < primitive.arity) {
        operands.push_back(arena_.use(parameters.emplace_back(arena_.variable())));
    }
    generate(arena_.term(term::Lambda{&function, parameters, expand(primitive, operands)}));
    return known = arena_.constant(machine_.closure(function));
}

} // namespace quote::script
