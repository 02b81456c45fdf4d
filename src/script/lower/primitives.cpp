#include "script/lower/primitives.hpp"

#include "script/lower/lowering.hpp"

namespace quote::script {

const Term* Primitives::expand(const Primitive& primitive, const Terms& operands) {
    using Form = Primitive::Form;
    const Term* first = operands.front();
    const Term* last = operands.back();
    const auto with_number = [&](const Term* operand) {
        const Term* number = code_.constant(Value::integer(primitive.number));
        return code_.term(term::Operation{primitive.op, {operand, number}});
    };
    const auto negation = [&](const Term* condition) {
        return code_.term(term::If{condition, code_.boolean(false), code_.boolean(true)});
    };
    switch (primitive.form) {
        case Form::Operation: return code_.term(term::Operation{primitive.op, operands});
        case Form::WithNumber: return with_number(first);
        case Form::Negate:
            return code_.term(
                term::Operation{Op::Subtract, {code_.constant(Value::integer(0)), first}});
        case Form::Compare:
        case Form::Swapped:
            return code_.term(
                term::Compare{primitive.op, first, last, primitive.form == Form::Swapped});
        case Form::Negated: return negation(code_.term(term::Compare{primitive.op, first, last}));
        case Form::Choose: {
            Builder::Block block(code_);
            last = code_.named(last);
            first = code_.named(first);
            const Term* keeps_first =
                code_.term(term::Compare{Op::IfLessEqual, first, last, primitive.number != 0});
            return block.close(code_.term(term::If{keeps_first, first, last}));
        }
        case Form::Not: return negation(first);
        // The second operand is in the `else`, where a chain can be of any length.
        case Form::And: return code_.term(term::If{negation(first), code_.boolean(false), last});
        case Form::Or: return code_.term(term::If{first, code_.boolean(true), last});
        case Form::NewReference: return code_.term(term::Make{Key::Reference, operands});
        case Form::Read: return code_.contents_of(first);
        case Form::Write: return code_.term(term::SetField{first, {Key::Reference, 0}, last});
        case Form::SetTail: return code_.term(term::SetField{first, {Key::Cons, 1}, last});
        case Form::Step: {
            Builder::Block block(code_);
            const Term* cell = code_.named(first);
            code_.fill_cell(cell, with_number(code_.contents_of(cell)));
            return block.close(code_.constant(unit));
        }
        case Form::Part:
            return code_.term(
                term::GetField{first, {Key::Pair, static_cast<std::size_t>(primitive.number)}});
        case Form::Ignore: return code_.sequence(operands, code_.constant(unit));
        case Form::ApplyTo: return all_.calls.apply(first, {last});
        case Form::PipeInto: return all_.calls.apply(last, {first});
        case Form::Place: return code_.make(Key::Pair, {place_constant(primitive), first});
    }
    __builtin_unreachable();
}

const Term* Primitives::place_constant(const Primitive& primitive) {
    const auto asked = static_cast<Whereabouts>(primitive.number);
    return code_.constant(places_.tell(all_.program.heap, asked, *code_.place));
}

const Term* Primitives::as_function(const Primitive& primitive) {
    if (primitive.arity == 0) return place_constant(primitive);
    const Term*& known = functions_[&primitive];
    if (known != nullptr) return known;
    Function& function = code_.new_function(primitive.arity);
    function.in_library = true;
    std::vector<Variable*> parameters;
    Terms operands;
    while (operands.size() < primitive.arity) {
        operands.push_back(code_.use(parameters.emplace_back(code_.variable())));
    }
    const Term* body = expand(primitive, operands);
    return known = code_.closed(code_.term(term::Lambda{&function, parameters, body}));
}

} // namespace quote::script
