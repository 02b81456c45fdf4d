// Lets the library see what a value is made of, and make one, for `$term:` and its inverse.
#include "script/natives/native.hpp"

namespace quote::script {
namespace {

Value inspect_declared(Heap& heap, Value value) {
    const auto tagged = [&](std::string_view tag, Value argument) {
        return heap.block(heap.shapes().variant_key(tag, true), {argument});
    };
    const Shape& shape = heap.shapes()[value.key()];
    const Symbols& symbols = heap.shapes().symbols();
    const std::span<const Value> fields = value.is_block() ? value->fields() : std::span<Value>();
    switch (shape.family) {
        case Family::Tuple: return tagged("Tuple", heap.list(fields));
        case Family::Record: {
            std::vector<std::pair<std::string_view, Value>> named;
            for (const Value field : fields)
                named.emplace_back(symbols[shape.fields[named.size()]], field);
            return tagged("Record", to_value(heap, named));
        }
        case Family::Constructor:
        case Family::Variant:
            return tagged(shape.family == Family::Variant ? "Variant" : "Constructor",
                          heap.tuple({heap.string(symbols[shape.name]), heap.list(fields)}));
        default: wrong_kind("a value that has a literal", value);
    }
}

/// A polymorphic variant: see library/reflect.ml.
Value inspect(Heap& heap, Value value) {
    const auto as = [&](std::string_view tag) {
        return heap.block(heap.shapes().variant_key(tag, true), {value});
    };
    if (value.is_int()) return as("Int");
    if (value.is_char()) return as("Char");
    switch (value.key()) {
        case Key::String: return as("String");
        case Key::Float: return as("Float");
        case Key::Int32: return as("Int32");
        case Key::Int64: return as("Int64");
        case Key::Nativeint: return as("Nativeint");
        case Key::Tree: return as("Tree");
        case Key::Array: return as("Array");
        case Key::Unit: return as("Unit");
        case Key::False:
        case Key::True: return as("Bool");
        case Key::Nil:
        case Key::Cons: return as("List");
        case Key::None:
        case Key::Some: return as("Option");
        default: return inspect_declared(heap, value);
    }
}

} // namespace

void add_runtime_reflection(Natives& module) {
    module.add("inspect", inspect);
    module.add("tuple", [](Heap& heap, const std::vector<Value>& parts) {
        if (parts.size() < 2) return parts.empty() ? unit : parts[0];
        return heap.block(heap.shapes().tuple_key(parts.size()), parts);
    });
    module.add("tag", [](Heap& heap, std::string_view name) {
        return Value::constant(heap.shapes().variant_key(name, false));
    });
}

} // namespace quote::script
