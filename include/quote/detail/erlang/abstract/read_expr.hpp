// From the abstract format to expressions.
#pragma once

#include "quote/detail/erlang/abstract/term.hpp"

namespace quote::erlang::detail::abstract {

inline Ref expr(const Ref& term);
inline Ref exprs(const Ref& list) { return read_each(list, expr); }

/// Nothing when `term` is no literal.
inline Ref literal(const Ref& term) {
    const TermNode node(term);
    if (node.is("atom", 1)) return node_from<Atom>(term, term_atom(node[0]));
    if (node.is("var", 1)) return node_from<Var>(term, term_atom(node[0]));
    if (node.is("integer", 1)) return node_from<Integer>(term, term_number(node[0]));
    if (node.is("float", 1)) return node_from<Float>(term, term_number(node[0]));
    if (node.is("char", 1)) return node_from<Char>(term, Ref::of_number(term_character(node[0])));
    if (node.is("string", 1)) return node_from<String>(term, term_string(node[0]));
    return {};
}

/// The operands through which a chain may go on; none for a term that is no link of one.
inline std::span<const Ref> operands_of(const TermNode& node) {
    if (node.is("op", 2) || node.is("op", 3)) return node.parts.subspan(1);
    if (node.is("match", 2) || node.is("catch", 1)) return node.parts;
    const bool is_access = node.is("map", 2) || node.is("record", 3) || node.is("record_field", 3);
    return node.parts.first(is_access ? 1 : 0);
}

/// Makes the node of a link, whose operands were read.
using Link = Ref (*)(const Ref& term, std::span<const Ref> operands);

/// Works through the links under `root` by a loop, since a chain may be any length.
inline Ref chain(const Ref& root, Link link, Ref (*operand)(const Ref&)) {
    std::vector<std::pair<const Ref*, bool>> tasks{{&root, false}};
    std::vector<Ref> done;
    while (!tasks.empty()) {
        const auto [term, has_operands] = tasks.back();
        const auto operands = operands_of(TermNode(*term));
        tasks.pop_back();
        if (operands.empty()) {
            done.push_back(operand(*term));
        } else if (!has_operands) {
            tasks.emplace_back(term, true);
            for (std::size_t i = operands.size(); i-- > 0;) tasks.emplace_back(&operands[i], false);
        } else {
            const std::size_t place = done.size() - operands.size();
            done[place] = link(*term, std::span(done).subspan(place));
            done.resize(place + 1);
        }
    }
    return std::move(done.back());
}

inline Ref conjunction(const Ref& tests) { return node_from<AllOf>(tests, exprs(tests)); }

inline Ref guard(const Ref& list) {
    return term_list(list).empty() ? Ref() : node_from<AnyOf>(list, read_each(list, conjunction));
}

inline TermNode clause_parts(const Ref& term) {
    if (!TermNode(term).is("clause", 3)) refuse_term(term, "a clause");
    return TermNode(term);
}

inline Ref case_clause(const Ref& term) {
    const TermNode node = clause_parts(term);
    return node_from<CaseClause>(term, exprs(node[0]), guard(node[1]), exprs(node[2]));
}

inline Ref handler(const Ref& term) {
    const TermNode node = clause_parts(term);
    const Ref triple = expr(term_list(node[0], 1)[0]);
    const auto parts = term_tuple(triple, 3);
    return node_from<Handler>(term, parts[0], parts[1], is_var(parts[2], "_") ? Ref() : parts[2],
                              guard(node[1]), exprs(node[2]));
}

inline Ref function_clauses(const Ref& name, const Ref& list) {
    std::vector<Ref> clauses;
    for (const Ref& term : term_list(list)) {
        const TermNode node = clause_parts(term);
        clauses.push_back(
            node_from<FunctionClause>(term, name, exprs(node[0]), guard(node[1]), exprs(node[2])));
    }
    return Ref::of_runs(clauses);
}

inline Ref fun(const Ref& term, const Ref& content) {
    const auto parts = is_any<Tuple>(content) ? fields_of<Tuple>(content).elements.elements()
                                              : std::span<const Ref>();
    const std::string_view tag = TermNode(content).tag;
    if (tag == "clauses" && parts.size() == 2) {
        return node_from<Fun>(term, function_clauses({}, parts[1]));
    }
    if (tag == "function" && parts.size() == 3) {
        return node_from<LocalFun>(term, Ref(), term_atom(parts[1]), parts[2]);
    }
    if (tag != "function" || parts.size() != 4) refuse_term(content, "a fun");
    return node_from<RemoteFun>(term, Ref(), expr(parts[1]), Ref(), expr(parts[2]), expr(parts[3]));
}

inline Ref maybe_step(const Ref& term) {
    const TermNode node(term);
    return node.is("maybe_match", 2)
               ? node_from<MaybeMatch>(term, expr(node[0]), Ref(), expr(node[1]))
               : expr(term);
}

/// Nothing when `term` holds no clauses.
inline Ref control(const Ref& term) {
    const TermNode node(term);
    const auto cases = [](const Ref& list) { return read_each(list, case_clause); };
    if (node.is("if", 1)) return node_from<If>(term, cases(node[0]));
    if (node.is("case", 2)) return node_from<Case>(term, expr(node[0]), cases(node[1]));
    if (node.is("receive", 1)) return node_from<Receive>(term, cases(node[0]));
    if (node.is("receive", 3)) {
        return node_from<Receive>(term, cases(node[0]), expr(node[1]), exprs(node[2]));
    }
    if (node.is("try", 4)) {
        return node_from<Try>(term, exprs(node[0]), cases(node[1]), read_each(node[2], handler),
                              exprs(node[3]));
    }
    if (node.is("maybe", 1)) return node_from<Maybe>(term, read_each(node[0], maybe_step));
    if (node.is("maybe", 2) && TermNode(node[1]).is("else", 1)) {
        return node_from<Maybe>(term, read_each(node[0], maybe_step), Ref(),
                                cases(TermNode(node[1])[0]));
    }
    if (node.is("fun", 1)) return fun(term, node[0]);
    if (!node.is("named_fun", 2)) return {};
    return node_from<Fun>(term,
                          function_clauses(node_from<Var>(term, term_atom(node[0])), node[1]));
}

inline Ref list(const Ref& term) {
    std::vector<Ref> elements;
    const Ref* rest = &term;
    for (; TermNode(*rest).is("cons", 2); rest = &TermNode(*rest)[1]) {
        elements.push_back(expr(TermNode(*rest)[0]));
    }
    return node_from<ListExpr>(term, Ref::of_runs(elements),
                               TermNode(*rest).is("nil", 0) ? Ref() : expr(*rest));
}

inline Ref bit_type(const Ref& term) {
    if (is_any<Atom>(term)) return node_from<BitType>(term, term_atom(term));
    return node_from<BitType>(term, term_atom(term_tuple(term, 2)[0]), term_tuple(term, 2)[1]);
}

inline Ref segment(const Ref& term) {
    const TermNode node(term);
    if (!node.is("bin_element", 3)) refuse_term(term, "a segment");
    return node_from<TypedSegment>(
        term, expr(node[0]), is_atom(node[1], "default") ? Ref() : expr(node[1]),
        is_atom(node[2], "default") ? Ref() : read_each(node[2], bit_type));
}

inline Ref field(const Ref& term) {
    const TermNode node(term);
    if (node.is("record_field", 1)) return node_from<RecordField>(term, expr(node[0]));
    if (node.is("record_field", 2)) {
        return node_from<RecordField>(term, expr(node[0]), expr(node[1]));
    }
    const bool is_exact = node.is("map_field_exact", 2);
    if (!is_exact && !node.is("map_field_assoc", 2)) refuse_term(term, "a field");
    return node_from<MapField>(term, expr(node[0]), Ref(), Ref::of_flag(is_exact), expr(node[1]));
}

inline Ref record_name(const Ref& term) {
    if (is_any<Atom>(term)) return term_atom(term);
    if (is_any<ListExpr>(term) && term_list(term).empty()) return node_from<AnyRecord>(term);
    return node_from<QualifiedName>(term, term_atom(term_tuple(term, 2)[0]), Ref(),
                                    term_atom(term_tuple(term, 2)[1]));
}

inline Ref qualifier(const Ref& term) {
    const TermNode node(term);
    if (stack_is_low()) throw Error(term.location(), too_deep);
    if (node.is("zip", 1)) return node_from<Zip>(term, read_each(node[0], qualifier));
    const bool is_strict = node.tag.ends_with("_strict");
    const std::string_view tag = node.tag.substr(0, node.tag.find("_strict"));
    if (node.parts.size() != 2 || !is_one_of(tag, "generate", "b_generate", "m_generate")) {
        return expr(term);
    }
    const Ref arrow =
        Ref::of_text(formatted("{}{}", is_strict ? "<:" : "<", tag == "b_generate" ? '=' : '-'));
    if (tag != "m_generate") {
        return node_from<Generator>(term, expr(node[0]), Ref(), arrow, expr(node[1]));
    }
    const TermNode pair(node[0]);
    if (!pair.is("map_field_exact", 2)) refuse_term(node[0], "a field");
    return node_from<MapGenerator>(term, expr(pair[0]), Ref(), expr(pair[1]), Ref(), arrow,
                                   expr(node[1]));
}

template <class Comprehension>
Ref comprehension(const Ref& term, Ref (*result)(const Ref&)) {
    const TermNode node(term);
    return node_from<Comprehension>(
        term, is_any<ListExpr>(node[0]) ? read_each(node[0], result) : result(node[0]),
        read_each(node[1], qualifier));
}

inline Ref data(const Ref& term) {
    const TermNode node(term);
    const auto fields = [&] { return read_each(node.parts.back(), field); };
    if (node.is("tuple", 1)) return node_from<Tuple>(term, exprs(node[0]));
    if (node.is("cons", 2) || node.is("nil", 0)) return list(term);
    if (node.is("bin", 1)) return node_from<Binary>(term, read_each(node[0], segment));
    if (node.is("map", 1)) return node_from<Map>(term, fields());
    if (node.is("record", 2)) return node_from<Record>(term, record_name(node[0]), fields());
    if (node.is("record_index", 2)) {
        return node_from<RecordIndex>(term, record_name(node[0]), Ref(), expr(node[1]));
    }
    if (node.is("lc", 2)) return comprehension<ListComprehension>(term, expr);
    if (node.is("bc", 2)) return comprehension<BinaryComprehension>(term, expr);
    if (node.is("mc", 2)) return comprehension<MapComprehension>(term, field);
    refuse_term(term, "an expression");
}

inline Ref expr_link(const Ref& term, std::span<const Ref> operands) {
    const TermNode node(term);
    const Ref& first = operands.front();
    if (node.is("op", 2)) return node_from<Prefix>(term, term_atom(node[0]), first);
    if (node.is("op", 3)) return node_from<Infix>(term, first, term_atom(node[0]), operands[1]);
    if (node.is("match", 2)) return node_from<Match>(term, first, operands[1]);
    if (node.is("catch", 1)) return node_from<Catch>(term, first);
    if (node.is("record_field", 3)) {
        return node_from<RecordAccess>(term, first, Ref(), record_name(node[1]), Ref(),
                                       expr(node[2]));
    }
    const Ref fields = read_each(node.parts.back(), field);
    if (node.is("map", 2)) return node_from<MapUpdate>(term, first, Ref(), fields);
    return node_from<RecordUpdate>(term, first, Ref(), record_name(node[1]), fields);
}

inline Ref expr(const Ref& term) {
    if (Ref read = literal(term)) return read;
    if (stack_is_low()) throw Error(term.location(), too_deep);
    const TermNode node(term);
    if (!operands_of(node).empty()) return chain(term, expr_link, expr);
    if (node.is("call", 2)) return node_from<Call>(term, expr(node[0]), exprs(node[1]));
    if (node.is("remote", 2)) return node_from<Remote>(term, expr(node[0]), Ref(), expr(node[1]));
    if (node.is("block", 1)) return node_from<Block>(term, exprs(node[0]));
    if (Ref read = control(term)) return read;
    return data(term);
}

} // namespace quote::erlang::detail::abstract
