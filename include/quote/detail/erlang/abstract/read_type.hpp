// From the abstract format to types.
#pragma once

#include "quote/detail/erlang/abstract/read_expr.hpp"

namespace quote::erlang::detail::abstract {

inline Trusted type(const Ref& term);
inline Trusted types(const Ref& list) { return read_each(list, type); }

/// The arguments of `{type, Line, Name, Arguments}`.
inline const Ref& arguments_of(const Ref& term, std::string_view name) {
    const TermNode node(term);
    if (!node.is("type", 2) || !is_atom(node[0], name)) {
        refuse_term(term, formatted("a type of kind {}", name));
    }
    return node[1];
}

inline bool is_type(const Ref& term, std::string_view name) {
    const TermNode node(term);
    return node.tag == "type" && !node.parts.empty() && is_atom(node[0], name);
}

inline Trusted map_type_field(const Ref& term) {
    const bool is_exact = is_type(term, "map_field_exact");
    const auto [key, value] =
        term_list<2>(arguments_of(term, is_exact ? "map_field_exact" : "map_field_assoc"));
    return node_from(term, MapTypeField{.key = type(key), .exact = is_exact, .value = type(value)});
}

inline Trusted record_type_field(const Ref& term) {
    const auto [name, content] = term_list<2>(arguments_of(term, "field_type"));
    return node_from(term, RecordField{.name = expr(name), .type = type(content)});
}

inline Trusted annotated(const Ref& term, const Ref& list) {
    const auto [name, content] = term_list<2>(list);
    return node_from(term, Annotated{.name = expr(name), .type = type(content)});
}

inline Trusted constraint(const Ref& term) {
    const auto [relation, sides] = term_list<2>(arguments_of(term, "constraint"));
    return annotated(term, sides);
}

inline Trusted signature(const Ref& term) {
    if (is_type(term, "bounded_fun")) {
        const auto [function, constraints] = term_list<2>(arguments_of(term, "bounded_fun"));
        return node_from(term, BoundedFunType{.function = type(function),
                                              .constraints = read_each(constraints, constraint)});
    }
    const auto [takes, result] = term_list<2>(arguments_of(term, "fun"));
    const bool any_arity = is_type(takes, "any");
    return node_from(
        term, FunType{.any_arity = any_arity,
                      .parameters = any_arity ? Trusted() : types(arguments_of(takes, "product")),
                      .result = type(result)});
}

/// A splice would merge the unions inside it, which the abstract format keeps apart.
inline Trusted union_type(const Ref& term, const Ref& list) {
    Ref members = types(list).ref;
    const auto elements = members.elements();
    if (elements.size() < 2 || is_any<Union>(elements.back())) {
        return node_from(term, Union{.members = trust(members)});
    }
    return trust(make(term.span(), Union{.members = trust(std::move(members))}));
}

inline Trusted builtin_type(const Ref& term, const Ref& name, const Ref& arguments) {
    const std::string_view word = name.chars();
    if (is_atom(arguments, "any")) return node_from(term, NamedType{.name = trust(name)});
    const auto all = term_list(arguments);
    const auto unless_zero = [](const Ref& size) {
        const Trusted read = type(size);
        const auto* integer = node_cast<Integer>(read.ref);
        return integer != nullptr && integer->digits.chars() == "0" ? Trusted() : read;
    };
    if (word == "union") return union_type(term, arguments);
    if (word == "tuple") return node_from(term, TupleType{.elements = types(arguments)});
    if (word == "map") return node_from(term, MapType{.fields = read_each(all, map_type_field)});
    if (word == "fun") return all.empty() ? node_from(term, AnyFunType{}) : signature(term);
    if (word == "nil" && all.empty()) return node_from(term, ListType{});
    if (is_one_of(word, "list", "nonempty_list") && all.size() == 1) {
        return node_from(term, ListType{.element = type(all[0]), .nonempty = word != "list"});
    }
    if (word == "range" && all.size() == 2) {
        return node_from(term, RangeType{.low = type(all[0]), .high = type(all[1])});
    }
    if (word == "binary" && all.size() == 2) {
        return node_from(term,
                         BinaryType{.size = unless_zero(all[0]), .unit = unless_zero(all[1])});
    }
    if (word == "record" && !all.empty()) {
        return node_from(term, RecordType{.name = record_name(expr(all[0]).ref),
                                          .fields = read_each(all.subspan(1), record_type_field)});
    }
    return node_from(term, NamedType{.name = trust(name), .arguments = types(arguments)});
}

inline Trusted type_link(const Ref& term, std::span<const Ref> operands) {
    const TermNode node(term);
    if (node.tag != "op") refuse_term(term, "a type");
    if (operands.size() == 1) {
        return node_from(
            term, PrefixType{.symbol = term_atom(node[0]), .operand = trust(operands.front())});
    }
    return node_from(term, InfixType{.left = trust(operands.front()),
                                     .symbol = term_atom(node[0]),
                                     .right = trust(operands.back())});
}

inline Trusted type(const Ref& term) {
    if (stack_is_low()) throw Error(term.location(), too_deep);
    if (Trusted read = literal(term); read.ref) {
        const auto* sign = node_cast<Prefix>(read.ref);
        if (sign == nullptr) return read;
        return node_from(term, PrefixType{.symbol = sign->symbol, .operand = trust(sign->operand)});
    }
    const TermNode node(term);
    if (node.is("type", 2)) return builtin_type(term, term_atom(node[0]).ref, node[1]);
    if (node.is("user_type", 2)) {
        return node_from(term, NamedType{.name = term_atom(node[0]), .arguments = types(node[1])});
    }
    if (node.is("ann_type", 1)) return annotated(term, node[0]);
    if (node.tag == "op" && !operands_of(node).empty()) return chain(term, type_link, type);
    if (!node.is("remote_type", 1)) refuse_term(term, "a type");
    const auto [owner, name, arguments] = term_list<3>(node[0]);
    return node_from(
        term, RemoteType{.module = expr(owner), .name = expr(name), .arguments = types(arguments)});
}

} // namespace quote::erlang::detail::abstract
