// OCaml types, with a writer and a reader for each.
#pragma once

#include <quote/ocaml.hpp>
#include <vector>

#include "schema.hpp"

namespace idl {

namespace ml = quote::ocaml;
using namespace quote::literals;

inline ml::StrItem ocaml_runtime() {
    return ml::str_item<R"ml(
        (* A reader takes the bytes and a position, which it moves on. *)
        module Wire = struct
          let malformed () = failwith "malformed message"

          let take size (bytes, at) =
            if size < 0 || size > Bytes.length bytes - !at then malformed ();
            at := !at + size;
            Bytes.sub bytes (!at - size) size

          let write_bool out value = Buffer.add_uint8 out (Bool.to_int value)
          let write_i32 = Buffer.add_int32_be
          let write_i64 = Buffer.add_int64_be
          let write_f64 out value = write_i64 out (Int64.bits_of_float value)

          let write_string out value =
            write_i32 out (Int32.of_int (String.length value));
            Buffer.add_string out value

          let write_list write out values =
            write_i32 out (Int32.of_int (List.length values));
            List.iter (write out) values

          let write_optional write out value =
            write_bool out (Option.is_some value);
            Option.iter (write out) value

          let read_bool input =
            match Bytes.get_uint8 (take 1 input) 0 with 0 -> false | 1 -> true | _ -> malformed ()

          let read_i32 input = Bytes.get_int32_be (take 4 input) 0
          let read_i64 input = Bytes.get_int64_be (take 8 input) 0
          let read_f64 input = Int64.float_of_bits (read_i64 input)
          let read_string input = Bytes.to_string (take (Int32.to_int (read_i32 input)) input)

          let read_list read input =
            let rec loop count seen =
              if count = 0l then List.rev seen else loop (Int32.pred count) (read input :: seen)
            in
            let count = read_i32 input in
            if count < 0l then malformed () else loop count []

          let read_optional read input = if read_bool input then Some (read input) else None

          let encode write value =
            let out = Buffer.create 64 in
            write out value;
            Buffer.contents out

          let decode read text =
            let at = ref 0 in
            let value = read (Bytes.of_string text, at) in
            if !at = String.length text then value else malformed ()
        end)ml">();
}

class OcamlCodecs {
public:
    explicit OcamlCodecs(const Schema& schema) {
        for (const char* name :
             {"bool", "int32", "int64", "float", "string", "list", "option", "unit"}) {
            type_names_.reserve(name);
        }
        for (const Declaration& declaration : schema.declarations) type_names_(declaration.name);
        for (const Declaration& declaration : schema.declarations) add(declaration);
        for (const Constant& constant : schema.constants) add(constant);
    }

    ml::StrItem module() const {
        return ml::str_item<R"(
            (* Types may share labels and constructors, and need not be recursive. *)
            [@@@warning "-30-39-41-42"]

            type $types$;;
            $runtime$
            let rec $codecs$;;
            $entries$
            module Constants = struct $constants$ end)">(
            "types"_h = types_, "runtime"_h = ocaml_runtime(), "codecs"_h = codecs_,
            "entries"_h = entries_, "constants"_h = constants_);
    }

