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
    enclosed("(", it.arguments, ")", Packing::call);
}

inline void Printer::write(const RemoteType& it) {
    name(it.module);
    text(":");
    name(it.name);
    enclosed("(", it.arguments, ")", Packing::call);
}

inline void Printer::write(const ListType& it) {
    enclosed("[", it.element, it.nonempty ? ", ...]" : "]");
}

inline void Printer::write(const TupleType& it) { enclosed("{", it.elements, "}", Packing::tuple); }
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

inline void Printer::parameter_types(const FunType& it) {
    it.any_arity ? text("(...)") : enclosed("(", it.parameters, ")");
}

inline void Printer::write(const FunType& it) {
    const Role role = here_.place.role;
    const bool is_signature = role == Role::bounded_signature || role == Role::signature;
    if (!is_signature) {
        open(Breaks::together);
        text("fun(");
        cut();
    }
    parameter_types(it);
    operand_after(" ->", it.result);
    if (is_signature) return;
    cut(-indent);
    text(")");
    close();
}

/// A result that has a line of its own stands between the arrow and the `when`.
inline void Printer::write(const BoundedFunType& it) {
    const Position whole = here_;
    const auto* function = node_cast<FunType>(it.function);
    const bool is_merged = function != nullptr && keeper_ == nullptr && !follows_lines_ &&
                           it.function.comments().empty() && step_into(it.function);
    open(Breaks::together);
    if (is_merged) {
        parameter_types(*function);
        between(" ->", function->result, "when");
        here_ = whole;
    } else {
        print(it.function);
        text(" when");
    }
    space();
    separated(it.constraints, ",");
    close();
}

} // namespace quote::erlang::detail::printing
