#pragma once

#include "quote/detail/erlang/abstract/writer.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

/// `{type, Line, Name, Arguments}`
inline Piece builtin_type(Line line, std::string_view name, Piece arguments) {
    return node_piece("type", line, atom_piece(name), std::move(arguments));
}

inline Piece AbstractWriter::piece(const Annotated& it, const Ref& node) {
    const Line at = line(node);
    return node_piece("ann_type", at,
                      list_piece(node_piece("var", at, name(it.name)), write(it.type)));
}

inline Piece AbstractWriter::piece(const Union& it, const Ref& /*node*/) {
    std::vector<Piece> members;
    for (const Type& member : it.members) members.push_back(write(member));
    const Line first = members.front().lines.first;
    return builtin_type(first, "union", container_piece<ListExpr>(members));
}

inline Piece AbstractWriter::piece(const RangeType& it, const Ref& /*node*/) {
    const Piece low = write(it.low);
    return builtin_type(low.lines.own, "range", list_piece(low, write(it.high)));
}

inline Piece AbstractWriter::piece(const NamedType& it, const Ref& node) {
    const std::string_view word = it.name.chars();
    if (!it.arguments && is_one_of(word, "tuple", "map")) {
        return builtin_type(line(node), word, atom_piece("any"));
    }
    return node_piece(is_builtin_type(word, it.arguments.size(), version_) ? "type" : "user_type",
                      line(node), name(it.name), all(it.arguments));
}

inline Piece AbstractWriter::piece(const RemoteType& it, const Ref& node) {
    const Line at = line(node);
    return node_piece("remote_type", at,
                      list_piece(name_node(it.module, at),
                                 name_node(it.name, line(node, it.name_at)), all(it.arguments)));
}

inline Piece AbstractWriter::piece(const ListType& it, const Ref& node) {
    if (!it.element) return builtin_type(line(node), "nil", list_piece());
    return builtin_type(line(node), it.nonempty ? "nonempty_list" : "list", all(it.element));
}

inline Piece AbstractWriter::piece(const TupleType& it, const Ref& node) {
    return builtin_type(line(node), "tuple", all(it.elements));
}

inline Piece AbstractWriter::piece(const MapType& it, const Ref& node) {
    return builtin_type(line(node), "map", all(it.fields));
}

inline Piece AbstractWriter::piece(const MapTypeField& it, const Ref& node) {
    return builtin_type(line(node, it.at), it.exact ? "map_field_exact" : "map_field_assoc",
                        list_piece(write(it.key), write(it.value)));
}

inline Piece AbstractWriter::record_type_name(const RecordType& it, const Ref& node) {
    const Line name_at = line(node, it.name_at);
    const auto* qualified = node_cast<QualifiedName>(it.name);
    if (qualified == nullptr) return name_node(it.name, name_at);
    return node_piece("tuple", line(node),
                      list_piece(name_node(qualified->module, name_at),
                                 name_node(qualified->name, line(it.name, qualified->name_at))));
}

inline Piece AbstractWriter::field_type(const Ref& node) {
    if (is_any<MacroClause>(node)) return write<Sort::field>(node);
    const auto& it = fields_of<RecordField>(node);
    return builtin_type(line(node), "field_type",
                        list_piece(name_node(it.name, line(node)), write(it.type)));
}

inline Piece AbstractWriter::piece(const RecordType& it, const Ref& node) {
    std::vector<Piece> parts{record_type_name(it, node)};
    for (const Ref& field : it.fields) parts.push_back(field_type(field));
    return builtin_type(line(node), "record", container_piece<ListExpr>(parts));
}

inline Piece AbstractWriter::piece(const BinaryType& it, const Ref& node) {
    const Line at = line(node);
    const auto or_zero = [&](const Type& part) {
        return part ? write(part) : node_piece("integer", at, integer_piece(0));
    };
    return builtin_type(at, "binary", list_piece(or_zero(it.size), or_zero(it.unit)));
}

inline Piece AbstractWriter::piece(const AnyFunType& /*it*/, const Ref& node) {
    return builtin_type(line(node), "fun", list_piece());
}

inline Piece AbstractWriter::piece(const FunType& it, const Ref& node) {
    const Line at = line(node);
    Piece takes = it.any_arity ? node_piece("type", at, atom_piece("any"))
                               : builtin_type(at, "product", all(it.parameters));
    return builtin_type(at, "fun", list_piece(std::move(takes), write(it.result)));
}

inline Piece AbstractWriter::constraint(const Ref& node) {
    const auto& it = fields_of<Annotated>(node);
    const Line at = line(node);
    return builtin_type(
        at, "constraint",
        list_piece(node_piece("atom", at, atom_piece("is_subtype")),
                   list_piece(node_piece("var", at, name(it.name)), write(it.type))));
}

inline Piece AbstractWriter::piece(const BoundedFunType& it, const Ref& node) {
    return builtin_type(
        line(node), "bounded_fun",
        list_piece(write(it.function), all(it.constraints, &AbstractWriter::constraint)));
}

} // namespace quote::erlang::detail