private:
    struct Codec {
        ml::TypeDecl type;
        /// Of `out` and `value`.
        ml::Expr write;
        /// Of `input`.
        ml::Expr read;
    };

    void add(const Constant& constant) {
        const ml::Expr value = std::visit(
            [](const auto& known) {
                using Known = std::remove_cvref_t<decltype(known)>;
                if constexpr (std::is_same_v<Known, std::int32_t>) {
                    return ml::expr<"$int32:n$">(known);
                } else if constexpr (std::is_same_v<Known, std::int64_t>) {
                    return ml::expr<"$int64:n$">(known);
                } else {
                    return ml::expr<"$term:known$">(known);
                }
            },
            constant.value);
        constants_ +=
            ml::str_item<"let $lid:name$ = $value$">(constant_names_(constant.name), value);
    }

    void add(const Declaration& declaration) {
        const std::string& t = type_names_(declaration.name);
        const Codec codec = declaration.kind == Declaration::Kind::structure
                                ? record(t, declaration.members)
                                : variant(t, declaration);
        types_ += codec.type;
        codecs_ += ml::binding<R"(
            write_$lid:t$ out (value : $lid:t$) = $writing$
            and read_$lid:t$ input : $lid:t$ = $reading$)">(t, codec.write, codec.read);
        entries_ += ml::str_item<R"(
            let encode_$lid:t$ = Wire.encode write_$lid:t$
            let decode_$lid:t$ = Wire.decode read_$lid:t$)">(t);
    }

    Codec record(const std::string& t, const std::vector<Member>& members) {
        if (members.empty()) {
            return {ml::type_decl<"$lid:t$ = unit">(t), ml::expr<"ignore (out, value)">(),
                    ml::expr<"ignore input">()};
        }
        quote::NameSet labels(ml::to_lid);
        ml::Field fields;
        ml::RecBinding values;
        std::vector<ml::Expr> writes;
        for (const Member& member : members) {
            const std::string& label = labels(member.name);
            fields += ml::field<"$lid:label$ : $type$">(label, type(member.type));
            values += ml::rec_binding<"$lid:label$ = $lid:label$'">(label);
            writes.push_back(
                ml::expr<"$write$ out value.$lid:label$">(function("write", member.type), label));
        }
        // OCaml evaluates a record's fields in no fixed order, so each is read by a `let`.
        ml::Expr read = ml::expr<"{ $values$ }">(values);
        for (auto member = members.rbegin(); member != members.rend(); ++member) {
            read = ml::expr<"let $lid:label$' = $read$ input in $rest$">(
                labels(member->name), function("read", member->type), read);
        }
        return {ml::type_decl<"$lid:t$ = { $fields$ }">(t, fields),
                ml::expr<"$seq:writes$">(writes), read};
    }

    Codec variant(const std::string& t, const Declaration& declaration) {
        quote::NameSet names(ml::to_uid);
        names.reserve("None");
        names.reserve("Some");
        ml::Constructor constructors;
        ml::MatchCase writes;
        ml::MatchCase reads;
        for (const auto& [name, carried, number] : declaration.members) {
            const std::string& c = names(name);
            if (declaration.kind == Declaration::Kind::enumeration) {
                constructors += ml::constructor<"$uid:c$">(c);
                writes += ml::match_case<"$uid:c$ -> Wire.write_i32 out $int32:n$">(c, number);
                reads += ml::match_case<"$int32:n$ -> $uid:c$">(number, c);
            } else {
                constructors += ml::constructor<"$uid:c$ of $type$">(c, type(carried));
                writes +=
                    ml::match_case<"$uid:c$ x -> Wire.write_i32 out $int32:n$; $write$ out x">(
                        c, number, function("write", carried));
                reads += ml::match_case<"$int32:n$ -> $uid:c$ ($read$ input)">(
                    number, c, function("read", carried));
            }
        }
        return {ml::type_decl<"$lid:t$ = $list:cs$">(t, constructors),
                ml::expr<"match value with $writes$">(writes),
                ml::expr<"match Wire.read_i32 input with $reads$ | _ -> Wire.malformed ()">(reads)};
    }

    ml::Type type(const Type& of) {
        switch (of.kind) {
            case Type::Kind::list: return ml::ctyp<"$t$ list">(type(of.argument.front()));
            case Type::Kind::optional: return ml::ctyp<"$t$ option">(type(of.argument.front()));
            case Type::Kind::declared: return ml::ctyp<"$lid:t$">(type_names_(of.name));
            case Type::Kind::primitive: break;
        }
        if (of.name == "i32") return ml::ctyp<"int32">();
        if (of.name == "i64") return ml::ctyp<"int64">();
        if (of.name == "f64") return ml::ctyp<"float">();
        return ml::ctyp<"$lid:t$">(of.name);
    }

    /// The writer or the reader of a type.
    ml::Expr function(std::string_view verb, const Type& of) {
        if (of.kind == Type::Kind::declared) {
            return ml::expr<"$lid:verb$_$lid:t$">(verb, type_names_(of.name));
        }
        std::vector<ml::Expr> arguments;
        for (const Type& element : of.argument) arguments.push_back(function(verb, element));
        return ml::expr<"Wire.$lid:verb$_$lid:t$ $list:arguments$">(verb, of.name, arguments);
    }

    quote::NameSet type_names_{ml::to_lid};
    quote::NameSet constant_names_{ml::to_lid};
    ml::TypeDecl types_;
    ml::Binding codecs_;
    ml::StrItem entries_;
    ml::StrItem constants_;
};

} // namespace idl
