// What only some releases of OCaml can read.
#pragma once

#include "quote/core/error.hpp"
#include "quote/detail/ocaml/checks/checks.hpp"
#include "quote/detail/ocaml/local_items.hpp"
#include "quote/detail/tree/cases.hpp"

namespace quote::ocaml::detail {

// clang-format off
using InEveryRelease = NodeList<
    Dot, PathApply, Integer, Float, Char, String, Bool, Unit, Quoted, Attribute, AttributedHole,
    FloatingAttribute, Extension, ItemExtension, ItemsPayload, SignaturePayload, TypePayload,
    PatternPayload, Variable, Apply, Labelled, Construct, Tagged, Cons, ListExpr, ArrayExpr,
    Tuple, Record, FieldValue, FieldAccess, Index, UserIndex, Sequence, Statements, ValueBinding,
    Let, OperatorBinding, LetOperator, LetModule, LetException, LetOpen, LocalOpen, Fun,
    LabelledParameter, AbstractTypes, Function, Case, Match, Try, If, While, For, Typed, Coerce,
    Assert, Lazy, Pack, Object, New, Send, Override, AttributedExpr, Any, Var, Alias, Interval,
    ConstructPatt, TaggedPatt, ConsPatt, ListPatt, ArrayPatt, TuplePatt, RecordPatt, FieldPatt,
    Or, Alternatives, TypedPatt, TagsPatt, LazyPatt, UnpackPatt, ExceptionPatt, OpenPatt,
    SpreadPatt, AttributedPatt, AnyType, TypeVariable, NamedType, Arrow, TupleType, AliasType,
    ObjectType, SubclassType, TagsType, PackageType, AttributedType, Polymorphic, LocallyAbstract,
    Rebind, TagRow, InheritedRow, FieldDecl, VariantBody, RecordBody, ExtensibleBody,
    TypeConstraint, TypeDeclaration, LabelledType, Arrows, ModuleIdent, Structure, FunctorParameter, Functor,
    ModuleApply, TypedModule, Unpack, AttributedModule, ModuleTypeIdent, Signature, FunctorType,
    With, TypeOf, AttributedModuleType, WithType, WithModule, WithModuleType, ModuleDefinition,
    ModuleDeclaration, ClassIdent, ClassStructure, ClassFun, ClassApply, ClassLet, ClassOpen,
    TypedClass, AttributedClass, Inherit, InstanceVariable, Method, Initializer, VariableSpec,
    MethodSpec, ClassConstraint, InheritSpec, ClassTypeIdent, ClassSignature, ClassArrow,
    ClassTypeOpen, AttributedClassType, ClassDeclaration, ClassSpecification, Eval, LetItem,
    TypeItem, TypeSubstitution, TypeExtension, ExceptionItem, ModuleItem, ModuleSpec, ModuleAlias,
    ModuleTypeItem, ModuleTypeSubstitution, Open, OpenSpec, Include, IncludeSpec, ClassItem,
    ClassSpec, ClassTypeItem, Directive>;
// clang-format on

class ReleaseCheck {
public:
    ReleaseCheck(const Ref& node, Version version) : node_(node), version_(version) {}

    void operator()(const ListedIn<InEveryRelease> auto& /*it*/) const {}

    void operator()(const ConstructorDecl& it) const {
        if (it.variables) since({4, 14}, "naming a constructor's type variables");
    }

    void operator()(const Among<Val, External> auto& it) const {
        if (is_any<Polymorphic>(it.type)) since({4, 14}, "naming a value's type variables");
    }

    void operator()(const Assign& it) const {
        if (is_string_element(it.target) && version_ >= Version{5, 0}) {
            throw Error(node_.location(), immutable_strings);
        }
    }

    void operator()(const OpenType& /*it*/) const { since({5, 2}, "opening a module in a type"); }
    void operator()(const EffectPatt& /*it*/) const { since({5, 3}, "an effect pattern"); }

    void operator()(const Among<LabelledTuple, LabelledTupleType> auto& /*it*/) const {
        since({5, 4}, "a labelled tuple");
    }
    void operator()(const LabelledTuplePatt& it) const {
        since({5, 4}, it.open ? "a tuple pattern with \"..\"" : "a labelled tuple");
    }
    void operator()(const Variance& it) const {
        const std::string_view marks = it.marks.chars();
        const auto has = [&](char mark) { return is_among(mark, marks); };
        if (has('+') && has('-')) since({5, 4}, "bivariance");
    }

    void operator()(const Among<PolymorphicParameter, PolymorphicArrow> auto& /*it*/) const {
        since({5, 5}, "a polymorphic parameter");
    }
    void operator()(const ModularArrow& /*it*/) const { since({5, 5}, "a module as a parameter"); }
    void operator()(const ExternalBody& /*it*/) const { since({5, 5}, "an external type"); }
    void operator()(const LocalItem& it) const {
        if (!as_older_let(it.item, it.body, {})) since({5, 5}, "this local item");
    }

private:
    void since(Version needed, std::string_view what) const {
        require_release(node_, version_, needed, what);
    }

    const Ref& node_;
    Version version_;
};

QUOTE_API void require_release(const Ref& node, Version version, Version needed,
                               std::string_view what) {
    if (version >= needed) return;
    throw Error(node.location(),
                formatted("{} needs OCaml {}.{}", what, needed.major, needed.minor));
}

QUOTE_API void require_syntax(const Ref& node, Version version) {
    if (is_node_of<Sort>(node)) dispatch_node<Sort>(node, ReleaseCheck(node, version));
}

} // namespace quote::ocaml::detail
