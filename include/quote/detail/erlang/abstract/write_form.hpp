// Types, and the forms that hold them.
#pragma once

#include "quote/detail/erlang/abstract/writer.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

/// `{type, Line, Name, Arguments}`
inline Piece builtin_type(Line line, std::string_view name, Piece arguments) {
    return node_piece("type", line, atom_piece(name), std::move(arguments));
}

inline Piece AbstractWriter::named_type(const Ref& node) {
    const auto& own = fields_of<NamedType>(node);
    const std::string_view word = own.name.chars();
    if (!own.arguments && is_one_of(word, "tuple", "map")) {
        return builtin_type(line(node), word, atom_piece("any"));
    }
    return node_piece(is_builtin_type(word, own.arguments.size(), version_) ? "type" : "user_type",
                      line(node), name(own.name), all(own.arguments, &AbstractWriter::type));
}

inline Piece AbstractWriter::type_field(const Ref& node) {
    if (const auto* pair = node_cast<MapTypeField>(node)) {
        return builtin_type(line(node, pair->at),
                            pair->exact ? "map_field_exact" : "map_field_assoc",
                            list_piece(type(pair->key), type(pair->value)));
    }
    const auto& own = fields_of<RecordField>(node);
    return builtin_type(line(node), "field_type",
                        list_piece(name_node(own.name, line(node)), type(own.type)));
}

inline Piece AbstractWriter::constraint(const Ref& node) {
    const auto& own = fields_of<Annotated>(node);
    const Line at = line(node);
    return builtin_type(
        at, "constraint",
        list_piece(node_piece("atom", at, atom_piece("is_subtype")),
                   list_piece(node_piece("var", at, name(own.name)), type(own.type))));
}

inline Piece AbstractWriter::signature(const Ref& node) {
    const Line at = line(node);
    if (const auto* bounded = node_cast<BoundedFunType>(node)) {
        return builtin_type(at, "bounded_fun",
                            list_piece(signature(bounded->function),
                                       all(bounded->constraints, &AbstractWriter::constraint)));
    }
    const auto& [any_arity, parameters, result] = fields_of<FunType>(node);
    Piece takes = any_arity ? node_piece("type", at, atom_piece("any"))
                            : builtin_type(at, "product", all(parameters, &AbstractWriter::type));
    return builtin_type(at, "fun", list_piece(std::move(takes), type(result)));
}

inline Piece AbstractWriter::type(const Ref& node) {
    if (Piece piece = literal(node); piece.term) return piece;
    enter(node);
    const Line at = line(node);
    const auto fields = node.fields();
    const auto types = [&](const Ref& run) { return all(run, &AbstractWriter::type); };
    switch (node.kind()) {
        case kind_of<Annotated>:
            return node_piece("ann_type", at,
                              list_piece(node_piece("var", at, name(fields[0])), type(fields[1])));
        case kind_of<Union>: {
            std::vector<Piece> members;
            for (const Ref& member : fields[0].elements()) members.push_back(type(member));
            const Line first = members[0].lines.first;
            return builtin_type(first, "union", container_piece<ListExpr>(members));
        }
        case kind_of<RangeType>: {
            const Piece low = type(fields_of<RangeType>(node).low);
            return builtin_type(low.lines.own, "range",
                                list_piece(low, type(fields_of<RangeType>(node).high)));
        }
        case kind_of<InfixType>:
        case kind_of<PrefixType>: return chain(node, &AbstractWriter::type);
        case kind_of<NamedType>: return named_type(node);
        case kind_of<RemoteType>: {
            const auto& remote = fields_of<RemoteType>(node);
            return node_piece("remote_type", at,
                              list_piece(name_node(remote.module, at),
                                         name_node(remote.name, line(node, remote.name_at)),
                                         types(remote.arguments)));
        }
        case kind_of<ListType>: {
            const auto& [element, nonempty] = fields_of<ListType>(node);
            if (!element) return builtin_type(at, "nil", list_piece());
            return builtin_type(at, nonempty ? "nonempty_list" : "list", types(element));
        }
        case kind_of<TupleType>: return builtin_type(at, "tuple", types(fields[0]));
        case kind_of<MapType>:
            return builtin_type(at, "map", all(fields[0], &AbstractWriter::type_field));
        case kind_of<RecordType>: {
            const auto& record = fields_of<RecordType>(node);
            const auto* qualified = node_cast<QualifiedName>(record.name);
            const Line name_at = line(node, record.name_at);
            std::vector<Piece> parts{
                qualified == nullptr
                    ? name_node(record.name, name_at)
                    : node_piece("tuple", at,
                                 list_piece(name_node(qualified->module, name_at),
                                            name_node(qualified->name,
                                                      line(record.name, qualified->name_at))))};
            for (const Ref& own : record.fields) parts.push_back(type_field(own));
            return builtin_type(at, "record", container_piece<ListExpr>(parts));
        }
        case kind_of<BinaryType>: {
            const auto or_zero = [&](const Ref& part) {
                return part ? type(part) : node_piece("integer", at, integer_piece(0));
            };
            return builtin_type(at, "binary", list_piece(or_zero(fields[0]), or_zero(fields[1])));
        }
        case kind_of<AnyFunType>: return builtin_type(at, "fun", list_piece());
        case kind_of<FunType>: return signature(node);
        case kind_of<ParenthesizedType>: return type(fields[0]);
        default: refuse(node);
    }
}

