// Makes the values that `Tree.value` finds in literals.
#include <algorithm>

#include "quote/core/function_ref.hpp"
#include "quote/core/text.hpp"
#include "script/natives/native.hpp"

namespace quote::script {
namespace {

/// The last that the script has declared or used.
std::optional<Key> find_shape(const Shapes& shapes, FunctionRef<bool(const Shape&)> fits) {
    for (std::size_t i = shapes.size(); i-- > 0;) {
        if (fits(shapes[static_cast<Key>(i)])) return static_cast<Key>(i);
    }
    return std::nullopt;
}

Value make_tuple_value(Heap& heap, const std::vector<Value>& parts) {
    return parts.empty() ? unit : heap.block(heap.shapes().tuple_key(parts.size()), parts);
}

Value make_tag_value(Heap& heap, std::string_view name, const std::vector<Value>& argument) {
    const Key key = heap.shapes().variant_key(name, !argument.empty());
    return argument.empty() ? Value::constant(key) : heap.block(key, argument);
}

/// `A (1, 2)` has two arguments, unless the script's own `A` has one.
Value make_constructed_value(Heap& heap, std::string_view name, std::vector<Value> arguments) {
    Shapes& shapes = heap.shapes();
    const Symbol symbol = shapes.symbols().intern(name);
    const auto declared = find_shape(shapes, [&](const Shape& shape) {
        return shape.family == Family::Constructor && shape.name == symbol &&
               (shape.arity == arguments.size() || (shape.arity == 1 && arguments.size() > 1));
    });
    const Key key = declared ? *declared : shapes.constructor_key(name, arguments.size());
    const std::uint32_t rank = shapes[key].last_rank;
    if (arguments.empty()) return Value::constant(key, rank);
    if (shapes[key].arity < arguments.size()) arguments = {make_tuple_value(heap, arguments)};
    return heap.block({key, rank}, arguments);
}

/// The fields go in the order of the script's own record type, if it has one with just these.
Value make_record_value(Heap& heap, const std::vector<Value>& fields) {
    Shapes& shapes = heap.shapes();
    std::vector<Symbol> names;
    for (const Value field : fields) {
        const std::string_view name = field[0]->text();
        names.push_back(shapes.symbols().intern(name));
        if (std::ranges::count(names, names.back()) > 1)
            throw Error(formatted("the field {} is given twice", name));
    }
    const auto declared = find_shape(shapes, [&](const Shape& shape) {
        return shape.family == Family::Record && std::ranges::is_permutation(shape.fields, names);
    });
    const Key key = declared ? *declared : shapes.record_key(names);
    const Value record = heap.block(key, fields);
    for (std::size_t i = 0; i < names.size(); ++i) {
        record[shapes[key].find(names[i]).value()] = fields[i][1];
    }
    return record;
}

/// For a constant, or a block that has just been made.
Value with_literal_mark(Value value) {
    if (!value.is_block()) return Value::constant(value.key(), literal_mark);
    value->tag = {value.key(), literal_mark};
    return value;
}

} // namespace

void add_runtime_literals(Natives& module) {
    module.add("tuple", make_tuple_value);
    module.add("tag", make_tag_value);
    module.add("construct", make_constructed_value);
    module.add("record", make_record_value);
    module.add("marked", with_literal_mark);
}

} // namespace quote::script
