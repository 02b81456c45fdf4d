#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

inline void Printer::write(const Annotated& it) {
    variable(it.name.chars());
    value_after(" ::", it.type);
}

inline void Printer::write(const Union& it) {
    open(Breaks::together, 0);
    for (const Type& member : it.members) {
        const bool is_first = &member == it.members.begin();
        if (!is_first) space();
        comments_before(member);
        if (!is_first) text("| ");
        print(member);
        comments_after(member);
    }
    close();
}

inline void Printer::write(const RangeType& it) {
    print(it.low);
    text("..");
    print(it.high);
}

inline void Printer::write(const NamedType& it) {
    name(it.name);
    enclosed("(", it.arguments, ")");
}

inline void Printer::write(const RemoteType& it) {
    name(it.module);
    text(":");
    name(it.name);
    enclosed("(", it.arguments, ")");
}

inline void Printer::write(const ListType& it) {
    enclosed("[", it.element, it.nonempty ? ", ...]" : "]");
}

inline void Printer::write(const TupleType& it) { enclosed("{", it.elements, "}"); }
inline void Printer::write(const MapType& it) { enclosed("#{", it.fields, "}"); }

inline void Printer::write(const MapTypeField& it) {
    print(it.key);
    value_after(it.exact ? " :=" : " =>", it.value);
}

inline void Printer::write(const RecordType& it) { record(it.name, it.fields); }

inline void Printer::write(const BinaryType& it) {
    text("<<");
    if (it.size) {
        text("_:");
        print(it.size);
    }
    if (it.unit) {
        text(it.size ? ", _:_*" : "_:_*");
        print(it.unit);
    }
    text(">>");
}

inline void Printer::write(const AnyFunType& /*it*/) { text("fun()"); }

inline void Printer::write(const FunType& it) {
    const bool is_bounded = here_.place.role == Role::bounded_signature;
    const bool is_signature = is_bounded || here_.place.role == Role::signature;
    if (!is_signature) text("fun(");
    it.any_arity ? text("(...)") : enclosed("(", it.parameters, ")");
    // A result on a line of its own stands further in than the constraints below it.
    value_after(" ->", it.result, is_bounded ? 2 * indent : indent);
    if (!is_signature) text(")");
}

inline void Printer::write(const BoundedFunType& it) {
    open(Breaks::together);
    print(it.function);
    text(" when");
    space();
    separated(it.constraints, ",");
    close();
}

} // namespace quote::erlang::detail::printing
