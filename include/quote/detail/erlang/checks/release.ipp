// What only some releases of OTP can read.
#pragma once

#include "quote/detail/erlang/checks/nodes.ipp"

namespace quote::erlang::detail {

inline bool holds_call(const Ref& map) {
    const auto* own = node_cast<Map>(map);
    return own != nullptr &&
           std::any_of(own->fields.begin(), own->fields.end(),
                       [](const Ref& field) { return is_any<Call>(field.fields().back()); });
}

inline bool is_documentation(const Ref& value) {
    if (const auto* tuple = node_cast<Tuple>(value)) {
        const Exprs& parts = tuple->elements;
        return std::any_of(parts.begin(), parts.end(), is_open) ||
               (parts.size() == 2 && is_atom(parts[0], "file") && is_any<String>(parts[1]));
    }
    return is_any<String, Binary, Map, MacroUse, Adjacent, Parenthesized>(value) ||
           is_atom(value, "true") || is_atom(value, "false") || is_atom(value, "hidden");
}

QUOTE_API void require_syntax(const Ref& node, Version version) {
    const auto since = [&](int release, bool applies, std::string_view what) {
        if (version.otp >= release || !applies) return;
        throw Error(node.location(),
                    formatted("{} needs OTP {}, not {}", what, release, version.otp));
    };
    const auto is_strict = [](const Symbol& arrow) { return arrow.chars().size() == 3; };
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<MapComprehension>:
            since(26, true, "a map comprehension");
            since(29, is_any<MapField>(fields[0]) && fields_of<MapField>(fields[0]).exact,
                  ":= in a map comprehension");
            [[fallthrough]];
        case kind_of<ListComprehension>:
            return since(29, fields[0].elements().size() > 1, "a comprehension of several values");
        case kind_of<MapGenerator>:
            since(26, true, "a map generator");
            return since(28, is_strict(fields_of<MapGenerator>(node).arrow), "a strict generator");
        case kind_of<Generator>:
            return since(28, is_strict(fields_of<Generator>(node).arrow), "a strict generator");
        case kind_of<Zip>: return since(28, true, "a zip generator");
        case kind_of<TypeDefinition>: return since(28, fields[0].chars() == "nominal", "-nominal");
        case kind_of<RecordDefinition>: return since(29, !!fields[0], "a native record");
        case kind_of<QualifiedName>:
        case kind_of<AnyRecord>: return since(29, true, "a native record");
        case kind_of<Attribute>:
            since(27, fields[0].chars() == "doc" && holds_call(fields[1]), "a call in -doc");
            if (version.otp >= 27 && is_one_of(fields[0].chars(), "doc", "moduledoc")) {
                demand_each(fields[1], is_documentation,
                            R"(expected a string, a map, false or {file, "name.md"})");
            }
            return since(29,
                         fields[0].chars() == "import_record" && fields[1].elements().size() > 1,
                         "-import_record");
        default: return;
    }
}

} // namespace quote::erlang::detail
