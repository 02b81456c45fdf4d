#include "quote/erlang.hpp"

#include <ranges>
#include <span>

#include "gen/variant/names.hpp"
#include "gen/variant/variant.hpp"

namespace quote::gen::variant {
namespace {

namespace erl = quote::erlang;
using std::views::transform;

erl::Form type_declaration(std::string_view type, std::span<const Name> names) {
    const auto atoms =
        names | transform([](const Name& name) { return erl::type<"$atom:a$">(name.constructor); });
    return erl::form<"-type $atom:t$() :: $list:atoms$.">(type, atoms);
}

erl::Form all_function(std::string_view type, std::span<const Name> names) {
    const auto atoms =
        names | transform([](const Name& name) { return erl::expr<"$atom:a$">(name.constructor); });
    return erl::form<R"(
        -spec all() -> [$atom:t$(), ...].
        all() -> [$list:atoms$].)">(type, atoms);
}

erl::Form to_string_function(std::string_view type, std::span<const Name> names) {
    const auto clauses = names | transform([](const Name& name) {
                             return erl::fun_clause<"to_string($atom:a$) -> $str:text$">(
                                 name.constructor, name.text);
                         });
    return erl::form<R"(
        -spec to_string($atom:t$()) -> string().
        $list:clauses$.)">(type, clauses);
}

erl::Form of_string_function(std::string_view type, std::span<const Name> names) {
    const auto clauses = names | transform([](const Name& name) {
                             return erl::fun_clause<"of_string($str:text$) -> $atom:a$">(
                                 name.text, name.constructor);
                         });
    return erl::form<R"(
        -spec of_string(string() | binary()) -> $atom:t$().
        $list:clauses$;
        of_string(Text) when is_binary(Text) -> of_string(unicode:characters_to_list(Text));
        of_string(Other) -> error(badarg, [Other]).)">(type, clauses);
}

} // namespace

void erlang_module(const Source& input, std::string_view module, std::string_view type, Emit emit) {
    const std::vector<Name> names = read_names(input, erl::to_atom);
    emit(erl::form<R"(
        -module($atom:module$).
        -export([to_string/1, of_string/1, all/0]).
        -export_type([$atom:t$/0]).)">(module, type));
    emit(type_declaration(type, names));
    emit(to_string_function(type, names));
    emit(of_string_function(type, names));
    emit(all_function(type, names));
}

} // namespace quote::gen::variant
