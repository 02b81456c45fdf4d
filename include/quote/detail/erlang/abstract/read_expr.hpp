// From the abstract format to expressions.
#pragma once

#include "quote/detail/erlang/abstract/term.hpp"

namespace quote::erlang::detail::abstract {

inline Trusted expr(const Ref& term);
inline Trusted exprs(const Ref& list) { return read_each(list, expr); }

/// Nothing when `term` is no literal.
inline Trusted literal(const Ref& term) {
    const TermNode node(term);
    if (node.is("atom", 1)) return node_from(term, Atom{.name = term_atom(node[0])});
    if (node.is("var", 1)) return node_from(term, Var{.name = term_atom(node[0])});
    if (node.is("integer", 1)) return node_from(term, Integer{.digits = term_number(node[0])});
    if (node.is("float", 1)) return node_from(term, Float{.digits = term_number(node[0])});
    if (node.is("char", 1)) {
        return node_from(term, Char{.code = trust(Ref::of_number(term_character(node[0])))});
    }
    if (node.is("string", 1)) return node_from(term, String{.value = term_string(node[0])});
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
using Link = Trusted (*)(const Ref& term, std::span<const Ref> operands);

/// Works through the links under `root` by a loop, since a chain may be any length.
inline Trusted chain(const Ref& root, Link link, TermReader operand) {
    std::vector<std::pair<const Ref*, bool>> tasks{{&root, false}};
    std::vector<Ref> done;
    while (!tasks.empty()) {
        const auto [term, has_operands] = tasks.back();
        const auto operands = operands_of(TermNode(*term));
        tasks.pop_back();
        if (operands.empty()) {
            done.push_back(operand(*term).ref);
        } else if (!has_operands) {
            tasks.emplace_back(term, true);
            for (std::size_t i = operands.size(); i-- > 0;) tasks.emplace_back(&operands[i], false);
        } else {
            const std::size_t place = done.size() - operands.size();
            done[place] = link(*term, std::span(done).subspan(place)).ref;
            done.resize(place + 1);
        }
    }
    return trust(std::move(done.back()));
}

inline Trusted conjunction(const Ref& tests) {
    return node_from(tests, AllOf{.tests = exprs(tests)});
}

inline Trusted guard(const Ref& list) {
    return term_list(list).empty()
               ? Trusted()
               : node_from(list, AnyOf{.alternatives = read_each(list, conjunction)});
}

inline TermNode clause_parts(const Ref& term) {
    if (!TermNode(term).is("clause", 3)) refuse_term(term, "a clause");
    return TermNode(term);
}

inline Trusted case_clause(const Ref& term) {
    const TermNode node = clause_parts(term);
    return node_from(
        term,
        CaseClause{.pattern = exprs(node[0]), .guard = guard(node[1]), .body = exprs(node[2])});
}

inline Trusted handler(const Ref& term) {
    const TermNode node = clause_parts(term);
    const auto [triple] = term_list<1>(node[0]);
    const Ref thrown = expr(triple).ref;
    const auto [error_class, pattern, stack] = term_tuple<3>(thrown);
    return node_from(term, Handler{.error_class = trust(error_class),
                                   .pattern = trust(pattern),
                                   .stack = is_var(stack, "_") ? Trusted() : trust(stack),
                                   .guard = guard(node[1]),
                                   .body = exprs(node[2])});
}

inline Trusted function_clauses(const Ref& name, const Ref& list) {
    std::vector<Ref> clauses;
    for (const Ref& term : term_list(list)) {
        const TermNode node = clause_parts(term);
        FunctionClause clause{.name = trust(name),
                              .parameters = exprs(node[0]),
                              .guard = guard(node[1]),
                              .body = exprs(node[2])};
        clauses.push_back(node_from(term, std::move(clause)).ref);
    }
    return trust(Ref::of_runs(clauses));
}

inline Trusted fun(const Ref& term, const Ref& content) {
    const auto parts = is_any<Tuple>(content) ? fields_of<Tuple>(content).elements.elements()
                                              : std::span<const Ref>();
    const std::string_view tag = TermNode(content).tag;
    if (tag == "clauses" && parts.size() == 2) {
        return node_from(term, Fun{.clauses = function_clauses({}, parts[1])});
    }
    if (tag == "function" && parts.size() == 3) {
        return node_from(term, LocalFun{.name = term_atom(parts[1]), .arity = trust(parts[2])});
    }
    if (tag != "function" || parts.size() != 4) refuse_term(content, "a fun");
    return node_from(
        term, RemoteFun{.module = expr(parts[1]), .name = expr(parts[2]), .arity = expr(parts[3])});
}

inline Trusted maybe_step(const Ref& term) {
    const TermNode node(term);
    return node.is("maybe_match", 2)
               ? node_from(term, MaybeMatch{.pattern = expr(node[0]), .value = expr(node[1])})
               : expr(term);
}

/// Nothing when `term` holds no clauses.
inline Trusted control(const Ref& term) {
    const TermNode node(term);
    const auto cases = [](const Ref& list) { return read_each(list, case_clause); };
    if (node.is("if", 1)) return node_from(term, If{.clauses = cases(node[0])});
    if (node.is("case", 2)) {
        return node_from(term, Case{.subject = expr(node[0]), .clauses = cases(node[1])});
    }
    if (node.is("receive", 1)) return node_from(term, Receive{.clauses = cases(node[0])});
    if (node.is("receive", 3)) {
        return node_from(
            term,
            Receive{.clauses = cases(node[0]), .timeout = expr(node[1]), .after = exprs(node[2])});
    }
    if (node.is("try", 4)) {
        return node_from(term, Try{.body = exprs(node[0]),
                                   .clauses = cases(node[1]),
                                   .handlers = read_each(node[2], handler),
                                   .after = exprs(node[3])});
    }
    if (node.is("maybe", 1)) return node_from(term, Maybe{.body = read_each(node[0], maybe_step)});
    if (node.is("maybe", 2) && TermNode(node[1]).is("else", 1)) {
        return node_from(term, Maybe{.body = read_each(node[0], maybe_step),
                                     .otherwise = cases(TermNode(node[1])[0])});
    }
    if (node.is("fun", 1)) return fun(term, node[0]);
    if (!node.is("named_fun", 2)) return {};
    const Ref name = node_from(term, Var{.name = term_atom(node[0])}).ref;
    return node_from(term, Fun{.clauses = function_clauses(name, node[1])});
}

inline Trusted list(const Ref& term) {
    std::vector<Ref> elements;
    const Ref* rest = &term;
    for (; TermNode(*rest).is("cons", 2); rest = &TermNode(*rest)[1]) {
        elements.push_back(expr(TermNode(*rest)[0]).ref);
    }
    return node_from(term,
                     ListExpr{.elements = trust(Ref::of_runs(elements)),
                              .tail = TermNode(*rest).is("nil", 0) ? Trusted() : expr(*rest)});
}

inline Trusted bit_type(const Ref& term) {
    if (is_any<Atom>(term)) return node_from(term, BitType{.name = term_atom(term)});
    const auto [name, value] = term_tuple<2>(term);
    return node_from(term, BitType{.name = term_atom(name), .value = trust(value)});
}

inline Trusted segment(const Ref& term) {
    const TermNode node(term);
    if (!node.is("bin_element", 3)) refuse_term(term, "a segment");
    return node_from(
        term, TypedSegment{
                  .value = expr(node[0]),
                  .size = is_atom(node[1], "default") ? Trusted() : expr(node[1]),
                  .types = is_atom(node[2], "default") ? Trusted() : read_each(node[2], bit_type)});
}

inline Trusted field(const Ref& term) {
    const TermNode node(term);
    if (node.is("record_field", 1)) return node_from(term, RecordField{.name = expr(node[0])});
    if (node.is("record_field", 2)) {
        return node_from(term, RecordField{.name = expr(node[0]), .value = expr(node[1])});
    }
    const bool is_exact = node.is("map_field_exact", 2);
    if (!is_exact && !node.is("map_field_assoc", 2)) refuse_term(term, "a field");
    return node_from(term,
                     MapField{.key = expr(node[0]), .exact = is_exact, .value = expr(node[1])});
}

inline Trusted record_name(const Ref& term) {
    if (is_any<Atom>(term)) return term_atom(term);
    if (is_any<ListExpr>(term) && term_list(term).empty()) return node_from(term, AnyRecord{});
    const auto [owner, name] = term_tuple<2>(term);
    return node_from(term, QualifiedName{.module = term_atom(owner), .name = term_atom(name)});
}

inline Trusted qualifier(const Ref& term) {
    const TermNode node(term);
    if (stack_is_low()) throw Error(term.location(), too_deep);
    if (node.is("zip", 1)) return node_from(term, Zip{.generators = read_each(node[0], qualifier)});
    const bool is_strict = node.tag.ends_with("_strict");
    const std::string_view tag = node.tag.substr(0, node.tag.find("_strict"));
    if (node.parts.size() != 2 || !is_one_of(tag, "generate", "b_generate", "m_generate")) {
        return expr(term);
    }
    const Ref arrow =
        Ref::of_text(formatted("{}{}", is_strict ? "<:" : "<", tag == "b_generate" ? '=' : '-'));
    if (tag != "m_generate") {
        return node_from(
            term,
            Generator{.pattern = expr(node[0]), .arrow = trust(arrow), .source = expr(node[1])});
    }
    const TermNode pair(node[0]);
    if (!pair.is("map_field_exact", 2)) refuse_term(node[0], "a field");
    return node_from(term, MapGenerator{.key = expr(pair[0]),
                                        .value = expr(pair[1]),
                                        .arrow = trust(arrow),
                                        .source = expr(node[1])});
}

/// A comprehension has a list of results only when there are several.
inline Trusted results(const Ref& term, TermReader read) {
    return is_any<ListExpr>(term) ? read_each(term, read) : read(term);
}

inline Trusted data(const Ref& term) {
    const TermNode node(term);
    const auto contents = [&] { return read_each(node.parts.back(), field); };
    const auto qualifiers = [&] { return read_each(node.parts.back(), qualifier); };
    if (node.is("tuple", 1)) return node_from(term, Tuple{.elements = exprs(node[0])});
    if (node.is("cons", 2) || node.is("nil", 0)) return list(term);
    if (node.is("bin", 1)) return node_from(term, Binary{.segments = read_each(node[0], segment)});
    if (node.is("map", 1)) return node_from(term, Map{.fields = contents()});
    if (node.is("record", 2)) {
        return node_from(term, Record{.name = record_name(node[0]), .fields = contents()});
    }
    if (node.is("record_index", 2)) {
        return node_from(term, RecordIndex{.name = record_name(node[0]), .field = expr(node[1])});
    }
    if (node.is("lc", 2)) {
        return node_from(term, ListComprehension{.elements = results(node[0], expr),
                                                 .qualifiers = qualifiers()});
    }
    if (node.is("bc", 2)) {
        return node_from(term, BinaryComprehension{.element = results(node[0], expr),
                                                   .qualifiers = qualifiers()});
    }
    if (node.is("mc", 2)) {
        return node_from(
            term, MapComprehension{.fields = results(node[0], field), .qualifiers = qualifiers()});
    }
    refuse_term(term, "an expression");
}

inline Trusted expr_link(const Ref& term, std::span<const Ref> operands) {
    const TermNode node(term);
    const Trusted first = trust(operands.front());
    if (node.is("op", 2)) {
        return node_from(term, Prefix{.symbol = term_atom(node[0]), .operand = first});
    }
    if (node.is("op", 3)) {
        return node_from(
            term,
            Infix{.left = first, .symbol = term_atom(node[0]), .right = trust(operands.back())});
    }
    if (node.is("match", 2)) {
        return node_from(term, Match{.pattern = first, .value = trust(operands.back())});
    }
    if (node.is("catch", 1)) return node_from(term, Catch{.body = first});
    if (node.is("record_field", 3)) {
        return node_from(
            term,
            RecordAccess{.record = first, .name = record_name(node[1]), .field = expr(node[2])});
    }
    const Trusted fields = read_each(node.parts.back(), field);
    if (node.is("map", 2)) return node_from(term, MapUpdate{.map = first, .fields = fields});
    return node_from(term,
                     RecordUpdate{.record = first, .name = record_name(node[1]), .fields = fields});
}

inline Trusted expr(const Ref& term) {
    if (Trusted read = literal(term); read.ref) return read;
    if (stack_is_low()) throw Error(term.location(), too_deep);
    const TermNode node(term);
    if (!operands_of(node).empty()) return chain(term, expr_link, expr);
    if (node.is("call", 2)) {
        return node_from(term, Call{.function = expr(node[0]), .arguments = exprs(node[1])});
    }
    if (node.is("remote", 2)) {
        return node_from(term, Remote{.module = expr(node[0]), .function = expr(node[1])});
    }
    if (node.is("block", 1)) return node_from(term, Block{.body = exprs(node[0])});
    if (Trusted read = control(term); read.ref) return read;
    return data(term);
}

} // namespace quote::erlang::detail::abstract
