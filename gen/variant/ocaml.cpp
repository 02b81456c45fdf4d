#include <algorithm>
#include <ranges>
#include <span>

#include "gen/ocaml_list.hpp"
#include "gen/variant/names.hpp"
#include "gen/variant/variant.hpp"

namespace quote::gen::variant {
namespace {

namespace ml = quote::ocaml;
using std::views::transform;

auto constructors(std::span<const Name> names) {
    return names | transform([](const Name& name) {
               return ml::constructor<"$uid:c$">("c"_h = name.constructor);
           });
}

ml::StrItem all_value(std::span<const Name> names) {
    const auto values = names | transform([](const Name& name) {
                            return ml::expr<"$uid:c$">("c"_h = name.constructor);
                        });
    return ml::str_item<"let all = $values$">("values"_h = ocaml_list(values));
}

ml::StrItem to_string_function(std::span<const Name> names) {
    const auto cases = names | transform([](const Name& name) {
                           return ml::match_case<"$uid:c$ -> $str:text$">("c"_h = name.constructor,
                                                                          "text"_h = name.text);
                       });
    return ml::str_item<"let to_string = function $list:cases$">("cases"_h = cases);
}

/// The path of one of option's constructors, which the new type may hide.
std::string_view option_constructor(std::string_view path, std::span<const Name> names) {
    const std::string_view plain = path.substr(path.rfind('.') + 1);
    return std::ranges::find(names, plain, &Name::constructor) != names.end() ? path : plain;
}

ml::StrItem of_string_opt_function(std::span<const Name> names, const ml::Expr& some,
                                   const ml::Expr& none) {
    const auto cases = names | transform([&](const Name& name) {
                           return ml::match_case<"$str:text$ -> $some$ $uid:c$">(
                               "text"_h = name.text, "some"_h = some, "c"_h = name.constructor);
                       });
    return ml::str_item<"let of_string_opt = function $list:cases$ | _ -> $none$">(
        "cases"_h = cases, "none"_h = none);
}

} // namespace

void ocaml_implementation(const Source& input, std::string_view type, Emit emit) {
    const std::vector<Name> names = read_names(input, ml::to_uid);
    const std::string_view some = option_constructor("Stdlib.Option.Some", names);
    const std::string_view none = option_constructor("Stdlib.Option.None", names);

    emit(ml::str_item<"type $lid:t$ = $list:cs$">("t"_h = type, "cs"_h = constructors(names)));
    emit(all_value(names));
    emit(to_string_function(names));
    emit(of_string_opt_function(names, ml::expr<"$id:some$">("some"_h = some),
                                ml::expr<"$id:none$">("none"_h = none)));
    emit(ml::str_item<R"(
        let of_string text =
          match of_string_opt text with
          | $id:some$ value -> value
          | $id:none$ -> invalid_arg ("of_string: " ^ text))">("some"_h = some, "none"_h = none));
}

void ocaml_interface(const Source& input, std::string_view type, Emit emit) {
    const std::vector<Name> names = read_names(input, ml::to_uid);
    // The new type may hide one that the signature needs.
    const auto predefined = [&](std::string_view name, std::string_view path) {
        return type == name ? path : name;
    };
    emit(ml::sig_item<"type $lid:t$ = $list:cs$">("t"_h = type, "cs"_h = constructors(names)));
    emit(ml::sig_item<R"(
        (** Every value, in the order of declaration. *)
        val all : $lid:t$ $id:list$

        val to_string : $lid:t$ -> $id:string$

        val of_string_opt : $id:string$ -> $lid:t$ $id:option$

        (** @raise Invalid_argument if no value has this name. *)
        val of_string : $id:string$ -> $lid:t$)">(
        "t"_h = type, "list"_h = predefined("list", "Stdlib.List.t"),
        "string"_h = predefined("string", "Stdlib.String.t"),
        "option"_h = predefined("option", "Stdlib.Option.t")));
}

} // namespace quote::gen::variant
