// Tuples, lists, binaries, maps, records and comprehensions.
#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

inline void Printer::write(const Tuple& it) { enclosed("{", it.elements, "}", Packing::tuple); }
inline void Printer::write(const ListExpr& it) {
    enclosed("[", it.elements, "]", Packing::list, it.tail);
}
inline void Printer::write(const Binary& it) { enclosed("<<", it.segments, ">>", Packing::tuple); }

inline void Printer::write(const TypedSegment& it) {
    print(it.value);
    if (it.size) {
        text(":");
        print(it.size);
    }
    for (const auto& type : it.types) {
        text(&type == it.types.begin() ? "/" : "-");
        print(type);
    }
}

inline void Printer::write(const BitType& it) {
    name(it.name);
    if (!it.value) return;
    text(":");
    print(it.value);
}

inline void Printer::write(const Map& it) { enclosed("#{", it.fields, "}"); }

inline void Printer::write(const MapField& it) {
    print(it.key);
    value_after(it.exact ? " :=" : " =>", it.value);
}

inline void Printer::record(const RecordName& record_name, const Field& fields) {
    text("#");
    name(record_name);
    enclosed("{", fields, "}");
}

inline void Printer::record_field(const RecordName& record_name, const Name& field) {
    text("#");
    name(record_name);
    text(".");
    name(field);
}

inline void Printer::write(const Record& it) { record(it.name, it.fields); }
inline void Printer::write(const RecordIndex& it) { record_field(it.name, it.field); }

inline void Printer::write(const RecordField& it) {
    name(it.name);
    if (it.value) value_after(" =", it.value);
    if (it.type) value_after(" ::", it.type);
}

inline void Printer::write(const QualifiedName& it) {
    name(it.module);
    text(":");
    name(it.name);
}

inline void Printer::write(const AnyRecord& /*it*/) { text("_"); }

inline void Printer::comprehension(std::string_view opening, const Ref& results,
                                   const Qualifier& qualifiers, std::string_view closing) {
    open(Breaks::together);
    text(opening);
    cut();
    separated(results, ",");
    space(-3);
    text("|| ");
    out_.margin();
    open(Breaks::together, 0);
    separated(qualifiers, ",");
    close();
    cut(-indent);
    text(closing);
    close();
}

inline void Printer::write(const ListComprehension& it) {
    comprehension("[", it.elements, it.qualifiers, "]");
}

inline void Printer::write(const BinaryComprehension& it) {
    comprehension("<<", it.element, it.qualifiers, ">>");
}

inline void Printer::write(const MapComprehension& it) {
    comprehension("#{", it.fields, it.qualifiers, "}");
}

inline void Printer::write(const Generator& it) {
    print(it.pattern);
    text(" ");
    value_after(it.arrow.chars(), it.source);
}

inline void Printer::write(const MapGenerator& it) {
    print(it.key);
    value_after(" :=", it.value);
    text(" ");
    value_after(it.arrow.chars(), it.source);
}

inline void Printer::write(const Zip& it) {
    open(Breaks::together);
    separated(it.generators, " &&");
    close();
}

} // namespace quote::erlang::detail::printing
