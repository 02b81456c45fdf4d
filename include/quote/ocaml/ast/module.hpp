#pragma once

#include "quote/ocaml/ast/sorts.hpp"

namespace quote::ocaml {

struct ModuleIdent {
    static constexpr auto sorts = in(Sort::module_expr);
    ModulePath path;
};

struct Structure {
    static constexpr auto sorts = in(Sort::module_expr);
    StrItem items{};
};

/// `()` has no type, and `(_ : S)` no name.
struct FunctorParameter {
    static constexpr auto sorts = in(Sort::functor_parameter);
    Optional<ModuleName> name{};
    Optional<ModuleType> type{};
};

/// It has one parameter, except in a template. So has a FunctorType.
struct Functor {
    static constexpr auto sorts = in(Sort::module_expr);
    FunctorParameters parameter{};
    ModuleExpr body;
};

struct ModuleApply {
    static constexpr auto sorts = in(Sort::module_expr);
    ModuleExpr functor;
    Optional<ModuleExpr> argument{};
};

struct TypedModule {
    static constexpr auto sorts = in(Sort::module_expr);
    ModuleExpr module;
    ModuleType type;
};

/// `(val value : type :> coercion)`
struct Unpack {
    static constexpr auto sorts = in(Sort::module_expr);
    Expr value;
    Optional<ModuleType> type{};
    Optional<ModuleType> coercion{};
};

struct AttributedModule {
    static constexpr auto sorts = in(Sort::module_expr);
    ModuleExpr inner;
    Attributes attributes{};
};

struct ModuleTypeIdent {
    static constexpr auto sorts = in(Sort::module_type);
    ModuleTypePath path;
};

struct Signature {
    static constexpr auto sorts = in(Sort::module_type);
    SigItem items{};
};

struct FunctorType {
    static constexpr auto sorts = in(Sort::module_type);
    FunctorParameters parameter{};
    ModuleType result;
};

struct With {
    static constexpr auto sorts = in(Sort::module_type);
    ModuleType type;
    WithConstr constraints{};
};

struct TypeOf {
    static constexpr auto sorts = in(Sort::module_type);
    ModuleExpr module;
};

struct AttributedModuleType {
    static constexpr auto sorts = in(Sort::module_type);
    ModuleType inner;
    Attributes attributes{};
};

/// `substitutes` is `:=` for `=`.
struct WithType {
    static constexpr auto sorts = in(Sort::with_constr);
    List<TypeParameter> parameters{};
    FieldPath path;
    Flag substitutes{};
    Flag is_private{};
    Type type;
    List<Tree<Sort::type_constraint>> constraints{};
};

struct WithModule {
    static constexpr auto sorts = in(Sort::with_constr);
    ModulePath path;
    Flag substitutes{};
    ExtendedModulePath module;
};

struct WithModuleType {
    static constexpr auto sorts = in(Sort::with_constr);
    ModuleTypePath path;
    Flag substitutes{};
    ModuleType type;
};

/// `F (X : S) : T = M` binds a Functor of a TypedModule.
struct ModuleDefinition {
    static constexpr auto sorts = in(Sort::module_binding);
    Optional<ModuleName> name{};
    ModuleExpr module;
    Attributes attributes{};
};

/// In a signature.
struct ModuleDeclaration {
    static constexpr auto sorts = in(Sort::module_binding);
    Optional<ModuleName> name{};
    ModuleType type;
    Attributes attributes{};
};

} // namespace quote::ocaml
