// Every OCaml node.
#pragma once

#include "quote/ocaml/ast/class.hpp"
#include "quote/ocaml/ast/common.hpp"
#include "quote/ocaml/ast/expr.hpp"
#include "quote/ocaml/ast/item.hpp"
#include "quote/ocaml/ast/module.hpp"
#include "quote/ocaml/ast/patt.hpp"
#include "quote/ocaml/ast/type.hpp"

namespace quote::ocaml {

// clang-format off
using AllNodes = NodeList<
    Dot, PathApply, Integer, Float, Char, String, Bool, Unit, Quoted, Attribute, AttributedHole,
    FloatingAttribute, Extension, ItemExtension, ItemsPayload, SignaturePayload, TypePayload,
    PatternPayload,

    Variable, Apply, Labelled, Construct, Tagged, Cons, ListExpr, ArrayExpr, Tuple, Record,
    FieldValue, FieldAccess, Index, UserIndex, Assign, Sequence, Statements, ValueBinding, Let,
    OperatorBinding, LetOperator, LetModule, LetException, LetOpen, LocalOpen, Fun,
    LabelledParameter, AbstractTypes, Function, Case, Match, Try, If, While, For, Typed, Coerce,
    Assert, Lazy, Pack, Object, New, Send, Override, AttributedExpr, LabelledTuple, LocalItem,
    PolymorphicParameter,

    Any, Var, Alias, Interval, ConstructPatt, TaggedPatt, ConsPatt, ListPatt, ArrayPatt, TuplePatt,
    RecordPatt, FieldPatt, Or, Alternatives, TypedPatt, TagsPatt, LazyPatt, UnpackPatt,
    ExceptionPatt, EffectPatt, OpenPatt, SpreadPatt, AttributedPatt, LabelledTuplePatt,

    AnyType, TypeVariable, NamedType, Arrow, TupleType, AliasType, ObjectType, SubclassType,
    TagsType, PackageType, OpenType, AttributedType, Polymorphic, LocallyAbstract, ConstructorDecl,
    Rebind, TagRow, InheritedRow, FieldDecl, VariantBody, RecordBody, ExtensibleBody, Variance,
    TypeConstraint, TypeDeclaration, LabelledType, Arrows, LabelledTupleType, PolymorphicArrow,
    ModularArrow, ExternalBody,

    ModuleIdent, Structure, FunctorParameter, Functor, ModuleApply, TypedModule, Unpack,
    AttributedModule, ModuleTypeIdent, Signature, FunctorType, With, TypeOf, AttributedModuleType,
    WithType, WithModule, WithModuleType, ModuleDefinition, ModuleDeclaration,

    ClassIdent, ClassStructure, ClassFun, ClassApply, ClassLet, ClassOpen, TypedClass,
    AttributedClass, Inherit, InstanceVariable, Method, Initializer, VariableSpec, MethodSpec,
    ClassConstraint, InheritSpec, ClassTypeIdent, ClassSignature, ClassArrow, ClassTypeOpen,
    AttributedClassType, ClassDeclaration, ClassSpecification,

    Eval, LetItem, Val, External, TypeItem, TypeSubstitution, TypeExtension, ExceptionItem,
    ModuleItem, ModuleSpec, ModuleAlias, ModuleTypeItem, ModuleTypeSubstitution, Open, OpenSpec,
    Include, IncludeSpec, ClassItem, ClassSpec, ClassTypeItem, Directive>;
// clang-format on

} // namespace quote::ocaml

struct quote::Syntax<quote::ocaml::Sort>::Nodes : ocaml::AllNodes {};
