// The parts of List, Array and Hashtbl that call no function of the script's.
#include <algorithm>
#include <cstring>

#include "script/natives/native.hpp"
#include "script/run/compare.hpp"

namespace quote::script {
namespace {

Value new_array(Heap& heap, Int length, const char* function) {
    if (length < 0 || static_cast<std::size_t>(length) > Heap::max_array_length) {
        invalid_argument(function);
    }
    return heap.allocate(Key::Array, static_cast<std::size_t>(length));
}

Array part(Array array, Int start, Int length, const char* function) {
    check_range(array.size(), start, length, function);
    return array.subspan(static_cast<std::size_t>(start), static_cast<std::size_t>(length));
}

Value join_arrays(Heap& heap, const std::vector<Array>& arrays) {
    Int length = 0;
    for (const Array array : arrays) length += static_cast<Int>(array.size());
    const Value result = new_array(heap, length, "Array.concat");
    Value* end = result->begin();
    for (const Array array : arrays) end = std::ranges::copy(array, end).out;
    return result;
}

/// Calls `visit` with each element.
template <class Visit>
void walk_list(Value list, Visit visit) {
    for (std::size_t count = 0; list.is_block(Key::Cons); list = list[1]) {
        if (++count > Heap::max_array_length) throw Error("this list has no end");
        visit(list[0]);
    }
    if (!list.is_constant(Key::Nil)) wrong_kind("a list", list);
}

std::size_t length_of(Value list) {
    std::size_t length = 0;
    walk_list(list, [&](Value) { ++length; });
    return length;
}

} // namespace

std::vector<Value> list_elements(Value list) {
    std::vector<Value> elements;
    elements.reserve(length_of(list));
    walk_list(list, [&](Value element) { elements.push_back(element); });
    return elements;
}

void add_list(Natives& module) {
    module.add("length", length_of);
    module.add("rev_append", [](Heap& heap, Value list, Value tail) {
        walk_list(list, [&](Value element) { tail = heap.block(Key::Cons, {element, tail}); });
        return tail;
    });
    module.add("concat", [](Heap& heap, Value lists) {
        std::vector<Value> all;
        walk_list(lists, [&](Value list) {
            walk_list(list, [&](Value element) { all.push_back(element); });
        });
        return heap.list(all);
    });
}

void add_array(Natives& module) {
    module.add("make", [](Heap& heap, Int length, Value element) {
        const Value array = new_array(heap, length, "Array.make");
        std::ranges::fill(array->fields(), element);
        return array;
    });
    module.add("sub", [](Heap& heap, Array array, Int start, Int length) {
        return heap.block(Key::Array, part(array, start, length, "Array.sub"));
    });
    module.add("fill", [](Array array, Int start, Int length, Value element) {
        std::ranges::fill(part(array, start, length, "Array.fill"), element);
    });
    module.add("blit", [](Array from, Int start, Array to, Int at, Int length) {
        const Array source = part(from, start, length, "Array.blit");
        std::memmove(part(to, at, length, "Array.blit").data(), source.data(), source.size_bytes());
    });
    module.add("concat", join_arrays);
    module.add("to_list", [](Heap& heap, Array array) { return heap.list(array); });
    module.add("of_list",
               [](Heap& heap, Value list) { return heap.block(Key::Array, list_elements(list)); });
}

void add_hashtbl(Natives& module) {
    module.add("hash", [](Heap& heap, Value value) {
        return hash_value(heap.shapes(), value, 10, 100, 0);
    });
    module.add("seeded_hash_param",
               [](Heap& heap, Int meaningful, Int total, Int seed, Value value) {
                   return hash_value(heap.shapes(), value, meaningful, total, seed);
               });
}

} // namespace quote::script
