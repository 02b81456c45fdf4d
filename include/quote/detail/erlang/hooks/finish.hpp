// What a node becomes once its holes are filled: lists of none or one, and runs that merge.
#pragma once

#include <vector>

#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/hooks/admit.hpp"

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
        if (is_known) joined += fields_of<String>(part).value.chars();
    }
    return is_known ? make_at<String>(node.span(), Ref::of_text(joined)) : std::move(node);
}

/// In an `if`, the clause `X > 0 -> a` has a guard where a case would have its pattern.
inline Ref as_if_clause(const Ref& clause) {
    const auto& [pattern, guard, body] = fields_of<CaseClause>(clause);
    if (pattern && guard) throw Error("a clause of an if has a guard and no pattern");
    const Ref test = pattern ? Ref(pattern) : Ref(guard);
    return clause.with_field(0, {}).with_field(1, test ? test : make_atom("true"));
}

/// Each kind of clause has its guard next to last.
inline Ref finish_clause(Ref node, const Ref& pattern) {
    if (!pattern) return node;
    const std::size_t place = node.fields().size() - 2;
    const Ref& guard = node.fields()[place];
    if (has_open_head(pattern) && fits(guard, Sort::expr)) {
        return node.with_field(0, guard).with_field(place, {});
    }
    // `when $list:tests$` with no test leaves no guard.
    const bool is_vacant = is_any<AllOf>(pattern.fields()[place]) && is_atom(guard, "true");
    return is_vacant ? node.with_field(place, {}) : std::move(node);
}

inline Ref finish_binary(Ref node, const Ref& pattern) {
    const Segment& segments = fields_of<Binary>(node).segments;
    if (!pattern || std::none_of(segments.begin(), segments.end(), is_any<Infix, Remote>)) {
        return node;
    }
    return with(node, segments, map_run(segments, [](const Ref& given) {
                    const Ref segment = as_segment(given);
                    return segment ? segment.with_comments(copy_run(given.comments())) : given;
                }));
}

inline Ref finish_open_form(const Ref& node) {
    const Ref& name = fields_of<OpenForm>(node).name;
    const Ref& parts = fields_of<OpenForm>(node).parts;
    const auto is_form = [](const Ref& part) { return fits(part, Sort::form); };
    if (!name && parts && all_are(parts, is_form)) return parts;
    const Ref clauses = quote::admit(language(), FunClause::field, parts);
    if (!name) return make_at<Function>(node.span(), clauses);
    const auto named = [&](const Ref& clause) {
        return is_any<FunctionClause>(clause) ? clause.with_field(0, name) : clause;
    };
    return make_at<Function>(node.span(), map_run(clauses, named));
}

inline Ref finish_open_field(const Ref& node) {
    const auto& [key, at, exact, value] = fields_of<OpenField>(node);
    if (!fits(key, Sort::expr) || !fits(value, Sort::expr)) return as_type_field(node);
    return make_at<MapField>(node.span(), key, at, exact, value);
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
        case kind_of<Binary>: return finish_binary(std::move(node), pattern);
        case kind_of<If>: return node.with_field(0, map_run(fields[0], as_if_clause));
        case kind_of<Atom>: return fields[0].is_text() ? node : fields[0];
        case kind_of<OpenForm>: return finish_open_form(node);
        case kind_of<OpenField>: return finish_open_field(node);
        case kind_of<OpenMacroName>:
            return erlang::is_var(fields[0].chars()) ? make_at<Var>(node.span(), fields[0])
                                                     : make_at<Atom>(node.span(), fields[0]);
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
