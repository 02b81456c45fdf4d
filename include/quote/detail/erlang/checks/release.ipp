// What only some releases of OTP can read.
#pragma once

#include <algorithm>

#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/checks/demand.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/tree/cases.hpp"

namespace quote::erlang::detail {

// clang-format off
using InEveryRelease = NodeList<
    Atom, Var, Integer, Float, Char, String, Match, Infix, Prefix, Catch, Call, Remote, Block, If,
    Case, Receive, Try, Maybe, MaybeMatch, Fun, LocalFun, RemoteFun, Tuple, ListExpr, Binary,
    TypedSegment, BitType, Map, MapUpdate, MapField, Record, RecordIndex, RecordUpdate,
    RecordAccess, RecordField, BinaryComprehension, AllOf, AnyOf, CaseClause, FunctionClause,
    Handler, Annotated, Union, RangeType, InfixType, PrefixType, NamedType, RemoteType, ListType,
    TupleType, MapType, MapTypeField, RecordType, BinaryType, AnyFunType, FunType, BoundedFunType,
    Function, Spec, MacroUse, Stringify, Adjacent, Parenthesized, ParenthesizedType, Guarded,
    Clauses, Define, MacroClause, MacroForm, Verbatim, OpenForm, OpenField, OpenMacroName, OpenChain>;
// clang-format on

class ReleaseCheck {
public:
    ReleaseCheck(const Ref& node, Version version) : node_(node), version_(version) {}

    void operator()(const ListedIn<InEveryRelease> auto& /*it*/) const {}

    void operator()(const ListComprehension& it) const { results(it.elements); }

    void operator()(const MapComprehension& it) const {
        since(26, "a map comprehension");
        const auto* only = node_cast<MapField>(it.fields);
        if (only != nullptr && only->exact) since(29, ":= in a map comprehension");
        results(it.fields);
    }

    void operator()(const Generator& it) const { arrow(it.arrow); }

    void operator()(const MapGenerator& it) const {
        since(26, "a map generator");
        arrow(it.arrow);
    }

    void operator()(const Zip& /*it*/) const { since(28, "a zip generator"); }

    void operator()(const TypeDefinition& it) const {
        if (it.keyword.chars() == "nominal") since(28, "-nominal");
    }

    void operator()(const RecordDefinition& it) const {
        if (it.native) since(29, "a native record");
    }

    void operator()(const Among<QualifiedName, AnyRecord> auto& /*it*/) const {
        since(29, "a native record");
    }

    void operator()(const Attribute& it) const {
        const std::string_view name = it.name.chars();
        if (name == "doc" && holds_call(it.arguments)) since(27, "a call in -doc");
        if (version_.otp >= 27 && is_one_of(name, "doc", "moduledoc")) {
            demand_each(it.arguments, is_documentation,
                        R"(expected a string, a map, false or {file, "name.md"})");
        }
        if (name == "import_record" && it.arguments.size() > 1) since(29, "-import_record");
    }

private:
    void since(int release, std::string_view what) const {
        if (version_.otp >= release) return;
        throw Error(node_.location(),
                    formatted("{} needs OTP {}, not {}", what, release, version_.otp));
    }

    void results(const Ref& run) const {
        if (run.elements().size() > 1) since(29, "a comprehension of several values");
    }

    void arrow(const Symbol& symbol) const {
        if (is_one_of(symbol.chars(), "<:-", "<:=")) since(28, "a strict generator");
    }

    static bool holds_call(const Ref& value) {
        const auto is_call = [](const Ref& field) {
            return is_any<MapField>(field) && is_any<Call>(fields_of<MapField>(field).value);
        };
        const auto* map = node_cast<Map>(value);
        return map != nullptr && std::any_of(map->fields.begin(), map->fields.end(), is_call);
    }

    static bool is_documentation(const Ref& value) {
        if (const auto* tuple = node_cast<Tuple>(value)) {
            const Exprs& parts = tuple->elements;
            return std::any_of(parts.begin(), parts.end(), is_open) ||
                   (parts.size() == 2 && is_atom(parts.front(), "file") &&
                    is_any<String>(parts.back()));
        }
        return is_any<String, Binary, Map, MacroUse, Adjacent, Parenthesized>(value) ||
               is_atom(value, "true") || is_atom(value, "false") || is_atom(value, "hidden");
    }

    const Ref& node_;
    Version version_;
};

QUOTE_API void require_syntax(const Ref& node, Version version) {
    if (is_node_of<Sort>(node)) dispatch_node<Sort>(node, ReleaseCheck(node, version));
}

} // namespace quote::erlang::detail
