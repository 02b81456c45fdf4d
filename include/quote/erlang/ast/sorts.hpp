// Erlang's sum types. The tree tells apart all that the compiler's abstract format does.
// Parentheses leave no node, except near macros. Names and strings are stored as UTF-8, without
// quotes or escapes. Numbers have no sign: `-1` is a Prefix, as it is to the compiler. A Hint named
// `at` holds the offset of a token whose line the abstract format records.
#pragma once

#include <cstdint>

#include "quote/core/tree.hpp"

namespace quote::erlang {

enum class Sort : std::uint8_t {
    expr,
    type,
    form,
    clause,
    fun_clause,
    catch_clause,
    field,
    type_field,
    signature,
    bit_type,

    // Wider sorts
    form_part,
    conjunction,
    guard,
    segment,
    qualifier,
    maybe_step,
    replacement,

    // Names: a text, or one of a few nodes
    atom,
    label,
    record_name,

    // Texts
    variable,
    macro_name,
    symbol,
    string,
    character,
    integer,
    real,
};

QUOTE_API const Language& language();

namespace detail {
using namespace quote::detail;
} // namespace detail

} // namespace quote::erlang

template <>
struct quote::Syntax<quote::erlang::Sort> {
    using Sort = erlang::Sort;
    struct Nodes;
    struct Terms;

    static constexpr std::uint8_t id = 2;

    static const Language& language() { return erlang::language(); }

    static constexpr std::uint64_t wider(Sort sort) {
        using enum erlang::Sort;
        switch (sort) {
            case expr: return bits(conjunction, guard, segment, qualifier, maybe_step, replacement);
            case conjunction: return bits(guard, replacement);
            case guard:
            case type: return bits(replacement);
            case form:
            case fun_clause: return bits(form_part);
            case atom: return bits(label, record_name);
            default: return 0;
        }
    }
};

namespace quote::erlang {

/// Patterns are expressions.
using Expr = Tree<Sort::expr>;
using Type = Tree<Sort::type>;
/// An expression, or tests joined by `,`.
using Conjunction = Tree<Sort::conjunction>;
/// A conjunction, or several joined by `;`.
using Guard = Tree<Sort::guard>;
/// The body or an argument of a macro: a guard or a type.
using Replacement = Tree<Sort::replacement>;

// Groups: each value is a run of zero or more.
using Exprs = List<Expr>;
using Form = List<Tree<Sort::form>>;
/// Of `case`, `receive`, `if` and their kin.
using Clause = List<Tree<Sort::clause>>;
/// Of a function or a fun.
using FunClause = List<Tree<Sort::fun_clause>>;
using CatchClause = List<Tree<Sort::catch_clause>>;
/// Of a record, a map or a map type.
using Field = List<Tree<Sort::field>>;
/// Of a map type.
using TypeField = List<Tree<Sort::type_field>>;
/// The clauses of a `-spec`.
using Signature = List<Tree<Sort::signature>>;
/// Expressions, with a size or a type or without.
using Segment = List<Tree<Sort::segment>>;
/// The generators and filters of a comprehension.
using Qualifier = List<Tree<Sort::qualifier>>;
/// Expressions and `?=` matches.
using MaybeStep = List<Tree<Sort::maybe_step>>;

/// The text of an atom, or a MacroUse.
using Name = Word<Sort::atom>;
/// A Name, or a Var.
using Label = Word<Sort::label>;
/// A Name, a QualifiedName or AnyRecord.
using RecordName = Word<Sort::record_name>;
using VariableName = Word<Sort::variable>;
using MacroName = Word<Sort::macro_name>;
/// An operator, or a word that picks one form of a construct.
using Symbol = Word<Sort::symbol>;

} // namespace quote::erlang
