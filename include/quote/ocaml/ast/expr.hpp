#pragma once

#include "quote/ocaml/ast/sorts.hpp"

namespace quote::ocaml {

struct Variable {
    static constexpr auto sorts = in(Sort::expr);
    ValuePath path;
};

/// Operators too: `a + b` applies `+`, and `-a` applies `~-`.
struct Apply {
    static constexpr auto sorts = in(Sort::expr);
    Expr function;
    List<Argument> arguments{};
};

/// `~label:value` or `?label:value`
struct Labelled {
    static constexpr auto sorts = in(Sort::argument);
    Flag optional{};
    Name label;
    Expr value;
};

struct Construct {
    static constexpr auto sorts = in(Sort::expr);
    ConstructorPath path;
    Optional<Expr> argument{};
};

/// `` `Tag argument ``
struct Tagged {
    static constexpr auto sorts = in(Sort::expr);
    AnyName tag;
    Optional<Expr> argument{};
};

struct Cons {
    static constexpr auto sorts = in(Sort::expr);
    Expr head;
    Expr tail;
};

struct ListExpr {
    static constexpr auto sorts = in(Sort::expr);
    List<Expr> elements{};
};

struct ArrayExpr {
    static constexpr auto sorts = in(Sort::expr);
    List<Expr> elements{};
};

struct Tuple {
    static constexpr auto sorts = in(Sort::expr);
    List<Expr> elements{};
};

/// `(~x:a, b)`. With no label it is a Tuple, except in a template.
struct LabelledTuple {
    static constexpr auto sorts = in(Sort::expr);
    List<Argument> elements{};
};

struct Record {
    static constexpr auto sorts = in(Sort::expr);
    Optional<Expr> base{};
    RecBinding fields{};
};

struct FieldValue {
    static constexpr auto sorts = in(Sort::rec_binding);
    FieldPath field;
    Expr value;
};

struct FieldAccess {
    static constexpr auto sorts = in(Sort::expr);
    Expr record;
    FieldPath field;
};

/// The opener is `.(`, `.[` or `.{`.
struct Index {
    static constexpr auto sorts = in(Sort::expr);
    Expr target;
    Symbol opener;
    Expr index;
};

/// `a.M.%(i; j)`, whose opener is `.%(`.
struct UserIndex {
    static constexpr auto sorts = in(Sort::expr);
    Expr target;
    Optional<ModulePath> qualifier{};
    Symbol opener;
    List<Expr> indices{};
};

/// `target <- value`: a field, an index or an instance variable.
struct Assign {
    static constexpr auto sorts = in(Sort::expr);
    Expr target;
    Expr value;
};

/// `first; rest`
struct Sequence {
    static constexpr auto sorts = in(Sort::expr);
    Expr first;
    Expr rest;
};

/// Only in templates: a `;` chain with a `$list:` hole. Filling it gives Sequences.
struct Statements {
    static constexpr auto sorts = in(Sort::expr);
    List<Expr> elements{};
};

/// `let f x = e` binds a Fun, and has the hint `sugared`.
struct ValueBinding {
    static constexpr auto sorts = in(Sort::binding);
    Patt pattern;
    Optional<Annotation> type{};
    Optional<Type> coercion{};
    Expr value;
    Attributes attributes{};
    Hint sugared{};
};

struct Let {
    static constexpr auto sorts = in(Sort::expr);
    Flag recursive{};
    Binding bindings{};
    Expr body;
};

/// Only in a template may the run be longer than one.
struct OperatorBinding {
    static constexpr auto sorts = in(Sort::operator_binding);
    Symbol keyword;
    Binding binding{};
};

/// `let* a = b and* c = d in body`
struct LetOperator {
    static constexpr auto sorts = in(Sort::expr);
    List<Tree<Sort::operator_binding>> bindings{};
    Expr body;
};

struct LetModule {
    static constexpr auto sorts = in(Sort::expr);
    ModuleBinding::Element binding;
    Expr body;
};

struct LetException {
    static constexpr auto sorts = in(Sort::expr);
    Constructor::Element constructor;
    Expr body;
};

struct LetOpen {
    static constexpr auto sorts = in(Sort::expr);
    Flag overrides{};
    ModuleExpr module;
    Expr body;
};

/// `let type t = A in body`, and any item that the three nodes above cannot hold. It has one item,
/// except in a template.
struct LocalItem {
    static constexpr auto sorts = in(Sort::expr);
    StrItem item{};
    Expr body;
};

/// `M.(body)`
struct LocalOpen {
    static constexpr auto sorts = in(Sort::expr);
    ModulePath module;
    Expr body;
};

/// `apart` when the body is a Function in parentheses, which since OCaml 5.2 is a second function.
/// Only a binding can spell a coercion.
struct Fun {
    static constexpr auto sorts = in(Sort::expr);
    List<Parameter> parameters{};
    Optional<Type> result{};
    Optional<Type> coercion{};
    Expr body;
    Flag apart{};
};

struct LabelledParameter {
    static constexpr auto sorts = in(Sort::parameter);
    Flag optional{};
    Name label;
    Patt pattern;
    Optional<Expr> fallback{};
};

/// `(pattern : 'a. t)`, with a label or without.
struct PolymorphicParameter {
    static constexpr auto sorts = in(Sort::parameter);
    Flag optional{};
    Optional<Name> label{};
    Patt pattern;
    Scheme type;
    Optional<Expr> fallback{};
};

/// `(type a b)`
struct AbstractTypes {
    static constexpr auto sorts = in(Sort::parameter);
    List<Name> names{};
};

struct Function {
    static constexpr auto sorts = in(Sort::expr);
    MatchCase cases{};
};

/// A refutation, `p -> .`, has no body.
struct Case {
    static constexpr auto sorts = in(Sort::match_case);
    Patt pattern;
    Optional<Expr> guard{};
    Optional<Expr> body{};
};

struct Match {
    static constexpr auto sorts = in(Sort::expr);
    Expr subject;
    MatchCase cases{};
};

struct Try {
    static constexpr auto sorts = in(Sort::expr);
    Expr body;
    MatchCase cases{};
};

struct If {
    static constexpr auto sorts = in(Sort::expr);
    Expr condition;
    Expr consequence;
    Optional<Expr> alternative{};
};

struct While {
    static constexpr auto sorts = in(Sort::expr);
    Expr condition;
    Expr body;
};

struct For {
    static constexpr auto sorts = in(Sort::expr);
    Patt counter;
    Expr first;
    Flag upward{};
    Expr last;
    Expr body;
};

struct Typed {
    static constexpr auto sorts = in(Sort::expr);
    Expr value;
    Type type;
};

struct Coerce {
    static constexpr auto sorts = in(Sort::expr);
    Expr value;
    Optional<Type> from{};
    Type to;
};

struct Assert {
    static constexpr auto sorts = in(Sort::expr);
    Expr condition;
};

struct Lazy {
    static constexpr auto sorts = in(Sort::expr);
    Expr body;
};

/// `(module M : S)`
struct Pack {
    static constexpr auto sorts = in(Sort::expr);
    ModuleExpr module;
    Optional<ModuleType> type{};
};

struct Object {
    static constexpr auto sorts = in(Sort::expr);
    Optional<Patt> self{};
    ClassStrItem items{};
};

struct New {
    static constexpr auto sorts = in(Sort::expr);
    FieldPath path;
};

struct Send {
    static constexpr auto sorts = in(Sort::expr);
    Expr object;
    Name method;
};

/// `{< x = 1 >}`
struct Override {
    static constexpr auto sorts = in(Sort::expr);
    RecBinding fields{};
};

struct AttributedExpr {
    static constexpr auto sorts = in(Sort::expr);
    Expr inner;
    Attributes attributes{};
};

} // namespace quote::ocaml
