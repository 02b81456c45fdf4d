// Makes C++ functions into a script's. Arguments are checked and converted by their C++ types.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "script/program/host.hpp"
#include "script/program/show.hpp"
#include "script/program/tree.hpp"
#include "script/run/machine.hpp"

namespace quote::script {

/// An Int32, an Int64 or a Nativeint.
template <Key K>
struct Boxed {
    std::conditional_t<K == Key::Int32, std::int32_t, std::int64_t> n;
};
using Bytes = std::span<char>;
using Array = std::span<Value>;

std::vector<Value> list_elements(Value list);
/// The part of a string or an array, or Invalid_argument(`function`).
void check_range(std::size_t size, Int start, Int length, const char* function);

inline Value expect_block(Value value, Key key, std::string_view expected) {
    if (!value.is_block(key)) wrong_kind(expected, value);
    return value;
}

/// `From<T>::convert` checks that a value is a T.
template <class T>
struct From;

template <class T>
decltype(auto) from(Value value) {
    return From<std::remove_cvref_t<T>>::convert(value);
}

template <>
struct From<Value> {
    static Value convert(Value value) { return value; }
};
template <>
struct From<Int> {
    static Int convert(Value value) {
        if (!value.is_int()) wrong_kind("an integer", value);
        return value.as_int();
    }
};
template <>
struct From<char> {
    static char convert(Value value) {
        if (!value.is_char()) wrong_kind("a character", value);
        return static_cast<char>(value.as_char());
    }
};
template <>
struct From<bool> {
    static bool convert(Value value) {
        if (value.is_constant(Key::True)) return true;
        if (!value.is_constant(Key::False)) wrong_kind("true or false", value);
        return false;
    }
};
template <>
struct From<double> {
    static double convert(Value value) {
        return expect_block(value, Key::Float, "a float")->real();
    }
};
template <>
struct From<std::string_view> {
    static std::string_view convert(Value value) {
        return expect_block(value, Key::String, "a string")->text();
    }
};
template <>
struct From<std::string> {
    static std::string convert(Value value) { return std::string(from<std::string_view>(value)); }
};
template <>
struct From<Bytes> {
    static Bytes convert(Value value) {
        expect_block(value, Key::String, "bytes");
        return {value->bytes(), value->size};
    }
};
template <>
struct From<Array> {
    static Array convert(Value value) {
        return expect_block(value, Key::Array, "an array")->fields();
    }
};
template <Key K>
struct From<Boxed<K>> {
    static Boxed<K> convert(Value value) {
        const char* expected = K == Key::Int32   ? "an int32"
                               : K == Key::Int64 ? "an int64"
                                                 : "a nativeint";
        return {static_cast<decltype(Boxed<K>::n)>(expect_block(value, K, expected)->boxed())};
    }
};
template <class T>
struct From<std::vector<T>> {
    static std::vector<T> convert(Value list) {
        const std::vector<Value> elements = list_elements(list);
        std::vector<T> result;
        result.reserve(elements.size());
        for (const Value element : elements) result.push_back(from<T>(element));
        return result;
    }
};
template <class T>
struct From<std::optional<T>> {
    static std::optional<T> convert(Value value) {
        if (value.is_constant(Key::None)) return std::nullopt;
        return from<T>(expect_block(value, Key::Some, "an option")[0]);
    }
};
template <std::derived_from<Foreign> T>
struct From<T> {
    static T& convert(Value value) {
        T* object = foreign_cast<T>(value);
        if (object == nullptr) wrong_kind(T::kind, value);
        return *object;
    }
};
template <>
struct From<Location> {
    static const Location& convert(Value value) { return from<Place>(value).location; }
};

/// A tree, or a list of them as one run.
template <>
struct From<Ref> {
    static Ref convert(Value value);
};

/// `Ok value`, and `Error (place, message)`.
Value success(Heap& heap, Value value);
Value failure(Heap& heap, const Location& place, std::string_view message);
void write_to_channel(Value channel, std::string_view text);
/// The last byte of the items that were printed on the channel, if any were.
std::optional<char>& end_of_items(Value channel);

inline Value to_value(Heap&, Value value) { return value; }
inline Value to_value(Heap&, bool b) { return Value::boolean(b); }
inline Value to_value(Heap&, char c) { return Value::character(static_cast<unsigned char>(c)); }
template <std::integral T>
Value to_value(Heap&, T n) {
    return Value::integer(static_cast<Int>(n));
}
inline Value to_value(Heap& heap, double x) { return heap.real(x); }
inline Value to_value(Heap& heap, std::string_view text) { return heap.string(text); }
inline Value to_value(Heap& heap, const Location& location) {
    return heap.foreign(std::make_unique<Place>(location));
}
template <Key K>
Value to_value(Heap& heap, Boxed<K> number) {
    return heap.boxed(K, number.n);
}
template <std::derived_from<Foreign> T>
Value to_value(Heap& heap, std::unique_ptr<T> object) {
    return heap.foreign(std::move(object));
}
template <class A, class B>
Value to_value(Heap& heap, const std::pair<A, B>& pair) {
    return heap.tuple({to_value(heap, pair.first), to_value(heap, pair.second)});
}
template <class T>
Value to_value(Heap& heap, const std::optional<T>& option) {
    return option ? heap.block(Key::Some, {to_value(heap, *option)}) : none;
}
template <class T>
Value to_value(Heap& heap, const std::vector<T>& elements) {
    Value list = nil;
    for (std::size_t i = elements.size(); i-- > 0;) {
        list = heap.block(Key::Cons, {to_value(heap, elements[i]), list});
    }
    return list;
}

/// The members that C++ gives to one module.
class Natives {
public:
    explicit Natives(Program& program) : program_(program) {}

