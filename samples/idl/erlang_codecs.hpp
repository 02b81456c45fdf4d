// An Erlang module with a type, a writer and a reader for each declaration.
#pragma once

#include <quote/erlang.hpp>
#include <vector>

#include "schema.hpp"

namespace idl {

namespace erl = quote::erlang;
using namespace quote::literals;

inline erl::Form erlang_runtime() {
    return erl::form<R"erl(
        %% A writer returns iodata. A reader returns a value and the bytes that follow it.
        write(bool, false) -> <<0>>;
        write(bool, true) -> <<1>>;
        write(i32, N) when is_integer(N), N >= -(1 bsl 31), N < 1 bsl 31 -> <<N:32>>;
        write(i64, N) when is_integer(N), N >= -(1 bsl 63), N < 1 bsl 63 -> <<N:64>>;
        write(f64, X) -> <<X/float>>;
        write(string, Text) -> [write(i32, byte_size(Text)), Text];
        write({list, Type}, Values) ->
            [write(i32, length(Values)) | [write(Type, Value) || Value <- Values]];
        write({optional, _}, none) -> <<0>>;
        write({optional, Type}, {some, Value}) -> [<<1>>, write(Type, Value)];
        write({declared, Name}, Value) -> write_declared(Name, Value).

        read(bool, <<Byte, Rest/binary>>) when Byte < 2 -> {Byte =:= 1, Rest};
        read(i32, <<N:32/signed, Rest/binary>>) -> {N, Rest};
        read(i64, <<N:64/signed, Rest/binary>>) -> {N, Rest};
        read(f64, <<X/float, Rest/binary>>) -> {X, Rest};
        read(string, <<Size:32, Text:Size/binary, Rest/binary>>) -> {Text, Rest};
        read({list, Type}, <<Count:32/signed, Rest/binary>>) when Count >= 0 ->
            read_list(Type, Count, Rest, []);
        read({optional, _}, <<0, Rest/binary>>) -> {none, Rest};
        read({optional, Type}, <<1, Bytes/binary>>) ->
            {Value, Rest} = read(Type, Bytes),
            {{some, Value}, Rest};
        read({declared, Name}, Bytes) -> read_declared(Name, Bytes);
        read(_, _) -> error(malformed).

        read_list(_, 0, Rest, Seen) -> {lists:reverse(Seen), Rest};
        read_list(Type, Count, Bytes, Seen) ->
            {Value, Rest} = read(Type, Bytes),
            read_list(Type, Count - 1, Rest, [Value | Seen]).

        encode(Name, Value) -> iolist_to_binary(write({declared, Name}, Value)).

        decode(Name, Bytes) ->
            case read({declared, Name}, Bytes) of
                {Value, <<>>} -> Value;
                _ -> error(malformed)
            end.)erl">();
}

class ErlangCodecs {
public:
    explicit ErlangCodecs(const Schema& schema) {
        constant_names_.reserve("module_info");
        for (const Declaration& declaration : schema.declarations) {
            const std::string name = erl::to_atom(declaration.name);
            if (erl::is_builtin_type(name, 0)) type_names_.reserve(name);
        }
        for (const Declaration& declaration : schema.declarations) add(declaration);
        for (const Constant& constant : schema.constants) add(constant);
    }

    erl::Form module(std::string_view name) const {
        const erl::Form dispatch = erl::form<R"(
            $list:writers$.
            $list:readers$;
            read_declared(_, _) -> error(malformed).)">(writers_, readers_);
        return erl::make_module(name, types_ + entries_, dispatch + erlang_runtime());
    }

