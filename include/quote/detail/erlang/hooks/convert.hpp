// Trees that were read as one thing, for a place that reads the same text as another. Each function
// gives nothing when its tree has no such reading.
#pragma once

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/segments.hpp"

namespace quote::erlang::detail {

inline bool fits(const Ref& value, Sort sort) {
    return has_sort(value, language(), static_cast<SortId>(sort));
}

[[noreturn]] inline void refuse(Sort sort, const Ref& value) {
    refuse_sort(language(), static_cast<SortId>(sort), value);
}

/// A Node with the checks of a splice, and the place and comments of `origin`.
template <class Node, class... Fields>
Ref reread(const Ref& origin, Fields&&... given) {
    constexpr std::size_t arity = sizeof(Node) / sizeof(Ref);
    Ref fields[arity] = {Ref(std::forward<Fields>(given))...};
    return checked_node(language(), kind_of<Node>, fields, origin.span())
        .with_comments(copy_run(origin.comments()));
}

/// `f(X) -> X`
inline Ref as_function_clause(const Ref& node) {
    const auto& [pattern, guard, body] = fields_of<CaseClause>(node);
    const auto* call = node_cast<Call>(pattern);
    if (call == nullptr || !is_any<Atom>(call->function)) return {};
    return reread<FunctionClause>(node, call->function, call->arguments, guard, body);
}

/// `X -> X`, `error:X -> X`
inline Ref as_handler(const Ref& node) {
    const auto& [pattern, guard, body] = fields_of<CaseClause>(node);
    if (const auto* classed = node_cast<Remote>(pattern)) {
        return reread<Handler>(node, classed->module, classed->function, Ref(), guard, body);
    }
    return pattern ? reread<Handler>(node, Ref(), pattern, Ref(), guard, body) : Ref();
}

/// `name = 1`
inline Ref as_record_field(const Ref& node) {
    const auto& [name, value] = fields_of<Match>(node);
    return is_any<Atom>(name) || is_var(name, "_") ? reread<RecordField>(node, name, value) : Ref();
}

inline Ref as_type(const Ref& node);

/// `name => [binary()]`, from a MapField or an OpenField.
inline Ref as_type_field(const Ref& node) {
    const auto fields = node.fields();
    return reread<MapTypeField>(node, as_type(fields[0]), Ref(), fields[2], as_type(fields[3]));
}

inline Ref as_named_type(const Ref& node) {
    const auto& [function, arguments] = fields_of<Call>(node);
    const Ref types = map_run(arguments, as_type);
    const auto* remote = node_cast<Remote>(function);
    if (remote == nullptr) return reread<NamedType>(node, function, types);
    return reread<RemoteType>(node, remote->module, Ref(), remote->function, types);
}

/// Gives `node` itself when it has no reading as a type, for its field to refuse.
inline Ref as_type(const Ref& node) {
    if (stack_is_low()) throw Error(node.location(), too_deep);
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<Call>: return as_named_type(node);
        case kind_of<Tuple>: return reread<TupleType>(node, map_run(fields[0], as_type));
        case kind_of<Map>: return reread<MapType>(node, fields[0]);
        case kind_of<Record>: return reread<RecordType>(node, Ref(), fields[0], fields[1]);
        case kind_of<Binary>: return fields[0] ? node : reread<BinaryType>(node);
        case kind_of<Prefix>: return reread<PrefixType>(node, fields[0], as_type(fields[1]));
        case kind_of<Parenthesized>: return reread<ParenthesizedType>(node, as_type(fields[0]));
        case kind_of<Infix>:
            return reread<InfixType>(node, as_type(fields[0]), fields[1], as_type(fields[2]));
        case kind_of<ListExpr>: {
            const auto& list = fields_of<ListExpr>(node);
            if (list.elements.size() > 1) return node;
            const Ref members = map_run(run_of(list.elements, list.tail), as_type);
            return reread<ListType>(node, list.tail ? reread<Union>(node, members) : members);
        }
        default: return node;
    }
}

/// `value` as a run of `sort`.
inline Ref converted(const Ref& value, Sort sort) {
    switch (value.kind()) {
        case kind_of<CaseClause>:
            if (sort == Sort::catch_clause) return as_handler(value);
            return sort == Sort::fun_clause || sort == Sort::form_part ? as_function_clause(value)
                                                                       : Ref();
        case kind_of<Function>:
            if (sort != Sort::fun_clause) return {};
            return run_of(copy_run(value.comments()), fields_of<Function>(value).clauses);
        case kind_of<Match>: return sort == Sort::field ? as_record_field(value) : Ref();
        case kind_of<MapField>: return sort == Sort::type_field ? as_type_field(value) : Ref();
        case kind_of<AllOf>:
            return sort == Sort::qualifier ? Ref(fields_of<AllOf>(value).tests) : Ref();
        default: return {};
    }
}

} // namespace quote::erlang::detail
