#pragma once

#include "quote/detail/erlang/print/expr.hpp"

namespace quote::erlang::detail {

inline void Printer::type(const Ref& node, Level level) {
    enter(node);
    if (literal(node)) return;
    if (level_of(node) >= level) return bare_type(node);
    text("(");
    bare_type(node);
    text(")");
}

/// An annotation takes all that follows it: `(A :: a) | b` needs parentheses, and `a | B :: b`
/// none.
inline void Printer::union_type(const Union& node) {
    open(Breaks::together, 0);
    for (const Type& member : node.members) {
        if (&member != node.members.begin()) space();
        comments_before(member);
        if (&member != node.members.begin()) text("| ");
        type(member, &member == &node.members.back() ? Level::loosest : above(Level::match));
        comments_after(member);
    }
    close();
}

inline void Printer::infix_type(const Ref& node) {
    const Level level = level_of(node);
    const std::size_t base = spine_.size();
    const Ref* first = &node;
    for (; level_of(*first) == level; first = &fields_of<InfixType>(*first).left.ref()) {
        spine_.push_back(first);
    }
    open(Breaks::as_needed);
    type(*first, level);
    while (spine_.size() > base) {
        const auto& link = fields_of<InfixType>(*spine_.back());
        spine_.pop_back();
        text(" ");
        text(link.symbol.chars());
        space();
        type(link.right, right_of(level));
    }
    close();
}

/// `<<_:_ * 8>>` gives a unit, so a size that starts that way needs parentheses.
inline bool looks_like_unit(const Ref& size) {
    const Ref* first = &size;
    while (is_any<InfixType, RangeType>(*first) && !is_any<Var>(first->fields()[0])) {
        const Ref& left = first->fields()[0];
        if (level_of(left) < level_of(*first)) return false;
        first = &left;
    }
    return is_any<InfixType>(*first) && fields_of<InfixType>(*first).symbol.chars() == "*";
}

inline void Printer::binary_type(const BinaryType& node) {
    text("<<");
    if (node.size) {
        text("_:");
        type(node.size, looks_like_unit(node.size) ? Level::primary : Level::comparison);
    }
    if (node.unit) {
        text(node.size ? ", _:_*" : "_:_*");
        type(node.unit, Level::comparison);
    }
    text(">>");
}

inline void Printer::function_type(const Ref& node, int by) {
    const auto& [any_arity, parameters, result] = fields_of<FunType>(node);
    enter(node);
    any_arity ? text("(...)") : enclosed("(", parameters, ")", &Printer::type_element);
    value_after(" ->", result, &Printer::type_element, by);
}

/// A result on a line of its own stands further in than the constraints below it.
inline void Printer::signature(const Ref& node) {
    const auto* bounded = node_cast<BoundedFunType>(node);
    if (bounded == nullptr) return function_type(node, indent);
    open(Breaks::together);
    function_type(bounded->function, 2 * indent);
    text(" when");
    space();
    separated(bounded->constraints, ",", &Printer::type_element);
    close();
}

inline void Printer::bare_type(const Ref& node) {
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<Annotated>:
            variable(fields_of<Annotated>(node).name.chars());
            return value_after(" ::", fields_of<Annotated>(node).type, &Printer::type_element);
        case kind_of<Union>: return union_type(fields_of<Union>(node));
        case kind_of<RangeType>:
            type(fields_of<RangeType>(node).low, Level::sum);
            text("..");
            return type(fields_of<RangeType>(node).high, Level::sum);
        case kind_of<InfixType>: return infix_type(node);
        case kind_of<PrefixType>:
            prefix(node);
            return type(fields_of<PrefixType>(node).operand, Level::prefix);
        case kind_of<RemoteType>:
            name(fields_of<RemoteType>(node).module);
            text(":");
            [[fallthrough]];
        case kind_of<NamedType>:
            name(fields[fields.size() - 2]);
            return enclosed("(", fields.back(), ")", &Printer::type_element);
        case kind_of<ListType>: {
            const auto& list = fields_of<ListType>(node);
            return enclosed("[", list.element, list.nonempty ? ", ...]" : "]",
                            &Printer::type_element);
        }
        case kind_of<TupleType>:
            return enclosed("{", fields_of<TupleType>(node).elements, "}", &Printer::type_element);
        case kind_of<MapType>:
            return enclosed("#{", fields_of<MapType>(node).fields, "}", &Printer::field);
        case kind_of<RecordType>:
            text("#");
            name(fields_of<RecordType>(node).name);
            return enclosed("{", fields_of<RecordType>(node).fields, "}", &Printer::field);
        case kind_of<BinaryType>: return binary_type(fields_of<BinaryType>(node));
        case kind_of<AnyFunType>: return text("fun()");
        case kind_of<FunType>:
            text("fun(");
            signature(node);
            return text(")");
        default: return macro_syntax(node);
    }
}

} // namespace quote::erlang::detail
