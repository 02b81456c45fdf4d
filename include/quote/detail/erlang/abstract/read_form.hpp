// From the abstract format to types and forms.
#pragma once

#include "quote/detail/erlang/abstract/read_expr.hpp"
#include "quote/detail/erlang/checks/checks.hpp"

namespace quote::erlang::detail::abstract {

inline Ref type(const Ref& term);
inline Ref types(const Ref& list) { return read_each(list, type); }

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

inline Ref map_type_field(const Ref& term) {
    const bool is_exact = is_type(term, "map_field_exact");
    const auto pair =
        term_list(arguments_of(term, is_exact ? "map_field_exact" : "map_field_assoc"), 2);
    return node_from<MapTypeField>(term, type(pair[0]), Ref(), Ref::of_flag(is_exact),
                                   type(pair[1]));
}

inline Ref record_type_field(const Ref& term) {
    const auto pair = term_list(arguments_of(term, "field_type"), 2);
    return node_from<RecordField>(term, expr(pair[0]), Ref(), type(pair[1]));
}

inline Ref annotated(const Ref& term, const Ref& list) {
    const auto pair = term_list(list, 2);
    return node_from<Annotated>(term, expr(pair[0]), type(pair[1]));
}

inline Ref constraint(const Ref& term) {
    return annotated(term, term_list(arguments_of(term, "constraint"), 2)[1]);
}

inline Ref signature(const Ref& term) {
    if (is_type(term, "bounded_fun")) {
        const auto pair = term_list(arguments_of(term, "bounded_fun"), 2);
        return node_from<BoundedFunType>(term, type(pair[0]), read_each(pair[1], constraint));
    }
    const auto pair = term_list(arguments_of(term, "fun"), 2);
    const bool any_arity = is_type(pair[0], "any");
    return node_from<FunType>(term, Ref::of_flag(any_arity),
                              any_arity ? Ref() : types(arguments_of(pair[0], "product")),
                              type(pair[1]));
}

/// A splice would merge the unions inside it, which the abstract format keeps apart.
inline Ref union_type(const Ref& term, const Ref& list) {
    Ref members = types(list);
    const auto elements = members.elements();
    if (elements.size() < 2 || is_any<Union>(elements.back())) {
        return node_from<Union>(term, members);
    }
    return make_at<Union>(term.span(), std::move(members));
}

inline Ref builtin_type(const Ref& term, const Ref& name, const Ref& arguments) {
    const std::string_view word = name.chars();
    if (is_atom(arguments, "any")) return node_from<NamedType>(term, name);
    const auto all = term_list(arguments);
    const auto unless_zero = [](const Ref& size) {
        Ref read = type(size);
        return is_any<Integer>(read) && fields_of<Integer>(read).digits.chars() == "0" ? Ref()
                                                                                       : read;
    };
    if (word == "union") return union_type(term, arguments);
    if (word == "tuple") return node_from<TupleType>(term, types(arguments));
    if (word == "map") return node_from<MapType>(term, read_each(all, map_type_field));
    if (word == "fun") return all.empty() ? node_from<AnyFunType>(term) : signature(term);
    if (word == "nil" && all.empty()) return node_from<ListType>(term);
    if (is_one_of(word, "list", "nonempty_list") && all.size() == 1) {
        return node_from<ListType>(term, type(all[0]), Ref::of_flag(word != "list"));
    }
    if (word == "range" && all.size() == 2) {
        return node_from<RangeType>(term, type(all[0]), type(all[1]));
    }
    if (word == "binary" && all.size() == 2) {
        return node_from<BinaryType>(term, unless_zero(all[0]), unless_zero(all[1]));
    }
    if (word == "record" && !all.empty()) {
        return node_from<RecordType>(term, Ref(), record_name(expr(all[0])),
                                     read_each(all.subspan(1), record_type_field));
    }
    return node_from<NamedType>(term, name, types(arguments));
}

inline Ref type_link(const Ref& term, std::span<const Ref> operands) {
    const TermNode node(term);
    if (node.tag != "op") refuse_term(term, "a type");
    if (operands.size() == 1) return node_from<PrefixType>(term, term_atom(node[0]), operands[0]);
    return node_from<InfixType>(term, operands[0], term_atom(node[0]), operands[1]);
}

inline Ref type(const Ref& term) {
    if (stack_is_low()) throw Error(term.location(), too_deep);
    if (Ref read = literal(term)) {
        return is_any<Prefix>(read)
                   ? node_from<PrefixType>(term, read.fields()[0], read.fields()[1])
                   : read;
    }
    const TermNode node(term);
    if (node.is("type", 2)) return builtin_type(term, term_atom(node[0]), node[1]);
    if (node.is("user_type", 2)) {
        return node_from<NamedType>(term, term_atom(node[0]), types(node[1]));
    }
    if (node.is("ann_type", 1)) return annotated(term, node[0]);
    if (node.tag == "op" && !operands_of(node).empty()) return chain(term, type_link, type);
    if (!node.is("remote_type", 1)) refuse_term(term, "a type");
    const auto parts = term_list(node[0], 3);
    return node_from<RemoteType>(term, expr(parts[0]), Ref(), expr(parts[1]), types(parts[2]));
}

inline Ref declared_field(const Ref& term) {
    if (TermNode(term).tag != "typed_record_field") return field(term);
    const auto parts = term_tuple(term, 3);
    const Ref plain = field(parts[1]);
    if (!is_any<RecordField>(plain)) refuse_term(parts[1], "a record's field");
    return node_from<RecordField>(term, plain.fields()[0], plain.fields()[1], type(parts[2]));
}

inline Ref name_and_arity(const Ref& term) {
    const auto pair = term_tuple(term, 2);
    return node_from<Infix>(term, pair[0], Ref::of_text("/"), pair[1]);
}

inline Ref variable(const Ref& term) { return node_from<Var>(term, term_atom(term)); }

/// In `-doc #{equiv => f(X)}` the call is itself in the abstract format.
inline Ref doc_field(const Ref& node) {
    const auto& [key, at, exact, value] = fields_of<MapField>(node);
    return is_atom(key, "equiv") && TermNode(value).is("call", 2) ? with(node, value, expr(value))
                                                                  : node;
}

/// The arguments that give an attribute this value.
inline Ref attribute_arguments(std::string_view name, const Ref& value) {
    const auto list_of = [](const Ref& list, Ref (*read)(const Ref&)) {
        return node_from<ListExpr>(list, read_each(list, read));
    };
    const auto is_arity = [](const Ref& term) {
        return TermNode(term).parts.empty() && !TermNode(term).tag.empty() &&
               is_any<Integer>(term_tuple(term, 2)[1]);
    };
    const bool lists_arities =
        is_any<ListExpr>(value) && !fields_of<ListExpr>(value).tail &&
        std::all_of(term_list(value).begin(), term_list(value).end(), is_arity);
    if (lists_arities && is_one_of(name, "export", "export_type", "optional_callbacks", "nifs")) {
        return list_of(value, name_and_arity);
    }
    if (name == "on_load" && is_arity(value)) return name_and_arity(value);
    if (is_one_of(name, "doc", "moduledoc") && is_any<ListExpr>(value)) {
        // The external format has a tag for only some strings, and epp takes no list here.
        return node_from<String>(value, term_string(value));
    }
    if (name == "doc" && is_any<Map>(value)) {
        return value.with_field(0, read_each(value.fields()[0].elements(), doc_field));
    }
    if (!is_any<Tuple>(value) || !is_one_of(name, "import", "import_record", "module")) {
        return value;
    }
    const auto pair = term_tuple(value, 2);
    if (name == "import_record") return run_of(pair[0], pair[1]);
    return run_of(pair[0], list_of(pair[1], name == "import" ? name_and_arity : variable));
}

inline Ref attribute(const Ref& term, const Ref& name, const Ref& value) {
    const std::string_view word = name.chars();
    if (word == "file") return {};
    if (is_directive(word)) {
        throw Error(term.location(),
                    formatted("-{} is a directive, and cannot be an attribute", word));
    }
    if (is_one_of(word, "record", "native_record")) {
        const auto pair = term_tuple(value, 2);
        return node_from<RecordDefinition>(term, Ref::of_flag(word != "record"), term_atom(pair[0]),
                                           read_each(pair[1], declared_field));
    }
    if (is_one_of(word, "type", "opaque", "nominal") && is_any<Tuple>(value)) {
        const auto parts = term_tuple(value, 3);
        return node_from<TypeDefinition>(term, name, term_atom(parts[0]), types(parts[2]),
                                         type(parts[1]));
    }
    if (!is_one_of(word, "spec", "callback")) {
        return node_from<Attribute>(term, name, attribute_arguments(word, value));
    }
    const auto pair = term_tuple(value, 2);
    const bool is_remote = !TermNode(pair[0]).parts.empty();
    const auto names = term_tuple(pair[0], is_remote ? 3 : 2);
    return node_from<Spec>(term, name, is_remote ? term_atom(names[0]) : Ref(),
                           term_atom(names[is_remote ? 1 : 0]), read_each(pair[1], signature));
}

inline Ref form(const Ref& term) {
    const TermNode node(term);
    if (node.is("attribute", 2)) return attribute(term, term_atom(node[0]), node[1]);
    if (node.is("eof", 0) || node.is("warning", 0)) return {};
    if (node.is("error", 0)) {
        throw Error(term.location(), "this entry stands for a form that did not parse");
    }
    if (!node.is("function", 3)) refuse_term(term, "a form");
    Ref function = node_from<Function>(term, function_clauses(term_atom(node[0]), node[2]));
    const std::size_t arity =
        fields_of<FunctionClause>(fields_of<Function>(function).clauses.front()).parameters.size();
    if (term_number(node[1]).chars() != formatted("{}", arity))
        refuse_term(node[1], formatted("the arity {}", arity));
    return function;
}

} // namespace quote::erlang::detail::abstract
