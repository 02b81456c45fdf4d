#include "script/program/program.hpp"

#include <algorithm>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::script {

Program::Program(int& fuel) : heap(fuel, shapes) {
    for (const BuiltinException& builtin : builtin_exceptions) {
        const Value name = builtin.module == "Stdlib"
                               ? heap.string(builtin.name)
                               : heap.string(formatted("{}.{}", builtin.module, builtin.name));
        builtins_.push_back(heap.permanent(heap.block(
            Key::ExceptionName, {heap.permanent(name), Value::integer(builtin.serial)})));
    }
}

void Program::finish(const Function& function) {
    largest_frame_ = std::max(largest_frame_, static_cast<std::size_t>(function.frame_size));
}

Value Program::closure(const Function& function) {
    return heap.permanent(heap.block(Key::Closure, {Value::address(&function)}));
}

std::int32_t Program::new_global() {
    globals.push_back(unit);
    return static_cast<std::int32_t>(globals.size() - 1);
}

Value Program::new_exception_name(Value name) {
    return heap.block(Key::ExceptionName, {name, Value::integer(exception_count_++)});
}

void count_expansion(std::size_t& count, const Location& place) {
    constexpr std::size_t most = 10'000;
    if (++count <= most) return;
    throw Error(
        place,
        formatted("a script can apply functors and signatures, and #use files, only {} times",
                  most));
}

} // namespace quote::script