inline Piece AbstractWriter::declared_field(const Ref& node) {
    const Ref& declared = fields_of<RecordField>(node).type;
    return declared ? tuple_piece(atom_piece("typed_record_field"), field(node), type(declared))
                    : field(node);
}

/// The term that an attribute's argument stands for.
inline Piece AbstractWriter::value(const Ref& node) {
    enter(node);
    const auto fields = node.fields();
    const auto values = [&](const Ref& run) {
        return all(run, &AbstractWriter::value).term.fields()[0];
    };
    switch (node.kind()) {
        case kind_of<Var>: return name(node);
        case kind_of<Infix>:
            return tuple_piece(value(fields_of<Infix>(node).left),
                               value(fields_of<Infix>(node).right));
        case kind_of<Call>: return expr(node);
        case kind_of<Tuple>:
        case kind_of<Map>: return {node.with_field(0, values(fields[0]))};
        case kind_of<ListExpr>: return {make<ListExpr>(values(fields[0]), values(fields[1]))};
        case kind_of<MapField>:
            return {make<MapField>(values(fields[0]), Ref(), Ref(), values(fields.back()))};
        case kind_of<Parenthesized>: return value(fields[0]);
        default:
            // This refuses any macro inside it.
            expr(node);
            return {node};
    }
}

/// An attribute has the line of its name, which need not be that of its dash.
inline Ref after_dash(const Ref& form) {
    const Location where = form.location();
    if (!where || !where.text().starts_with('-')) return {};
    const std::string_view text = where.source.text();
    std::size_t at = where.begin + 1;
    while (byte_at(text, at = lexical::skip_while(text, at, lexical::is_space)) == '%') {
        at = lexical::line_end(text, at);
    }
    return Ref::of_number(static_cast<std::uint32_t>(at));
}

inline Piece AbstractWriter::attribute(const Ref& node) {
    const auto& own = fields_of<Attribute>(node);
    if (own.name.chars() == "feature") return {};
    if (is_directive(own.name.chars())) refuse(node);
    const Exprs& arguments = own.arguments;
    return node_piece("attribute", line(node, after_dash(node)), name(own.name),
                      arguments.size() == 1
                          ? value(arguments)
                          : tuple_piece(value(arguments[0]), value(arguments[1])));
}

inline Piece AbstractWriter::form(const Ref& node) {
    enter(node);
    const auto as_attribute = [&](std::string_view word, Piece content) {
        return node_piece("attribute", line(node, after_dash(node)), atom_piece(word),
                          std::move(content));
    };
    if (const auto* function = node_cast<Function>(node)) {
        Piece clauses = all(function->clauses, &AbstractWriter::clause);
        const FunctionClause& first = *first_clause(function->clauses);
        return node_piece("function", line(function->clauses.front()), name(first.name),
                          integer_piece(std::ssize(first.parameters)), std::move(clauses));
    }
    if (const auto* record = node_cast<RecordDefinition>(node)) {
        return as_attribute(
            record->native ? "native_record" : "record",
            tuple_piece(name(record->name), all(record->fields, &AbstractWriter::declared_field)));
    }
    if (const auto* definition = node_cast<TypeDefinition>(node)) {
        return as_attribute(definition->keyword.chars(),
                            tuple_piece(name(definition->name), type(definition->type),
                                        all(definition->parameters)));
    }
    if (const auto* spec = node_cast<Spec>(node)) {
        const Ref& first = spec->signatures.front();
        const Piece arity = integer_piece(std::ssize(
            fields_of<FunType>(is_any<FunType>(first) ? first : first.fields()[0]).parameters));
        return as_attribute(
            spec->keyword.chars(),
            tuple_piece(spec->module ? tuple_piece(name(spec->module), name(spec->name), arity)
                                     : tuple_piece(name(spec->name), arity),
                        all(spec->signatures, &AbstractWriter::signature)));
    }
    if (!is_any<Attribute>(node)) refuse(node);
    return attribute(node);
}

} // namespace quote::erlang::detail
