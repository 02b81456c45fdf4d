// Types and their declarations.
#pragma once

#include "quote/ocaml/ast/sorts.hpp"

namespace quote::ocaml {

struct AnyType {
    static constexpr auto sorts = in(Sort::ctyp, Sort::type_parameter);
};

struct TypeVariable {
    static constexpr auto sorts = in(Sort::ctyp, Sort::type_parameter);
    TypeVariableName name;
};

/// `(a, b) t`
struct NamedType {
    static constexpr auto sorts = in(Sort::ctyp);
    List<Type> arguments{};
    TypePath path;
};

struct Arrow {
    static constexpr auto sorts = in(Sort::ctyp);
    Flag optional{};
    Optional<Name> label{};
    Type argument;
    Type result;
};

/// `('a. t) -> result`
struct PolymorphicArrow {
    static constexpr auto sorts = in(Sort::ctyp);
    Flag optional{};
    Optional<Name> label{};
    Scheme argument;
    Type result;
};

/// `(module M : S) -> result`, whose result may use `M`.
struct ModularArrow {
    static constexpr auto sorts = in(Sort::ctyp);
    Optional<Name> label{};
    ModuleName name;
    ModuleType type;
    Type result;
};

/// `label:type` in a tuple. It, or `?label:type`, may also go into a `$list:` before an arrow.
struct LabelledType {
    static constexpr auto sorts = in(Sort::arrow_argument);
    Flag optional{};
    Name label;
    Type type;
};

/// Only in templates: `$list:arguments$ -> result`.
struct Arrows {
    static constexpr auto sorts = in(Sort::ctyp);
    List<ArrowArgument> arguments{};
    Type result;
};

struct TupleType {
    static constexpr auto sorts = in(Sort::ctyp);
    List<Type> elements{};
};

/// `x:a * b`. With no label it is a TupleType, except in a template.
struct LabelledTupleType {
    static constexpr auto sorts = in(Sort::ctyp);
    List<ArrowArgument> elements{};
};

struct AliasType {
    static constexpr auto sorts = in(Sort::ctyp);
    Type type;
    TypeVariableName name;
};

struct ObjectType {
    static constexpr auto sorts = in(Sort::ctyp);
    Field methods{};
    Flag open{};
};

/// `a #c`
struct SubclassType {
    static constexpr auto sorts = in(Sort::ctyp);
    List<Type> arguments{};
    TypePath path;
};

/// The opener is `[`, `[>` or `[<`; the last may name tags that are present.
struct TagsType {
    static constexpr auto sorts = in(Sort::ctyp);
    Symbol opener;
    Constructor rows{};
    List<AnyName> present{};
};

struct PackageType {
    static constexpr auto sorts = in(Sort::ctyp);
    ModuleType type;
};

/// `M.(t)`
struct OpenType {
    static constexpr auto sorts = in(Sort::ctyp);
    ExtendedModulePath module;
    Type type;
};

struct AttributedType {
    static constexpr auto sorts = in(Sort::ctyp);
    Type inner;
    Attributes attributes{};
};

struct Polymorphic {
    static constexpr auto sorts = in(Sort::scheme);
    List<TypeVariableName> variables{};
    Type type;
};

/// `type a. t`
struct LocallyAbstract {
    static constexpr auto sorts = in(Sort::annotation);
    List<Name> names{};
    Type type;
};

struct ConstructorDecl {
    static constexpr auto sorts = in(Sort::constructor);
    ConstructorName name;
    List<TypeVariableName> variables{};
    List<Tree<Sort::constructor_argument>> arguments{};
    Optional<Type> result{};
    Attributes attributes{};
};

/// `A = M.B`, in an exception or a type's extension.
struct Rebind {
    static constexpr auto sorts = in(Sort::constructor);
    ConstructorName name;
    ConstructorPath path;
    Attributes attributes{};
};

/// `` `A of & a & b ``, in a polymorphic variant.
struct TagRow {
    static constexpr auto sorts = in(Sort::constructor);
    AnyName tag;
    Flag also_constant{};
    List<Type> types{};
    Attributes attributes{};
};

/// A type whose tags or methods are included.
struct InheritedRow {
    static constexpr auto sorts = in(Sort::constructor, Sort::field);
    Type type;
};

/// Of a record, or of an object type.
struct FieldDecl {
    static constexpr auto sorts = in(Sort::field);
    Flag is_mutable{};
    Name name;
    Scheme type;
    Attributes attributes{};
};

struct VariantBody {
    static constexpr auto sorts = in(Sort::type_body);
    Constructor constructors{};
};

struct RecordBody {
    static constexpr auto sorts = in(Sort::type_body, Sort::constructor_argument);
    Field fields{};
};

/// `..`
struct ExtensibleBody {
    static constexpr auto sorts = in(Sort::type_body);
};

/// `external "name"`
struct ExternalBody {
    static constexpr auto sorts = in(Sort::type_body);
    Word<Sort::string> name;
};

/// `+'a`, `-!_`, `+-'a`
struct Variance {
    static constexpr auto sorts = in(Sort::type_parameter);
    Symbol marks;
    TypeParameter parameter;
};

struct TypeConstraint {
    static constexpr auto sorts = in(Sort::type_constraint);
    Type left;
    Type right;
};

/// `type t = equation = private body`
struct TypeDeclaration {
    static constexpr auto sorts = in(Sort::type_decl);
    List<TypeParameter> parameters{};
    Name name;
    Optional<Type> equation{};
    Flag is_private{};
    Optional<TypeBody> body{};
    List<Tree<Sort::type_constraint>> constraints{};
    Attributes attributes{};
};

} // namespace quote::ocaml
