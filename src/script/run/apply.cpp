// The calls that are not a plain function given exactly its arguments.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/program/show.hpp"
#include "script/run/machine.hpp"

namespace quote::script {
namespace {

Value encode(Label label) {
    return Value::integer(static_cast<Int>(label.name) * 2 + (label.optional ? 1 : 0));
}

Label decode(Value label) {
    return {static_cast<Symbol>(label.as_int() / 2), label.as_int() % 2 != 0};
}

[[noreturn]] void not_a_function(const Shapes& shapes, Value callee,
                                 std::span<const Label> labels = {}) {
    for (const Label label : labels) {
        if (label.is_positional()) continue;
        throw Error(formatted("this function has no parameter {}{}", label.optional ? '?' : '~',
                              shapes.symbols()[label.name]));
    }
    throw Error(formatted(
        "this applies {}, which is not a function; is there an argument too many, or a ; missing?",
        describe(shapes, callee)));
}

Value partial(Heap& heap, Value callee, std::span<const Value> arguments) {
    const Value result = heap.allocate(Key::Partial, arguments.size() + 1);
    result[0] = callee;
    std::copy(arguments.begin(), arguments.end(), result->begin() + 1);
    return result;
}

} // namespace

void Machine::return_value(Value result) {
    frame_[return_code_.a] = result;
    next_ = &return_code_;
}

void Machine::enter(Value closure) {
    const Function& function = function_of(closure);
    if (function.native != nullptr) {
        return return_value(function.native(*this, function, frame_ + first_argument));
    }
    frame_[closure_register] = closure;
    --fuel_;
    prepare_entry(function);
    next_ = function.code.data();
}

/// Slips a frame under the call, which will give its result the arguments in `remaining`.
void Machine::enter_then_apply(Value closure, Value remaining) {
    const Register shift = remaining_code_[0].b;
    const auto arity = static_cast<std::size_t>(function_of(closure).arity);
    reserve_stack(static_cast<std::size_t>(shift) + first_argument + arity);
    Value* arguments = frame_ + first_argument;
    std::copy_backward(arguments, arguments + arity, arguments + arity + shift);
    frame_[closure_register] = remaining;
    frame_ += shift;
    frame_[0] = Value::address(&remaining_code_[1]);
    enter(closure);
}

void Machine::apply(Value callee, std::size_t count) {
    while (callee.is_block(Key::Partial)) {
        const std::size_t held = callee->size - 1;
        reserve_stack(first_argument + held + count);
        Value* arguments = frame_ + first_argument;
        for (std::size_t i = count; i-- > 0;) arguments[held + i] = arguments[i];
        for (std::size_t i = 0; i < held; ++i) arguments[i] = callee[i + 1];
        count += held;
        callee = callee[0];
    }
    if (!is_function(callee)) not_a_function(program_.shapes, callee);
    if (callee.key() == Key::LabelledPartial || !function_of(callee).labels.empty()) {
        return apply_labelled(callee, std::vector<Label>(count));
    }
    const auto arity = static_cast<std::size_t>(function_of(callee).arity);
    const std::span<const Value> arguments(frame_ + first_argument, count);
    if (count == arity) return enter(callee);
    if (count < arity) return return_value(partial(program_.heap, callee, arguments));
    enter_then_apply(callee, partial(program_.heap, unit, arguments.subspan(arity)));
}

Value Machine::labelled_partial(Value callee, const Arguments& arguments) {
    const Value result =
        program_.heap.allocate(Key::LabelledPartial, 2 * arguments.values.size() + 1);
    result[0] = callee;
    for (std::size_t i = 0; i < arguments.values.size(); ++i) {
        result[2 * i + 1] = encode(arguments.labels[i]);
        result[2 * i + 2] = arguments.values[i];
    }
    return result;
}

void Machine::apply_labelled(Value callee, std::span<const Label> labels) {
    Arguments given{{labels.begin(), labels.end()},
                    {frame_ + first_argument, frame_ + first_argument + labels.size()}};
    for (; is_function(callee) && callee.key() != Key::Closure; callee = callee[0]) {
        const bool labelled = callee.key() == Key::LabelledPartial;
        for (std::size_t i = callee->size - 1; i > 0; i -= labelled ? 2 : 1) {
            given.values.insert(given.values.begin(), callee[i]);
            given.labels.insert(given.labels.begin(), labelled ? decode(callee[i - 1]) : Label());
        }
    }
    if (!is_function(callee)) not_a_function(program_.shapes, callee, given.labels);

    std::vector<Label> parameters = function_of(callee).labels;
    parameters.resize(static_cast<std::size_t>(function_of(callee).arity));
    const Assignment assignment = assign_arguments(parameters, given.labels);
    if (!assignment.complete) return return_value(labelled_partial(callee, given));

    reserve_stack(first_argument + parameters.size());
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const std::size_t source = assignment.sources[i];
        Value& argument = frame_[first_argument + i];
        argument = source == Assignment::omitted ? none : given.values[source];
        if (source != Assignment::omitted && needs_some(parameters[i], given.labels[source])) {
            argument = program_.heap.block(Key::Some, {argument});
        }
    }
    if (assignment.rest.empty()) return enter(callee);
    Arguments rest;
    for (const std::size_t index : assignment.rest) {
        rest.labels.push_back(given.labels[index]);
        rest.values.push_back(given.values[index]);
    }
    enter_then_apply(callee, labelled_partial(unit, rest));
}

} // namespace quote::script
