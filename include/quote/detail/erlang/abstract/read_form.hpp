// From the abstract format to forms.
#pragma once

#include "quote/detail/erlang/abstract/read_type.hpp"
#include "quote/detail/erlang/checks/checks.hpp"

namespace quote::erlang::detail::abstract {

inline Trusted declared_field(const Ref& term) {
    if (TermNode(term).tag != "typed_record_field") return field(term);
    const auto [tag, declared, content] = term_tuple<3>(term);
    const Ref plain = field(declared).ref;
    const auto* untyped = node_cast<RecordField>(plain);
    if (untyped == nullptr) refuse_term(declared, "a record's field");
    return node_from(
        term, RecordField{.name = untyped->name, .value = untyped->value, .type = type(content)});
}

inline Trusted name_and_arity(const Ref& term) {
    const auto [name, arity] = term_tuple<2>(term);
    return node_from(
        term,
        Infix{.left = trust(name), .symbol = trust(Ref::of_text("/")), .right = trust(arity)});
}

inline Trusted variable(const Ref& term) { return node_from(term, Var{.name = term_atom(term)}); }

/// In `-doc #{equiv => f(X)}` the call is itself in the abstract format.
inline Ref doc_field(const Ref& node) {
    const auto& it = fields_of<MapField>(node);
    if (!is_atom(it.key, "equiv") || !TermNode(it.value).is("call", 2)) return node;
    return with(node, &MapField::value, expr(it.value).ref);
}

/// The arguments that give an attribute this value.
inline Trusted attribute_arguments(std::string_view name, const Ref& value) {
    const auto list_of = [](const Ref& list, TermReader read) {
        return node_from(list, ListExpr{.elements = read_each(list, read)});
    };
    const auto is_arity = [](const Ref& term) {
        return TermNode(term).parts.empty() && !TermNode(term).tag.empty() &&
               is_any<Integer>(term_elements(term).back());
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
        return node_from(value, String{.value = term_string(value)});
    }
    if (name == "doc" && is_any<Map>(value)) {
        return trust(with(value, &Map::fields, map_run(fields_of<Map>(value).fields, doc_field)));
    }
    if (!is_any<Tuple>(value) || !is_one_of(name, "import", "import_record", "module")) {
        return trust(value);
    }
    const auto [owner, names] = term_tuple<2>(value);
    if (name == "import_record") return trust(run_of(owner, names));
    return trust(run_of(owner, list_of(names, name == "import" ? name_and_arity : variable).ref));
}

inline Trusted spec(const Ref& term, const Ref& keyword, const Ref& value) {
    const auto [function, signatures] = term_tuple<2>(value);
    Spec read{.keyword = trust(keyword), .module = {}, .name = {}, .signatures = {}};
    if (TermNode(function).parts.empty()) {
        const auto [name, arity] = term_tuple<2>(function);
        read.name = term_atom(name);
    } else {
        const auto [owner, name, arity] = term_tuple<3>(function);
        read.module = term_atom(owner);
        read.name = term_atom(name);
    }
    read.signatures = read_each(signatures, signature);
    return node_from(term, std::move(read));
}

inline Trusted attribute(const Ref& term, const Ref& name, const Ref& value) {
    const std::string_view word = name.chars();
    if (word == "file") return {};
    if (is_directive(word)) {
        throw Error(term.location(),
                    formatted("-{} is a directive, and cannot be an attribute", word));
    }
    if (is_one_of(word, "record", "native_record")) {
        const auto [record, declarations] = term_tuple<2>(value);
        return node_from(term, RecordDefinition{.native = word != "record",
                                                .name = term_atom(record),
                                                .fields = read_each(declarations, declared_field)});
    }
    if (is_one_of(word, "type", "opaque", "nominal") && is_any<Tuple>(value)) {
        const auto [defined, definition, parameters] = term_tuple<3>(value);
        return node_from(term, TypeDefinition{.keyword = trust(name),
                                              .name = term_atom(defined),
                                              .parameters = types(parameters),
                                              .type = type(definition)});
    }
    if (is_one_of(word, "spec", "callback")) return spec(term, name, value);
    return node_from(term,
                     Attribute{.name = trust(name), .arguments = attribute_arguments(word, value)});
}

inline Trusted form(const Ref& term) {
    const TermNode node(term);
    if (node.is("attribute", 2)) return attribute(term, term_atom(node[0]).ref, node[1]);
    if (node.is("eof", 0) || node.is("warning", 0)) return {};
    if (node.is("error", 0)) {
        throw Error(term.location(), "this entry stands for a form that did not parse");
    }
    if (!node.is("function", 3)) refuse_term(term, "a form");
    Trusted function =
        node_from(term, Function{.clauses = function_clauses(term_atom(node[0]).ref, node[2])});
    const std::size_t arity =
        first_clause(fields_of<Function>(function.ref).clauses)->parameters.size();
    if (term_number(node[1]).ref.chars() != formatted("{}", arity)) {
        refuse_term(node[1], formatted("the arity {}", arity));
    }
    return function;
}

} // namespace quote::erlang::detail::abstract
