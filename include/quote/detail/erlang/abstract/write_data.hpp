// Tuples, lists, binaries, maps, records and comprehensions.
#pragma once

#include "quote/detail/erlang/abstract/writer.hpp"

namespace quote::erlang::detail {

inline Piece AbstractWriter::piece(const Tuple& it, const Ref& node) {
    return node_piece("tuple", line(node), all(it.elements));
}

/// A cell has the line of the `[` before it, or else of its element.
inline Piece AbstractWriter::piece(const ListExpr& it, const Ref& node) {
    const auto offsets = it.brackets.elements();
    const Ref closing = it.elements && it.brackets ? offsets.front() : Ref();
    Piece rest = it.tail ? write(it.tail) : node_piece("nil", line(node, closing));
    std::size_t known = offsets.size();
    for (std::size_t index = it.elements.size(); index-- > 0;) {
        Piece head = write(it.elements[index]);
        while (known > 1 && offsets[known - 2].number() > index) known -= 2;
        Line at = index == 0 ? line(node) : head.lines.first;
        if (known > 1 && offsets[known - 2].number() == index) at = line(node, offsets[known - 1]);
        rest = node_piece("cons", at, std::move(head), std::move(rest));
    }
    return rest;
}

inline Piece AbstractWriter::piece(const Binary& it, const Ref& node) {
    return node_piece("bin", line(node), all(it.segments, &AbstractWriter::segment));
}

inline Piece AbstractWriter::segment(const Ref& node) {
    const auto element = [](const Piece& content, Piece size, Piece types) {
        return node_piece("bin_element", content.lines.first, content, std::move(size),
                          std::move(types));
    };
    const Piece none = atom_piece("default");
    enter(node);
    return dispatch<Sort::segment>(
        node,
        [&](const TypedSegment& it) {
            return element(write(it.value), it.size ? write(it.size) : none,
                           it.types ? all(it.types) : none);
        },
        [&](const NodeOfSort<Sort::expr> auto& it) {
            return element(this->piece(it, node), none, none);
        });
}

inline Piece AbstractWriter::piece(const BitType& it, const Ref& /*node*/) {
    if (is_any<MacroUse>(it.value)) refuse(it.value);
    return it.value ? tuple_piece(name(it.name), Piece{it.value}) : name(it.name);
}

inline Piece AbstractWriter::piece(const Map& it, const Ref& node) {
    return node_piece("map", line(node), all(it.fields));
}

inline Piece AbstractWriter::piece(const MapField& it, const Ref& node) {
    return node_piece(it.exact ? "map_field_exact" : "map_field_assoc", line(node, it.at),
                      write(it.key), write(it.value));
}

inline Piece AbstractWriter::record_name(const RecordName& word) {
    if (word.is_text()) return name(word);
    enter(word);
    return dispatch<Sort::record_name>(
        word.ref(),
        [](const QualifiedName& it) { return tuple_piece(name(it.module), name(it.name)); },
        [](const AnyRecord& /*it*/) { return list_piece(); },
        [&](const MacroUse& it) { return piece(it, word); });
}

inline Piece AbstractWriter::piece(const Record& it, const Ref& node) {
    return node_piece("record", line(node), record_name(it.name), all(it.fields));
}

inline Piece AbstractWriter::piece(const RecordIndex& it, const Ref& node) {
    return node_piece("record_index", line(node), name(it.name),
                      name_node(it.field, line(node, it.field_at)));
}

/// Without its type, which is for `declared_field` and `field_type`.
inline Piece AbstractWriter::piece(const RecordField& it, const Ref& node) {
    Piece label = name_node(it.name, line(node));
    if (!it.value) return node_piece("record_field", line(node), std::move(label));
    return node_piece("record_field", line(node), std::move(label), write(it.value));
}

inline Piece AbstractWriter::piece(const ListComprehension& it, const Ref& node) {
    return node_piece("lc", line(node), one_or_all(it.elements), all(it.qualifiers));
}

inline Piece AbstractWriter::piece(const BinaryComprehension& it, const Ref& node) {
    return node_piece("bc", line(node), write(it.element), all(it.qualifiers));
}

inline Piece AbstractWriter::piece(const MapComprehension& it, const Ref& node) {
    return node_piece("mc", line(node), one_or_all(it.fields), all(it.qualifiers));
}

inline std::string generator_tag(std::string_view prefix, const Symbol& arrow) {
    return formatted("{}generate{}", prefix, arrow.chars().starts_with("<:") ? "_strict" : "");
}

inline Piece AbstractWriter::piece(const Generator& it, const Ref& node) {
    return node_piece(generator_tag(it.arrow.chars().ends_with('=') ? "b_" : "", it.arrow),
                      line(node, it.at), write(it.pattern), write(it.source));
}

inline Piece AbstractWriter::piece(const MapGenerator& it, const Ref& node) {
    Piece pattern =
        node_piece("map_field_exact", line(node, it.field_at), write(it.key), write(it.value));
    return node_piece(generator_tag("m_", it.arrow), line(node, it.at), std::move(pattern),
                      write(it.source));
}

inline Piece AbstractWriter::piece(const Zip& it, const Ref& node) {
    const Piece generators = all(it.generators);
    return node_piece("zip", it.at ? line(node, it.at) : generators.lines.own, generators);
}

} // namespace quote::erlang::detail
