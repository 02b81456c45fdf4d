#include "macro/ocaml/standard.hpp"

#include <string_view>

#include "macro/name_map.hpp"
#include "macro/pass.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::macro {
namespace {

// What Stdlib has in every release. A space follows each name.
constexpr std::string_view standard_values =
    "raise raise_notrace invalid_arg failwith = <> < > <= >= compare min max == != not && || |> "
    "@@ ~- ~+ succ pred + - * / mod abs max_int min_int land lor lxor lnot lsl lsr asr ~-. ~+. +. "
    "-. *. /. ** sqrt exp log log10 expm1 log1p cos sin tan acos asin atan atan2 hypot cosh sinh "
    "tanh acosh asinh atanh ceil floor abs_float copysign mod_float frexp ldexp modf float "
    "float_of_int truncate int_of_float infinity neg_infinity nan max_float min_float "
    "epsilon_float classify_float ^ int_of_char char_of_int ignore string_of_bool "
    "bool_of_string_opt bool_of_string string_of_int int_of_string_opt int_of_string "
    "string_of_float float_of_string_opt float_of_string fst snd @ stdin stdout stderr print_char "
    "print_string print_bytes print_int print_float print_endline print_newline prerr_char "
    "prerr_string prerr_bytes prerr_int prerr_float prerr_endline prerr_newline read_line "
    "read_int_opt read_int read_float_opt read_float open_out open_out_bin open_out_gen flush "
    "flush_all output_char output_string output_bytes output output_substring output_byte "
    "output_binary_int output_value seek_out pos_out out_channel_length close_out close_out_noerr "
    "set_binary_mode_out open_in open_in_bin open_in_gen input_char input_line input really_input "
    "really_input_string input_byte input_binary_int input_value seek_in pos_in in_channel_length "
    "close_in close_in_noerr set_binary_mode_in ref ! := incr decr string_of_format "
    "format_of_string ^^ exit at_exit ";
constexpr std::string_view standard_constructors =
    "Exit Match_failure Assert_failure Invalid_argument Failure Not_found Out_of_memory "
    "Stack_overflow Sys_error End_of_file Division_by_zero Sys_blocked_io "
    "Undefined_recursive_module Ok Error FP_normal FP_subnormal FP_zero FP_infinite FP_nan "
    "Open_rdonly Open_wronly Open_append Open_creat Open_trunc Open_excl Open_binary Open_text "
    "Open_nonblock ";
constexpr std::string_view standard_types =
    "fpclass in_channel out_channel open_flag ref result format6 format4 format ";
constexpr std::string_view standard_modules =
    "LargeFile Arg Array ArrayLabels Atomic Bigarray Bool Buffer Bytes BytesLabels Callback Char "
    "Complex Digest Either Ephemeron Filename Float Format Fun Gc Hashtbl Int Int32 Int64 Lazy "
    "Lexing List ListLabels Map Marshal MoreLabels Nativeint Obj Oo Option Parsing Printexc "
    "Printf Queue Random Result Scanf Seq Set Stack StdLabels String StringLabels Sys Uchar Unit "
    "Weak ";

struct Predefined {
    std::string_view type;
    /// Its `t` is that type.
    std::string_view module;
};
constexpr Predefined predefined_types[] = {
    {"int", "Int"},     {"char", "Char"},   {"string", "String"},      {"bytes", "Bytes"},
    {"float", "Float"}, {"bool", "Bool"},   {"unit", "Unit"},          {"exn", "Printexc"},
    {"array", "Array"}, {"list", "List"},   {"option", "Option"},      {"lazy_t", "Lazy"},
    {"int32", "Int32"}, {"int64", "Int64"}, {"nativeint", "Nativeint"}};

struct NewerModule {
    std::string_view name;
    int since;
};
constexpr NewerModule newer_modules[] = {
    {"In_channel", 414}, {"Out_channel", 414}, {"Condition", 500},
    {"Domain", 500},     {"Effect", 500},      {"Mutex", 500},
    {"Semaphore", 500},  {"Type", 501},        {"Dynarray", 502}};

class StandardTable {
public:
    StandardTable() {
        add_all(Space::value, standard_values);
        add_all(Space::constructor, standard_constructors);
        add_all(Space::type, standard_types);
        add_all(Space::module, standard_modules);
        for (const auto& [type, module] : predefined_types) {
            at(Space::type, type) = {dot(member(module), "t"), true};
        }
        for (const std::string_view name : {"None", "Some"}) {
            at(Space::constructor, name) = {dot(member("Option"), name), true};
        }
        for (const auto& [name, since] : newer_modules) {
            at(Space::module, name) = {member(name), true, since};
        }
    }

    const StandardName* find(Space space, const Ref& name) const {
        return names_.find(name, static_cast<std::uint64_t>(space));
    }

private:
    StandardName& at(Space space, std::string_view name) {
        return names_.at(Ref::of_text(name), static_cast<std::uint64_t>(space));
    }

    static Ref dot(Ref parent, std::string_view last) {
        return make(
            {}, ocaml::Dot{.parent = trust(std::move(parent)), .last = trust(Ref::of_text(last))});
    }
    static Ref member(std::string_view name) { return dot(Ref::of_text("Stdlib"), name); }

    void add_all(Space space, std::string_view names) {
        while (!names.empty()) {
            const std::string_view name = names.substr(0, names.find(' '));
            at(space, name) = {member(name)};
            names.remove_prefix(name.size() + 1);
        }
    }

    NameMap<StandardName> names_;
};

} // namespace

const StandardName* find_standard(Space space, const Ref& name) {
    // It is never freed, since its cells belong to the thread that first asks.
    static const StandardTable& table = *new StandardTable();
    return table.find(space, name);
}

} // namespace quote::macro
