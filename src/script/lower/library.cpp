// The library: each module is its natives, then the file of its name in library/. A module is read
// when a script first names it.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/lower/lowering.hpp"
#include "script/natives/native.hpp"
#include "support/embedded.hpp"

namespace quote::script {
namespace {

constexpr std::string_view folder = "src/script/library/";

/// Modules that only the library can name.
constexpr std::array<std::string_view, 8> private_modules{
    "Boxed_integer", "Camlp4_nodes", "Formats", "Pretty",
    "Reading",       "Reflect",      "Runtime", "Search_tree"};

constexpr std::array<std::pair<std::string_view, void (*)(Natives&)>, 19> native_modules{{
    {"Array", add_array},         {"Buffer", add_buffer}, {"Bytes", add_bytes},
    {"Char", add_char},           {"Erlang", add_erlang}, {"Float", add_float},
    {"Hashtbl", add_hashtbl},     {"Int32", add_int32},   {"Int64", add_int64},
    {"List", add_list},           {"Loc", add_loc},       {"Names", add_names},
    {"Nativeint", add_nativeint}, {"Ocaml", add_ocaml},   {"Runtime", add_runtime},
    {"Stdlib", add_stdlib},       {"String", add_string}, {"Sys", add_sys},
    {"Tree", add_tree},
}};

struct BuiltinConstructor {
    std::string_view name;
    std::size_t arity;
    Builtin exception;
};

constexpr std::array<BuiltinConstructor, 10> builtin_exceptions{{
    {"Failure", 1, Builtin::Failure},
    {"Invalid_argument", 1, Builtin::InvalidArgument},
    {"Not_found", 0, Builtin::NotFound},
    {"End_of_file", 0, Builtin::EndOfFile},
    {"Division_by_zero", 0, Builtin::DivisionByZero},
    {"Sys_error", 1, Builtin::SysError},
    {"Stack_overflow", 0, Builtin::StackOverflow},
    {"Out_of_memory", 0, Builtin::OutOfMemory},
    {"Match_failure", 1, Builtin::MatchFailure},
    {"Assert_failure", 1, Builtin::AssertFailure},
}};

std::string file_of(std::string_view module) {
    return formatted("{}{}{}.ml", folder, static_cast<char>(module[0] - 'A' + 'a'),
                     module.substr(1));
}

} // namespace

std::vector<std::string> Lowering::public_modules() {
    std::vector<std::string> names;
    for (const support::EmbeddedFile& file : support::embedded_files()) {
        if (!file.path.starts_with(folder)) continue;
        std::string name(file.path.substr(folder.size(), file.path.rfind('.') - folder.size()));
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
        if (std::ranges::count(private_modules, name) == 0) names.push_back(std::move(name));
    }
    return names;
}

bool Lowering::is_visible(std::string_view library_module) const {
    return in_library() || std::ranges::count(private_modules, library_module) == 0;
}

Module& Lowering::native_members(std::string_view module) {
    Module& members = new_frame();
    add_primitives(module, members);
    Natives natives(machine_);
    for (const auto& [name, add_natives] : native_modules) {
        if (name == module) add_natives(natives);
    }
    for (const auto& [name, value] : natives.members()) {
        members.add({Space::Value, name}, arena_.constant(value));
    }
    const auto add_exception = [&](const BuiltinConstructor& builtin) {
        const Term* identity = arena_.constant(machine_.exception_name(builtin.exception));
        members.add(
            {Space::Constructor, intern(builtin.name)},
            &constructors_.emplace_back(Constructor{builtin.arity, Key::Exception, 0, identity}));
    };
    if (module == "Stdlib") std::ranges::for_each(builtin_exceptions, add_exception);
    if (module == "Loc") add_exception({"Exc_located", 2, Builtin::Located});
    return members;
}

const Module* Lowering::library_module(std::string_view name) {
    if (const auto found = library_.find(name); found != library_.end()) return found->second;
    const std::string file = file_of(name);
    const auto text = support::embedded(file);
    if (!text) return nullptr;

    const Module& natives = native_members(name);
    Module& outside = new_frame();
    outside.in_library = true;
    outside.add({Space::Module, intern("Native")}, &natives);
    Module& module = new_frame(outside.scope());
    module.include(natives);
    library_.emplace(name, &module);

    const Override context(context_, {&module, &prelude_, true});
    const Override prefix(module_prefix_, name == "Stdlib" ? "Stdlib." : formatted("{}.", name));
    items(parse("str_item", Location(Source(file, std::string(*text)))));
    return &module;
}

const Term* Lowering::library_value(std::string_view module, std::string_view name) {
    return value_of(library_module(module)->member({Space::Value, intern(name)}).value());
}

Value Lowering::library_function(std::string_view module, std::string_view name) {
    return library_value(module, name)->as<term::Constant>()->value;
}

const Term* Lowering::call_library(std::string_view module, std::string_view name,
                                   Terms arguments) {
    return apply(library_value(module, name), std::move(arguments));
}

const Module& Lowering::compiled(Deferred& deferred) {
    if (deferred.compiled == nullptr) {
        Module& frame = new_frame(deferred.scope);
        const Override context(context_, {&frame, &prelude_, true});
        deferred.compiled = &frame;
        define_now(deferred.bindings, deferred.recursive);
    }
    return *deferred.compiled;
}

} // namespace quote::script
