#pragma once

#include "quote/ocaml/ast/sorts.hpp"

namespace quote::ocaml {

struct ClassIdent {
    static constexpr auto sorts = in(Sort::class_expr);
    List<Type> arguments{};
    FieldPath path;
};

struct ClassStructure {
    static constexpr auto sorts = in(Sort::class_expr);
    Optional<Patt> self{};
    ClassStrItem items{};
};

/// The body is never another ClassFun.
struct ClassFun {
    static constexpr auto sorts = in(Sort::class_expr);
    List<Parameter> parameters{};
    ClassExpr body;
};

struct ClassApply {
    static constexpr auto sorts = in(Sort::class_expr);
    ClassExpr function;
    List<Argument> arguments{};
};

struct ClassLet {
    static constexpr auto sorts = in(Sort::class_expr);
    Flag recursive{};
    Binding bindings{};
    ClassExpr body;
};

struct ClassOpen {
    static constexpr auto sorts = in(Sort::class_expr);
    Flag overrides{};
    ModulePath module;
    ClassExpr body;
};

struct TypedClass {
    static constexpr auto sorts = in(Sort::class_expr);
    ClassExpr value;
    ClassType type;
};

struct AttributedClass {
    static constexpr auto sorts = in(Sort::class_expr);
    ClassExpr inner;
    Attributes attributes{};
};

struct Inherit {
    static constexpr auto sorts = in(Sort::class_str_item);
    Flag overrides{};
    ClassExpr parent;
    Optional<Name> name{};
    Attributes attributes{};
};

struct InstanceVariable {
    static constexpr auto sorts = in(Sort::class_str_item);
    Flag overrides{};
    Flag is_mutable{};
    Name name;
    Expr value;
    Attributes attributes{};
};

/// `method m x = e` has a Fun for its value, and the hint `sugared`.
struct Method {
    static constexpr auto sorts = in(Sort::class_str_item);
    Flag overrides{};
    Flag is_private{};
    Name name;
    Optional<Annotation> type{};
    Expr value;
    Attributes attributes{};
    Hint sugared{};
};

struct Initializer {
    static constexpr auto sorts = in(Sort::class_str_item);
    Expr body;
    Attributes attributes{};
};

/// In a class, as opposed to its type, it must be virtual.
struct VariableSpec {
    static constexpr auto sorts = in(Sort::class_sig_item, Sort::class_str_item);
    Flag is_mutable{};
    Flag is_virtual{};
    Name name;
    Type type;
    Attributes attributes{};
};

/// In a class, as opposed to its type, it must be virtual.
struct MethodSpec {
    static constexpr auto sorts = in(Sort::class_sig_item, Sort::class_str_item);
    Flag is_private{};
    Flag is_virtual{};
    Name name;
    Scheme type;
    Attributes attributes{};
};

struct ClassConstraint {
    static constexpr auto sorts = in(Sort::class_str_item, Sort::class_sig_item);
    Type left;
    Type right;
    Attributes attributes{};
};

struct InheritSpec {
    static constexpr auto sorts = in(Sort::class_sig_item);
    ClassType parent;
    Attributes attributes{};
};

struct ClassTypeIdent {
    static constexpr auto sorts = in(Sort::class_type);
    List<Type> arguments{};
    TypePath path;
};

struct ClassSignature {
    static constexpr auto sorts = in(Sort::class_type);
    Optional<Type> self{};
    ClassSigItem items{};
};

struct ClassArrow {
    static constexpr auto sorts = in(Sort::class_type);
    Flag optional{};
    Optional<Name> label{};
    Type argument;
    ClassType result;
};

struct ClassTypeOpen {
    static constexpr auto sorts = in(Sort::class_type);
    Flag overrides{};
    ModulePath module;
    ClassType body;
};

struct AttributedClassType {
    static constexpr auto sorts = in(Sort::class_type);
    ClassType inner;
    Attributes attributes{};
};

/// `c x : t = e` binds a ClassFun of a TypedClass.
struct ClassDeclaration {
    static constexpr auto sorts = in(Sort::class_declaration);
    Flag is_virtual{};
    List<TypeParameter> parameters{};
    Name name;
    ClassExpr value;
    Attributes attributes{};
};

struct ClassSpecification {
    static constexpr auto sorts = in(Sort::class_specification);
    Flag is_virtual{};
    List<TypeParameter> parameters{};
    Name name;
    ClassType type;
    Attributes attributes{};
};

} // namespace quote::ocaml