private:
    void add(const Constant& constant) {
        const erl::Expr value = std::visit(
            [](const auto& known) {
                if constexpr (std::is_same_v<decltype(known), const std::string&>) {
                    return erl::expr<"$bin:known$">(known);
                } else {
                    return erl::expr<"$term:known$">(known);
                }
            },
            constant.value);
        const std::string& name = constant_names_(constant.name);
        entries_ += erl::form<"$atom:name$() -> $value$.">(name, value);
    }

    void add(const Declaration& declaration) {
        const std::string& t = type_names_(declaration.name);
        const erl::Type definition = declaration.kind == Declaration::Kind::structure
                                         ? add_map(t, declaration.members)
                                         : add_union(t, declaration);
        types_ += erl::form<"-type $atom:t$() :: $definition$.">(t, definition);

        entries_ += erl::form<R"(
            -spec encode_$atom:t$($atom:t$()) -> binary().
            encode_$atom:t$(Value) -> encode($atom:t$, Value).

            -spec decode_$atom:t$(binary()) -> $atom:t$().
            decode_$atom:t$(Bytes) -> decode($atom:t$, Bytes).)">(t);
    }

    /// A struct is a map whose keys are the fields' names as the schema spells them.
    erl::Type add_map(const std::string& t, const std::vector<Member>& members) {
        quote::NameSet variables(erl::to_var);
        const std::string first_bytes = variables.fresh("Bytes");
        std::string bytes = first_bytes;
        erl::TypeField types;
        erl::Field patterns;
        erl::Field values;
        erl::Exprs writes;
        erl::Exprs reads;
        for (const Member& member : members) {
            const erl::Expr key = erl::expr<"$atom:name$">(member.name);
            const erl::Expr x = erl::expr<"$var:x$">(variables(member.name));
            const erl::Expr wire = describe(member.type);
            const std::string before = std::exchange(bytes, variables.fresh("Bytes"));
            types += erl::type_field<"$atom:name$ := $type$">(member.name, type(member.type));
            patterns += erl::field<"$key$ := $x$">(key, x);
            values += erl::field<"$key$ => $x$">(key, x);
            writes += erl::expr<"write($wire$, $x$)">(wire, x);
            reads += erl::expr<"{$x$, $var:after$} = read($wire$, $var:before$)">(
                "x"_h = x, "after"_h = bytes, "wire"_h = wire, "before"_h = before);
        }
        writers_ +=
            erl::fun_clause<"write_declared($atom:t$, #{$list:patterns$}) -> [$list:writes$]">(
                t, patterns, writes);
        readers_ += erl::fun_clause<R"(
            read_declared($atom:t$, $var:first$) -> $list:reads$, {#{$list:values$}, $var:last$})">(
            "t"_h = t, "first"_h = first_bytes, "reads"_h = reads, "values"_h = values,
            "last"_h = bytes);
        return erl::type<"#{$list:types$}">(types);
    }

    /// An enum's value is an atom, and a union's is an atom paired with what it carries.
    erl::Type add_union(const std::string& t, const Declaration& declaration) {
        std::vector<erl::Type> types;
        for (const auto& [name, carried, number] : declaration.members) {
            if (declaration.kind == Declaration::Kind::enumeration) {
                types.push_back(erl::type<"$atom:a$">(name));
                writers_ += erl::fun_clause<"write_declared($atom:t$, $atom:a$) -> <<$int:n$:32>>">(
                    t, name, number);
                readers_ += erl::fun_clause<R"(
                    read_declared($atom:t$, <<$int:n$:32/signed, Rest/binary>>) ->
                        {$atom:a$, Rest})">(t, number, name);
            } else {
                types.push_back(erl::type<"{$atom:a$, $type$}">(name, type(carried)));
                writers_ += erl::fun_clause<R"(
                    write_declared($atom:t$, {$atom:a$, Value}) ->
                        [<<$int:n$:32>>, write($wire$, Value)])">(
                    "t"_h = t, "a"_h = name, "n"_h = number, "wire"_h = describe(carried));
                readers_ += erl::fun_clause<R"(
                    read_declared($atom:t$, <<$int:n$:32, Bytes/binary>>) ->
                        {Value, Rest} = read($wire$, Bytes),
                        {{$atom:a$, Value}, Rest})">("t"_h = t, "n"_h = number,
                                                     "wire"_h = describe(carried), "a"_h = name);
            }
        }
        return erl::union_of_list(types);
    }

    erl::Type type(const Type& of) {
        switch (of.kind) {
            case Type::Kind::list: return erl::type<"[$t$]">(type(of.argument.front()));
            case Type::Kind::optional:
                return erl::type<"none | {some, $t$}">(type(of.argument.front()));
            case Type::Kind::declared: return erl::type<"$atom:t$()">(type_names_(of.name));
            case Type::Kind::primitive: break;
        }
        if (of.name == "bool") return erl::type<"boolean()">();
        if (of.name == "f64") return erl::type<"float()">();
        if (of.name == "string") return erl::type<"binary()">();
        return erl::type<"integer()">();
    }

    /// How `write` and `read` are told a type.
    erl::Expr describe(const Type& of) {
        if (of.kind == Type::Kind::primitive) return erl::expr<"$atom:name$">(of.name);
        if (of.kind == Type::Kind::declared) {
            return erl::expr<"{declared, $atom:t$}">(type_names_(of.name));
        }
        return erl::expr<"{$atom:name$, $element$}">(of.name, describe(of.argument.front()));
    }

    quote::NameSet type_names_{erl::to_atom};
    quote::NameSet constant_names_{erl::to_atom};
    erl::Form types_;
    erl::Form entries_;
    erl::FunClause writers_;
    erl::FunClause readers_;
};

} // namespace idl
