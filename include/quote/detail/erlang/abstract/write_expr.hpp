// Literals, calls, funs, clauses and the expressions that hold them.
#pragma once

#include "quote/detail/erlang/abstract/writer.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"

namespace quote::erlang::detail {

template <Among<Integer, Float> Number>
Piece canonical_piece(const Number& it, const Ref& node) {
    return {with(node, &Number::digits, Ref::of_text(canonical_number(it.digits.chars())))};
}

inline Piece AbstractWriter::piece(const Atom& /*it*/, const Ref& node) {
    return node_piece("atom", line(node), Piece{node});
}

inline Piece AbstractWriter::piece(const Var& it, const Ref& node) {
    return node_piece("var", line(node), name(it.name));
}

inline Piece AbstractWriter::piece(const Integer& it, const Ref& node) {
    return node_piece("integer", line(node), canonical_piece(it, node));
}

inline Piece AbstractWriter::piece(const Float& it, const Ref& node) {
    return node_piece("float", line(node), canonical_piece(it, node));
}

inline Piece AbstractWriter::piece(const Char& it, const Ref& node) {
    return node_piece("char", line(node), integer_piece(it.code.number()));
}

inline Piece AbstractWriter::piece(const String& /*it*/, const Ref& node) {
    return node_piece("string", line(node), Piece{node});
}

inline Piece AbstractWriter::piece(const Call& it, const Ref& node) {
    const Piece function = write(it.function);
    return node_piece("call", borrowed(node, function.lines.first), function, all(it.arguments));
}

inline Piece AbstractWriter::piece(const Remote& it, const Ref& node) {
    return node_piece("remote", line(node, it.at), write(it.module), write(it.function));
}

inline Piece AbstractWriter::piece(const Block& it, const Ref& node) {
    return node_piece("block", line(node), all(it.body));
}

inline Piece AbstractWriter::piece(const If& it, const Ref& node) {
    return node_piece("if", line(node), all(it.clauses));
}

inline Piece AbstractWriter::piece(const Case& it, const Ref& node) {
    return node_piece("case", line(node), write(it.subject), all(it.clauses));
}

inline Piece AbstractWriter::piece(const Receive& it, const Ref& node) {
    if (!it.timeout) return node_piece("receive", line(node), all(it.clauses));
    return node_piece("receive", line(node), all(it.clauses), write(it.timeout), all(it.after));
}

inline Piece AbstractWriter::piece(const Try& it, const Ref& node) {
    return node_piece("try", line(node), all(it.body), all(it.clauses), all(it.handlers),
                      all(it.after));
}

inline Piece AbstractWriter::piece(const Maybe& it, const Ref& node) {
    if (!it.otherwise) return node_piece("maybe", line(node), all(it.body));
    return node_piece("maybe", line(node), all(it.body),
                      node_piece("else", line(node, it.at), all(it.otherwise)));
}

inline Piece AbstractWriter::piece(const MaybeMatch& it, const Ref& node) {
    return node_piece("maybe_match", line(node, it.at), write(it.pattern), write(it.value));
}

inline Piece AbstractWriter::piece(const Fun& it, const Ref& node) {
    Piece clauses = all(it.clauses);
    const Ref& own_name = first_clause(it.clauses)->name;
    if (own_name) return node_piece("named_fun", line(node), name(own_name), std::move(clauses));
    return node_piece("fun", line(node), tuple_piece(atom_piece("clauses"), std::move(clauses)));
}

inline Piece AbstractWriter::piece(const LocalFun& it, const Ref& node) {
    if (!is_any<Integer>(it.arity)) refuse(it.arity);
    return node_piece("fun", line(node),
                      tuple_piece(atom_piece("function"), name(it.name), Piece{it.arity}));
}

inline Piece AbstractWriter::piece(const RemoteFun& it, const Ref& node) {
    return node_piece(
        "fun", line(node),
        tuple_piece(atom_piece("function"), name_node(it.module, line(node, it.module_at)),
                    name_node(it.name, line(node, it.name_at)), write(it.arity)));
}

inline const Ref& tests_of(const Ref& conjunction) {
    const auto* several = node_cast<AllOf>(conjunction);
    return several != nullptr ? several->tests.ref() : conjunction;
}

inline const Ref& alternatives_of(const Ref& guard) {
    const auto* several = node_cast<AnyOf>(guard);
    return several != nullptr ? several->alternatives.ref() : guard;
}

inline Piece AbstractWriter::conjunction(const Ref& node) {
    return all(tests_of(node), &AbstractWriter::write<Sort::expr>);
}

inline Piece AbstractWriter::guard(const Ref& node) {
    return all(alternatives_of(node), &AbstractWriter::conjunction);
}

/// One of an `if` has the line of its first test.
inline Piece AbstractWriter::piece(const CaseClause& it, const Ref& node) {
    const Piece patterns = all(it.pattern);
    Line at = patterns.lines.first;
    if (!it.pattern && it.guard) {
        const Ref& tests = tests_of(alternatives_of(it.guard).elements().front());
        at = write<Sort::expr>(tests.elements().front()).lines.first;
    }
    return node_piece("clause", borrowed(node, at), patterns, guard(it.guard), all(it.body));
}

inline Piece AbstractWriter::piece(const FunctionClause& it, const Ref& node) {
    return node_piece("clause", line(node), all(it.parameters), guard(it.guard), all(it.body));
}

inline Piece AbstractWriter::piece(const Handler& it, const Ref& node) {
    const Piece pattern = write(it.pattern);
    const Piece error_class = it.error_class
                                  ? write(it.error_class)
                                  : node_piece("atom", pattern.lines.first, atom_piece("throw"));
    const Piece stack =
        it.stack ? write(it.stack) : node_piece("var", pattern.lines.last, atom_piece("_"));
    const Line at = borrowed(node, error_class.lines.own);
    Piece thrown = node_piece("tuple", at, list_piece(error_class, pattern, stack));
    return node_piece("clause", at, list_piece(std::move(thrown)), guard(it.guard), all(it.body));
}

} // namespace quote::erlang::detail
