#pragma once

#include "quote/detail/erlang/abstract/writer.hpp"
#include "quote/erlang/lexical.hpp"

namespace quote::erlang::detail {

inline Piece AbstractWriter::piece(const Function& it, const Ref& /*node*/) {
    Piece clauses = all(it.clauses);
    const FunctionClause& first = *first_clause(it.clauses);
    return node_piece("function", line(it.clauses.front()), name(first.name),
                      integer_piece(std::ssize(first.parameters)), std::move(clauses));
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

inline Piece AbstractWriter::attribute(const Ref& node, Piece word, Piece content) {
    return node_piece("attribute", line(node, after_dash(node)), std::move(word),
                      std::move(content));
}

/// The term that an attribute's argument stands for.
inline Ref AbstractWriter::value(const Ref& node) {
    enter(node);
    const auto values = [&](const Ref& run) {
        return map_run(run, [&](const Ref& element) { return value(element); });
    };
    if (is_any<Var>(node)) return name(node).term;
    if (const auto* arity = node_cast<Infix>(node)) {
        return make({}, Tuple{.elements = trust(run_of(value(arity->left), value(arity->right)))});
    }
    if (const auto* tuple = node_cast<Tuple>(node)) {
        return with(node, &Tuple::elements, values(tuple->elements));
    }
    if (const auto* list = node_cast<ListExpr>(node)) {
        return make({}, ListExpr{.elements = trust(values(list->elements)),
                                 .tail = trust(values(list->tail))});
    }
    if (const auto* map = node_cast<Map>(node))
        return with(node, &Map::fields, values(map->fields));
    if (const auto* field = node_cast<MapField>(node)) {
        return term_field(value(field->key), value(field->value));
    }
    if (const auto* enclosed = node_cast<Parenthesized>(node)) return value(enclosed->inner);
    // A literal is written only to refuse any macro inside it.
    const Piece written = write<Sort::expr>(node);
    return is_any<Call>(node) ? written.term : node;
}

inline Piece AbstractWriter::piece(const Attribute& it, const Ref& node) {
    if (it.name.chars() == "feature") return {};
    if (is_directive(it.name.chars())) refuse(node);
    std::vector<Piece> values;
    for (const Expr& argument : it.arguments) values.push_back({value(argument)});
    return attribute(node, name(it.name),
                     values.size() == 1 ? values.front() : container_piece<Tuple>(values));
}

inline Piece AbstractWriter::declared_field(const Ref& node) {
    Piece field = write<Sort::field>(node);
    const Type& type = fields_of<RecordField>(node).type;
    if (!type) return field;
    return tuple_piece(atom_piece("typed_record_field"), std::move(field), write(type));
}

inline Piece AbstractWriter::piece(const RecordDefinition& it, const Ref& node) {
    return attribute(node, atom_piece(it.native ? "native_record" : "record"),
                     tuple_piece(name(it.name), all(it.fields, &AbstractWriter::declared_field)));
}

inline Piece AbstractWriter::piece(const TypeDefinition& it, const Ref& node) {
    return attribute(node, name(it.keyword),
                     tuple_piece(name(it.name), write(it.type), all(it.parameters)));
}

inline Piece AbstractWriter::piece(const Spec& it, const Ref& node) {
    Piece signatures = all(it.signatures);
    const Ref& first = it.signatures.front();
    const auto* bounded = node_cast<BoundedFunType>(first);
    const auto& type = fields_of<FunType>(bounded != nullptr ? bounded->function.ref() : first);
    const Piece arity = integer_piece(std::ssize(type.parameters));
    Piece function = it.module ? tuple_piece(name(it.module), name(it.name), arity)
                               : tuple_piece(name(it.name), arity);
    return attribute(node, name(it.keyword),
                     tuple_piece(std::move(function), std::move(signatures)));
}

} // namespace quote::erlang::detail
