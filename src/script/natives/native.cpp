// The conversions' helpers, and the natives that work on values of any kind.
#include "script/natives/native.hpp"

#include <algorithm>
#include <array>

#include "gen/md5.hpp"
#include "quote/core/text.hpp"
#include "script/program/places.hpp"
#include "script/run/compare.hpp"

namespace quote::script {
namespace {

/// As the `ocaml` command names its script in an exception.
std::string explicit_path(std::string_view path) {
    const bool is_explicit =
        path.starts_with('/') || path.starts_with("./") || path.starts_with("../");
    return formatted("{}{}", is_explicit ? "" : "./", path);
}

/// Match_failure or one of its kin. `address` is that of a Location, which the compiler passes.
Value located_failure(Machine& machine, Builtin exception, Value address) {
    Heap& heap = machine.heap();
    const auto* at = address.as_address<const Location>();
    const Value place =
        at == nullptr ? heap.tuple({heap.string(""), Value::integer(0), Value::integer(0)})
                      : heap.tuple({heap.string(explicit_path(at->file())),
                                    to_value(heap, at->line()), to_value(heap, column_of(*at))});
    return heap.block(Key::Exception, {machine.program().exception_name(exception), place});
}

/// True if calling `function` is calling `stand_in`.
bool stands_for(Value function, Value stand_in) {
    while (function != stand_in && function.is_block(Key::Partial)) function = function[0];
    return function == stand_in;
}

/// Points the stand-ins of a recursive module's functions at those that have now been defined.
void patch_module(Heap& heap, Value early, Value complete) {
    if (heap.shapes().family_of(early) != Family::Module || !complete.is_block(early.key())) return;
    for (std::size_t i = 0; i < early->size; ++i) {
        patch_module(heap, early[i], complete[i]);
        const bool are_functions = early[i].is_block(Key::Partial) && is_function(complete[i]);
        if (are_functions && !stands_for(complete[i], early[i])) {
            early[i][0] = complete[i];
        }
    }
}

/// Ties the knot of `let rec x = 1 :: x`.
void overwrite(Value placeholder, Value complete) {
    std::ranges::copy(complete->fields(), placeholder->begin());
}

constexpr std::array<std::pair<std::string_view, void (*)(Natives&)>, 21> native_modules{{
    {"Array", add_array},     {"Buffer", add_buffer},       {"Bytes", add_bytes},
    {"Char", add_char},       {"Erlang", add_erlang},       {"Float", add_float},
    {"Gram", add_gram},       {"Hashtbl", add_hashtbl},     {"Int32", add_int32},
    {"Int64", add_int64},     {"List", add_list},           {"Loc", add_loc},
    {"Names", add_names},     {"Nativeint", add_nativeint}, {"Ocaml", add_ocaml},
    {"Runtime", add_runtime}, {"Stdlib", add_stdlib},       {"String", add_string},
    {"Sys", add_sys},         {"Tree", add_tree},           {"Quotation", add_quotation},
}};

} // namespace

NativeMembers natives_of(Program& program, std::string_view module) {
    Natives natives(program);
    for (const auto& [name, add_natives] : native_modules) {
        if (name == module) add_natives(natives);
    }
    return natives.members();
}

void check_range(std::size_t size, Int start, Int length, const char* function) {
    if (start < 0 || length < 0 || start > static_cast<Int>(size) - length) {
        invalid_argument(function);
    }
}

Value success(Heap& heap, Value value) {
    return heap.block(heap.shapes().constructor_key("Ok", 1), {value});
}

Value failure(Heap& heap, const Location& place, std::string_view message) {
    return heap.block({heap.shapes().constructor_key("Error", 1), 1},
                      {to_value(heap, std::pair(place, message))});
}

Function& Natives::add_function(std::string_view name, std::size_t arity, Function::Native native) {
    Function& function = program_.new_function();
    function.name = program_.symbols.intern(name);
    function.arity = static_cast<std::int32_t>(arity);
    function.native = native;
    function.in_library = true;
    members_.emplace_back(function.name, program_.closure(function));
    return function;
}

void add_stdlib(Natives& module) {
    module.add("@", [](Heap& heap, Value front, Value back) {
        if (!back.is_block(Key::Cons) && !back.is_constant(Key::Nil)) wrong_kind("a list", back);
        return heap.list(list_elements(front), back);
    });
    module.add("^", [](Heap& heap, std::string_view a, std::string_view b) {
        const Value joined = heap.bytes(a.size() + b.size());
        std::ranges::copy(b, std::ranges::copy(a, joined->bytes()).out);
        return joined;
    });
    add_stdlib_numbers(module);
    add_stdlib_channels(module);
}

void add_runtime(Natives& module) {
    module.add("assert_failure", [](Machine& machine, Value place) {
        return located_failure(machine, Builtin::AssertFailure, place);
    });
    module.add("undefined_module", [](Machine& machine, Value place) {
        return located_failure(machine, Builtin::UndefinedModule, place);
    });
    module.add("patch_module", patch_module);
    module.add("match_failure", [](Machine& machine, Value place, Value subject) {
        const Value exception = located_failure(machine, Builtin::MatchFailure, place);
        machine.explain(exception, {},
                        formatted("no pattern fits {}", describe(machine.shapes(), subject)));
        return exception;
    });
    module.add("explain",
               [](Machine& machine, Value exception, const Location& place, std::string text) {
                   machine.explain(exception, place, std::move(text));
               });
    module.add("expect_unit", [](Value value) {
        if (!value.is_constant(Key::Unit)) wrong_kind("()", value);
    });
    module.add("unfit", [](Machine& machine, Value subject) {
        throw Error(formatted("a function of the library cannot take {}",
                              describe(machine.shapes(), subject)));
    });
    module.add("packed_functor", [](Value) {
        throw Error("a script cannot apply a functor that is part of a first-class module");
    });
    module.add("prepend",
               [](Heap& heap, Array front, Value tail) { return heap.list(front, tail); });
    module.add("nowhere", [](Value) { return Location(); });
    module.add("new_exception", [](Machine& machine, Value name) {
        return machine.program().new_exception_name(expect_block(name, Key::String, "a string"));
    });
    module.add("exception_text", [](Machine& machine, Value exception) {
        if (!is_exception(exception)) wrong_kind("an exception", exception);
        return exception_text(machine.shapes(), exception);
    });
    module.add("exception_name", [](Value exception) {
        if (!is_exception(exception)) wrong_kind("an exception", exception);
        return exception.key() == Key::Exception ? exception[0][0] : exception[0];
    });
    module.add("set_byte", [](Bytes bytes, Int at, char c) {
        check_range(bytes.size(), at, 1, "index out of bounds");
        bytes[static_cast<std::size_t>(at)] = c;
    });
    module.add("same_key", [](Machine& machine, Value a, Value b) {
        return compare_totally(machine.shapes(), a, b) == Order::Equal;
    });
    module.add("md5", [](std::string_view bytes) {
        const auto digest = md5(bytes);
        return std::string(digest.begin(), digest.end());
    });
    module.add("on_uncaught",
               [](Machine& machine, Value handler) { machine.on_uncaught(handler); });
    module.add("overwrite", overwrite);
    module.add("wrong_kind",
               [](std::string_view expected, Value found) { wrong_kind(expected, found); });
    add_runtime_channels(module);
    add_runtime_formats(module);
    add_runtime_json(module);
    add_runtime_literals(module);
    add_runtime_regexps(module);
    add_runtime_system(module);
    add_runtime_trees(module);
}

} // namespace quote::script
