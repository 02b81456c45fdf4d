#pragma once

#include "quote/detail/erlang/abstract/writer.hpp"

namespace quote::erlang::detail {

/// A cell has the line of the `[` before it, or else of its element.
inline Piece AbstractWriter::list(const Ref& node) {
    const auto& [elements, tail, brackets] = fields_of<ListExpr>(node);
    const auto offsets = brackets.elements();
    const Ref closing = elements && brackets ? offsets[0] : Ref();
    Piece rest = tail ? expr(tail) : node_piece("nil", line(node, closing));
    std::size_t known = offsets.size();
    for (std::size_t index = elements.size(); index-- > 0;) {
        Piece head = expr(elements[index]);
        while (known > 1 && offsets[known - 2].number() > index) known -= 2;
        Line at = index == 0 ? line(node) : head.lines.first;
        if (known > 1 && offsets[known - 2].number() == index) at = line(node, offsets[known - 1]);
        rest = node_piece("cons", at, std::move(head), std::move(rest));
    }
    return rest;
}

inline Piece AbstractWriter::bit_type(const Ref& node) {
    const auto& own = fields_of<BitType>(node);
    if (is_any<MacroUse>(own.value)) refuse(own.value);
    return own.value ? tuple_piece(name(own.name), Piece{own.value}) : name(own.name);
}

inline Piece AbstractWriter::segment(const Ref& node) {
    const auto* typed = node_cast<TypedSegment>(node);
    const Piece content = expr(typed != nullptr ? typed->value : node);
    const bool has_size = typed != nullptr && typed->size;
    const bool has_types = typed != nullptr && typed->types;
    return node_piece(
        "bin_element", content.lines.first, content,
        has_size ? expr(typed->size) : atom_piece("default"),
        has_types ? all(typed->types, &AbstractWriter::bit_type) : atom_piece("default"));
}

inline Piece AbstractWriter::field(const Ref& node) {
    if (const auto* pair = node_cast<MapField>(node)) {
        return node_piece(pair->exact ? "map_field_exact" : "map_field_assoc", line(node, pair->at),
                          expr(pair->key), expr(pair->value));
    }
    const auto& own = fields_of<RecordField>(node);
    Piece label = name_node(own.name, line(node));
    if (!own.value) return node_piece("record_field", line(node), std::move(label));
    return node_piece("record_field", line(node), std::move(label), expr(own.value));
}

inline Piece AbstractWriter::record_name(const Ref& word) {
    require_syntax(word, version_);
    if (is_any<AnyRecord>(word)) return list_piece();
    const auto* qualified = node_cast<QualifiedName>(word);
    return qualified != nullptr ? tuple_piece(name(qualified->module), name(qualified->name))
                                : name(word);
}

inline Piece AbstractWriter::qualifier(const Ref& node) {
    enter(node);
    if (const auto* zip = node_cast<Zip>(node)) {
        const Piece generators = all(zip->generators, &AbstractWriter::qualifier);
        return node_piece("zip", zip->at ? line(node, zip->at) : generators.lines.own, generators);
    }
    const auto tag = [](std::string_view prefix, const Symbol& arrow) {
        return formatted("{}generate{}", prefix, arrow.chars().size() == 3 ? "_strict" : "");
    };
    if (const auto* plain = node_cast<Generator>(node)) {
        return node_piece(tag(plain->arrow.chars().ends_with('=') ? "b_" : "", plain->arrow),
                          line(node, plain->at), expr(plain->pattern), expr(plain->source));
    }
    const auto* pairs = node_cast<MapGenerator>(node);
    if (pairs == nullptr) return expr(node);
    return node_piece(tag("m_", pairs->arrow), line(node, pairs->at),
                      node_piece("map_field_exact", line(node, pairs->field_at), expr(pairs->key),
                                 expr(pairs->value)),
                      expr(pairs->source));
}

/// Of a MapUpdate, a RecordUpdate or a RecordAccess.
inline Piece AbstractWriter::access(const Ref& node, const Piece& base) {
    const Line at = line(node, node.fields()[1]);
    if (const auto* update = node_cast<MapUpdate>(node)) {
        return node_piece("map", at, base, all(update->fields, &AbstractWriter::field));
    }
    if (const auto* update = node_cast<RecordUpdate>(node)) {
        return node_piece("record", at, base, record_name(update->name),
                          all(update->fields, &AbstractWriter::field));
    }
    const auto& own = fields_of<RecordAccess>(node);
    Piece label = name_node(own.field, line(node, own.field_at));
    // OTP 29's walk over a form's lines leaves this one out.
    if (version_.otp >= 29) label.lines = {};
    return node_piece("record_field", at, base, record_name(own.name), label);
}

inline Piece AbstractWriter::data(const Ref& node) {
    const auto fields = node.fields();
    const auto named_fields = [&] { return all(fields.back(), &AbstractWriter::field); };
    const auto comprehension = [&](std::string_view tag, Part part) {
        const Ref& results = fields[0];
        return node_piece(tag, line(node),
                          results.is_node() ? (this->*part)(results) : all(results, part),
                          all(fields[1], &AbstractWriter::qualifier));
    };
    switch (node.kind()) {
        case kind_of<Tuple>: return node_piece("tuple", line(node), all(fields[0]));
        case kind_of<ListExpr>: return list(node);
        case kind_of<Binary>:
            return node_piece("bin", line(node), all(fields[0], &AbstractWriter::segment));
        case kind_of<Map>: return node_piece("map", line(node), named_fields());
        case kind_of<Record>:
            return node_piece("record", line(node), record_name(fields[0]), named_fields());
        case kind_of<RecordIndex>: {
            const auto& index = fields_of<RecordIndex>(node);
            return node_piece("record_index", line(node), name(index.name),
                              name_node(index.field, line(node, index.field_at)));
        }
        case kind_of<ListComprehension>: return comprehension("lc", &AbstractWriter::expr);
        case kind_of<BinaryComprehension>: return comprehension("bc", &AbstractWriter::expr);
        case kind_of<MapComprehension>: return comprehension("mc", &AbstractWriter::field);
        case kind_of<Parenthesized>: return expr(fields[0]);
        default: refuse(node);
    }
}

} // namespace quote::erlang::detail
