#include <algorithm>
#include <ranges>
#include <span>
#include <vector>

#include "gen/ocaml_list.hpp"
#include "gen/variant/names.hpp"
#include "gen/variant/variant.hpp"

namespace quote::gen::variant {
namespace {

namespace ml = quote::ocaml;
using std::views::iota;
using std::views::transform;

auto constructors(std::span<const Name> names) {
    return names |
           transform([](const Name& name) { return ml::constructor<"$uid:c$">(name.constructor); });
}

std::vector<ml::Expr> values_of(std::span<const Name> names) {
    std::vector<ml::Expr> values;
    values.reserve(names.size());
    for (const Name& name : names) values.push_back(ml::expr<"$uid:c$">(name.constructor));
    return values;
}

ml::StrItem all_value(std::span<const ml::Expr> values) {
    return ml::str_item<"let all = $values$">(ocaml_list(values));
}

ml::StrItem to_string_function(std::span<const Name> names) {
    const auto cases =
        names | transform([](const Name& name) {
            return ml::match_case<"$uid:c$ -> $str:text$">(name.constructor, name.text);
        });
    return ml::str_item<"let to_string = function $list:cases$">(cases);
}

/// The path of one of option's constructors, which the new type may hide.
ml::Ident option_constructor(std::string_view plain, std::span<const Name> names) {
    if (std::ranges::find(names, plain, &Name::constructor) == names.end()) {
        return ml::ident<"$uid:c$">(plain);
    }
    return ml::ident<"Stdlib.Option.$uid:c$">(plain);
}

ml::StrItem of_string_opt_function(std::span<const Name> names, std::span<const ml::Expr> values,
                                   const ml::Ident& some, const ml::Ident& none) {
    const auto cases = iota(std::size_t{0}, names.size()) | transform([&](std::size_t i) {
                           return ml::match_case<"$str:text$ -> $uid:some$ $value$">(
                               names[i].text, some, values[i]);
                       });
    return ml::str_item<"let of_string_opt = function $list:cases$ | _ -> $id:none$">(cases, none);
}

ml::StrItem of_string_function(const ml::Ident& some, const ml::Ident& none) {
    return ml::str_item<R"(
        let of_string text =
          match of_string_opt text with
          | $id:some$ value -> value
          | $id:none$ -> invalid_arg ("of_string: " ^ text))">(some, none);
}

/// The compiler's time for a match is quadratic in its cases: seconds at this many, and minutes at
/// ten times as many. More are looked up in tables.
constexpr std::size_t most_cases = 5000;

ml::StrItem to_string_table(std::span<const Name> names) {
    const auto texts =
        names | transform([](const Name& name) { return ml::expr<"$str:text$">(name.text); });
    return ml::str_item<R"(
        let to_string =
          let table = Stdlib.Hashtbl.create $int:size$ in
          Stdlib.List.iter2 (Stdlib.Hashtbl.add table) all $texts$;
          Stdlib.Hashtbl.find table)">(names.size(), ocaml_list(texts));
}

ml::StrItem of_string_opt_table(std::size_t size) {
    return ml::str_item<R"(
        let of_string_opt =
          let table = Stdlib.Hashtbl.create $int:size$ in
          Stdlib.List.iter (fun value -> Stdlib.Hashtbl.add table (to_string value) value) all;
          Stdlib.Hashtbl.find_opt table)">(size);
}

} // namespace

void ocaml_implementation(const Source& input, std::string_view type, Emit emit) {
    const std::vector<Name> names = read_names(input, ml::to_uid);
    const ml::Ident some = option_constructor("Some", names);
    const ml::Ident none = option_constructor("None", names);

    emit(ml::str_item<"type $lid:t$ = $list:cs$">(type, constructors(names)));
    if (names.size() > most_cases) {
        emit(all_value(values_of(names)));
        emit(to_string_table(names));
        emit(of_string_opt_table(names.size()));
        emit(of_string_function(some, none));
        return;
    }
    const std::vector<ml::Expr> values = values_of(names);
    emit(to_string_function(names));
    emit(of_string_opt_function(names, values, some, none));
    emit(of_string_function(some, none));
    emit(all_value(values));
}

void ocaml_interface(const Source& input, std::string_view type, Emit emit) {
    const std::vector<Name> names = read_names(input, ml::to_uid);
    // The new type may hide one that the signature needs.
    const auto predefined = [&](std::string_view name, std::string_view path) {
        return type == name ? path : name;
    };
    emit(ml::sig_item<"type $lid:t$ = $list:cs$">(type, constructors(names)));
    emit(ml::sig_item<R"(
        val to_string : $lid:t$ -> $id:string$

        val of_string_opt : $id:string$ -> $lid:t$ $id:option$

        (** @raise Invalid_argument if no value has this name. *)
        val of_string : $id:string$ -> $lid:t$

        (** Every value, in the order of declaration. *)
        val all : $lid:t$ $id:list$)">("t"_h = type, "list"_h = predefined("list", "Stdlib.List.t"),
                                       "string"_h = predefined("string", "Stdlib.String.t"),
                                       "option"_h = predefined("option", "Stdlib.Option.t")));
}

} // namespace quote::gen::variant
