// What a node becomes once its holes are filled: lists of none or one, and runs that merge.
#pragma once

#include <vector>

#include "quote/erlang/hooks/admit.ipp"
#include "quote/erlang/validate.hpp"

namespace quote::erlang::detail {

/// A Node that lists its parts: parts of its own kind merge into it, and one part stands alone.
template <class Node>
Ref flattened(Ref node, Ref (*when_empty)()) {
    const auto parts = node.fields()[0].elements();
    if (parts.empty()) return when_empty().with_span(node.span());
    if (parts.size() == 1) return parts[0];
    if (std::none_of(parts.begin(), parts.end(), is_any<Node>)) return node;
    std::vector<Ref> runs;
    for (const Ref& part : parts) runs.push_back(is_any<Node>(part) ? part.fields()[0] : part);
    return node.with_field(0, join(language(), info_of(node).fields[0].sort, runs));
}

/// A guard has no parentheses, so `(A; B), C` becomes `A, C; B, C`.
inline Ref finish_conjunction(Ref node) {
    constexpr std::size_t most_alternatives = 10'000;
    const auto always = [] { return make_atom("true"); };
    const auto tests = node.fields()[0].elements();
    if (tests.size() == 1 || std::none_of(tests.begin(), tests.end(), is_any<AnyOf>)) {
        return flattened<AllOf>(std::move(node), always);
    }
    std::vector<Ref> alternatives(1);
    for (const Ref& test : tests) {
        const auto choices = (is_any<AnyOf>(test) ? test.fields()[0] : test).elements();
        if (choices.size() > 1 && alternatives.size() > 1 &&
            alternatives.size() * choices.size() > most_alternatives) {
            throw Error("this guard would have more than 10,000 alternatives; use orelse in it");
        }
        for (const Ref& start : std::exchange(alternatives, {})) {
            for (const Ref& choice : choices) {
                alternatives.push_back(
                    flattened<AllOf>(make<AllOf>(run_of(start, choice)), always));
            }
        }
    }
    return make_at<AnyOf>(node.span(), Ref::of_runs(alternatives));
}

inline Ref finish_list(Ref node) {
    const auto& list = fields_of<ListExpr>(node);
    if (!list.tail) return node;
    if (!list.elements) return list.tail;
    const auto* rest = node_cast<ListExpr>(list.tail);
    if (rest == nullptr) return node;
    return make_at<ListExpr>(node.span(), list.elements + rest->elements, rest->tail);
}

inline Ref finish_adjacent(Ref node) {
    const Exprs& parts = fields_of<Adjacent>(node).parts;
    std::string joined;
    bool is_known = true;
    for (const Expr& part : parts) {
        if (!is_any<String, MacroUse, Stringify, Var>(part)) refuse(Sort::string, part);
        is_known = is_known && is_any<String>(part);
        if (is_known) joined += fields_of<String>(part).value.text();
    }
    return is_known ? make_at<String>(node.span(), Ref::of_text(joined)) : std::move(node);
}

/// In an `if`, the clause `X > 0 -> a` has a guard where a case would have its pattern.
inline Ref finish_if(const Ref& node) {
    std::vector<Ref> clauses;
    for (const Ref& clause : fields_of<If>(node).clauses) {
        const auto& [pattern, guard, body] = fields_of<CaseClause>(clause);
        if (pattern && guard) throw Error("a clause of an if has a guard and no pattern");
        const Ref test = pattern ? Ref(pattern) : Ref(guard);
        clauses.push_back(clause.with_field(0, {}).with_field(1, test ? test : make_atom("true")));
    }
    return node.with_field(0, Ref::of_runs(clauses));
}

/// `when $list:tests$` with no test leaves no guard. Each clause has its guard next to last.
inline Ref finish_clause(Ref node, const Ref& pattern) {
    const std::size_t guard = node.fields().size() - 2;
    const bool is_vacant =
        pattern && is_any<AllOf>(pattern.fields()[guard]) && is_atom(node.fields()[guard], "true");
    return is_vacant ? node.with_field(guard, {}) : std::move(node);
}

template <class Comprehension>
Ref finish_comprehension(Ref node) {
    const Qualifier& qualifiers = fields_of<Comprehension>(node).qualifiers;
    return qualifiers ? std::move(node) : with(node, qualifiers, make_atom("true"));
}

inline Ref normalized(Ref node, const Ref& pattern) {
    const auto fields = node.fields();
    const auto always = [] { return make_atom("true"); };
    switch (node.kind()) {
        case kind_of<Integer>:
            return signed_number<Integer>(fields[0], Sort::expr).with_span(node.span());
        case kind_of<Float>:
            return signed_number<Float>(fields[0], Sort::expr).with_span(node.span());
        case kind_of<ListExpr>: return finish_list(std::move(node));
        case kind_of<Adjacent>: return finish_adjacent(std::move(node));
        case kind_of<TypedSegment>: return fields[1] || fields[2] ? node : fields[0];
        case kind_of<If>: return finish_if(node);
        case kind_of<CaseClause>:
        case kind_of<FunctionClause>:
        case kind_of<Handler>: return finish_clause(std::move(node), pattern);
        case kind_of<AllOf>: return finish_conjunction(std::move(node));
        case kind_of<AnyOf>:
            return flattened<AnyOf>(std::move(node), [] { return make_atom("false"); });
        case kind_of<Zip>: return flattened<Zip>(std::move(node), always);
        case kind_of<Union>:
            return flattened<Union>(std::move(node),
                                    [] { return make<NamedType>(Ref::of_text("none")); });
        case kind_of<BoundedFunType>: return fields[1] ? node : fields[0];
        case kind_of<ListComprehension>:
            return finish_comprehension<ListComprehension>(std::move(node));
        case kind_of<BinaryComprehension>:
            return finish_comprehension<BinaryComprehension>(std::move(node));
        case kind_of<MapComprehension>:
            return finish_comprehension<MapComprehension>(std::move(node));
        default: return node;
    }
}

inline Ref finish(Ref node, const Ref& pattern) {
    node = normalized(std::move(node), pattern);
    try {
        validate(node);
    } catch (const Error& error) {
        // The splice reports it at the hole, and not where the value was written.
        throw Error(error.message());
    }
    return node;
}

} // namespace quote::erlang::detail
