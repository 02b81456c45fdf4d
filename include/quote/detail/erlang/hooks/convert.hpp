// Trees that were read as one thing, for a place that reads the same text as another. Each function
// gives nothing when its tree has no such reading.
#pragma once

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/erlang/hooks/words.hpp"

namespace quote::erlang::detail {

/// `node` with the checks of a splice, and the place and comments of `origin`.
template <class Node>
Ref reread(const Ref& origin, Node node) {
    return with_comments(make_checked(origin.span(), std::move(node)), copy_run(origin.comments()));
}

/// `f(X) -> X`
inline Ref as_function_clause(const Ref& node) {
    const auto& it = fields_of<CaseClause>(node);
    const auto* call = it.pattern.as<Call>();
    if (call == nullptr || !call->function.is<Atom>()) return {};
    return reread(node, FunctionClause{.name = trust(call->function),
                                       .parameters = call->arguments,
                                       .guard = it.guard,
                                       .body = it.body});
}

/// `X -> X`, `error:X -> X`
inline Ref as_handler(const Ref& node) {
    const auto& it = fields_of<CaseClause>(node);
    if (!it.pattern) return {};
    Handler handler{.pattern = it.pattern, .guard = it.guard, .body = it.body};
    if (const auto* classed = it.pattern.as<Remote>()) {
        handler.error_class = classed->module;
        handler.pattern = classed->function;
    }
    return reread(node, std::move(handler));
}

/// `name = 1`
inline Ref as_record_field(const Ref& node) {
    const auto& it = fields_of<Match>(node);
    if (!it.pattern.is<Atom>() && !is_var(it.pattern, "_")) return {};
    return reread(node, RecordField{.name = trust(it.pattern), .value = it.value});
}

inline Ref as_type(const Ref& node);

/// Each of `run` as a type, for a field that is yet to be checked.
inline Trusted as_types(const Ref& run) { return trust(map_run(run, as_type)); }

/// `name => [binary()]`, from a MapField or an OpenField.
template <class Pair>
Ref as_type_field(const Ref& node) {
    const auto& it = fields_of<Pair>(node);
    return reread(
        node,
        MapTypeField{.key = as_types(it.key), .exact = it.exact, .value = as_types(it.value)});
}

inline Ref as_named_type(const Ref& node) {
    const auto& it = fields_of<Call>(node);
    if (const auto* remote = it.function.as<Remote>()) {
        return reread(node, RemoteType{.module = trust(remote->module),
                                       .name = trust(remote->function),
                                       .arguments = as_types(it.arguments)});
    }
    return reread(node, NamedType{.name = trust(it.function), .arguments = as_types(it.arguments)});
}

/// `[a | b]` is a list of a union.
inline Ref as_list_type(const Ref& node) {
    const auto& it = fields_of<ListExpr>(node);
    if (!it.tail) return reread(node, ListType{.element = as_types(it.elements)});
    const Ref either = reread(node, Union{.members = as_types(run_of(it.elements, it.tail))});
    return reread(node, ListType{.element = trust(either)});
}

/// Gives `node` itself when it has no reading as a type, for its field to refuse.
inline Ref as_type(const Ref& node) {
    if (stack_is_low()) throw Error(node.location(), too_deep);
    if (is_any<Call>(node)) return as_named_type(node);
    if (const auto* it = node_cast<ListExpr>(node); it != nullptr && it->elements.size() <= 1) {
        return as_list_type(node);
    }
    if (const auto* it = node_cast<Tuple>(node)) {
        return reread(node, TupleType{.elements = as_types(it->elements)});
    }
    if (const auto* it = node_cast<Map>(node)) {
        return reread(node, MapType{.fields = trust(it->fields)});
    }
    if (const auto* it = node_cast<Record>(node)) {
        return reread(node, RecordType{.name = it->name, .fields = it->fields});
    }
    if (const auto* it = node_cast<Binary>(node); it != nullptr && !it->segments) {
        return reread(node, BinaryType{});
    }
    if (const auto* it = node_cast<Prefix>(node)) {
        return reread(node, PrefixType{.symbol = it->symbol, .operand = as_types(it->operand)});
    }
    if (const auto* it = node_cast<Infix>(node)) {
        return reread(node, InfixType{.left = as_types(it->left),
                                      .symbol = it->symbol,
                                      .right = as_types(it->right)});
    }
    if (const auto* it = node_cast<Parenthesized>(node)) {
        return reread(node, ParenthesizedType{.inner = as_types(it->inner)});
    }
    return node;
}

/// `value` as a run of `sort`.
inline Ref converted(const Ref& value, Sort sort) {
    if (is_any<CaseClause>(value)) {
        if (sort == Sort::catch_clause) return as_handler(value);
        if (sort == Sort::fun_clause || sort == Sort::form_part) return as_function_clause(value);
    }
    if (sort == Sort::fun_clause && is_any<Function>(value)) {
        return run_of(copy_run(value.comments()), fields_of<Function>(value).clauses);
    }
    if (sort == Sort::field && is_any<Match>(value)) return as_record_field(value);
    if (sort == Sort::type_field && is_any<MapField>(value)) return as_type_field<MapField>(value);
    if (sort == Sort::qualifier && is_any<AllOf>(value)) return fields_of<AllOf>(value).tests;
    if (sort == Sort::replacement && value && all_are(value, is_any<CaseClause>)) {
        return make({}, Clauses{.clauses = trust(value)});
    }
    return {};
}

} // namespace quote::erlang::detail