    /// `function` captures nothing. Its first parameter may be the machine or its heap.
    template <class Lambda>
    void add(std::string_view name, Lambda function) {
        add_pointer(name, +function);
    }
    template <class T>
    void constant(std::string_view name, T value) {
        Heap& heap = program_.heap;
        members_.emplace_back(program_.symbols.intern(name), heap.permanent(to_value(heap, value)));
    }
    Function& add_function(std::string_view name, std::size_t arity, Function::Native native);

    const NativeMembers& members() const { return members_; }

private:
    template <class T>
    static constexpr bool is_context = std::is_same_v<T, Machine&> || std::is_same_v<T, Heap&>;

    template <class T>
    static decltype(auto) argument(Machine& machine, const Value* arguments, std::size_t index) {
        if constexpr (std::is_same_v<T, Machine&>) {
            return (machine);
        } else if constexpr (std::is_same_v<T, Heap&>) {
            return machine.heap();
        } else {
            return from<T>(arguments[index]);
        }
    }

    template <class Result, class... Parameters>
    static Value convert_and_call(Machine& machine, const Function& function, const Value* values) {
        constexpr std::size_t skipped = (is_context<Parameters> + ...);
        const auto target = reinterpret_cast<Result (*)(Parameters...)>(function.target);
        const auto call = [&]<std::size_t... I>(std::index_sequence<I...>) {
            return target(argument<Parameters>(machine, values, I - skipped)...);
        };
        if constexpr (std::is_void_v<Result>) {
            call(std::index_sequence_for<Parameters...>());
            return unit;
        } else {
            return to_value(machine.heap(), call(std::index_sequence_for<Parameters...>()));
        }
    }

    template <class Result, class... Parameters>
    void add_pointer(std::string_view name, Result (*target)(Parameters...)) {
        constexpr std::size_t arity = sizeof...(Parameters) - (is_context<Parameters> + ...);
        add_function(name, arity, convert_and_call<Result, Parameters...>).target =
            reinterpret_cast<void (*)()>(target);
    }

    Program& program_;
    NativeMembers members_;
};

/// Empty for a module that has none.
NativeMembers natives_of(Program& program, std::string_view module);

// Each adds to the module of its name. What goes into Runtime only the library itself can see.
void add_stdlib(Natives& module);
void add_stdlib_numbers(Natives& module);
void add_stdlib_channels(Natives& module);
void add_float(Natives& module);
void add_int32(Natives& module);
void add_int64(Natives& module);
void add_nativeint(Natives& module);
void add_char(Natives& module);
void add_string(Natives& module);
void add_bytes(Natives& module);
void add_buffer(Natives& module);
void add_list(Natives& module);
void add_array(Natives& module);
void add_hashtbl(Natives& module);
void add_sys(Natives& module);
void add_gram(Natives& module);
void add_quotation(Natives& module);
void add_tree(Natives& module);
void add_loc(Natives& module);
void add_names(Natives& module);
void add_ocaml(Natives& module);
void add_ocaml_terms(Natives& module);
void add_erlang(Natives& module);
void add_erlang_terms(Natives& module);
void add_runtime(Natives& module);
void add_runtime_literals(Natives& module);
void add_runtime_trees(Natives& module);
void add_runtime_channels(Natives& module);
void add_runtime_formats(Natives& module);
void add_runtime_regexps(Natives& module);
void add_runtime_json(Natives& module);
void add_runtime_system(Natives& module);

} // namespace quote::script
