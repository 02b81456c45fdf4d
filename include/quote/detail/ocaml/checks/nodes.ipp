// Trees that the nodes' types allow but that OCaml has no syntax for.
#pragma once

#include <algorithm>
#include <functional>
#include <string_view>

#include "quote/core/error.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/ocaml/checks/checks.hpp"
#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/ocaml/local_items.hpp"
#include "quote/detail/ocaml/tuples.hpp"
#include "quote/detail/tree/cases.hpp"

namespace quote::ocaml::detail {

// clang-format off
/// The sorts of their fields say all.
using AlwaysSound = NodeList<
    Char, String, Bool, Unit, Quoted, Attribute, AttributedHole, FloatingAttribute, Extension,
    ItemExtension, ItemsPayload, TypePayload, PatternPayload, Variable, Apply, Labelled,
    Construct, Tagged, Cons, ListExpr, ArrayExpr, Tuple, FieldValue, FieldAccess, Sequence,
    Statements, Let, OperatorBinding, LetOperator, LetOpen, LocalOpen, Fun, AbstractTypes, If,
    While, For, Typed, Coerce, Assert, Lazy, New, Send, AttributedExpr, Any, Var, Alias,
    TaggedPatt, ConsPatt, ListPatt, ArrayPatt, TuplePatt, FieldPatt, Or, Alternatives, TypedPatt,
    TagsPatt, LazyPatt, ExceptionPatt, EffectPatt, OpenPatt, SpreadPatt, AttributedPatt, AnyType,
    TypeVariable, NamedType, TupleType, AliasType, SubclassType, OpenType, AttributedType,
    Polymorphic, Rebind, InheritedRow, FieldDecl, ExtensibleBody, TypeConstraint, LabelledType, Arrows,
    ModuleIdent, Structure, Functor, ModuleApply, TypedModule, AttributedModule, ModuleTypeIdent,
    FunctorType, With, TypeOf, AttributedModuleType, WithModule, WithModuleType, ModuleDefinition,
    ModuleDeclaration, ClassIdent, ClassApply, ClassLet, ClassOpen, TypedClass, AttributedClass,
    Inherit, InstanceVariable, Method, Initializer, VariableSpec, MethodSpec, ClassConstraint,
    ClassTypeIdent, ClassSignature, ClassDeclaration, ClassSpecification, Eval, LetItem, Val,
    TypeItem, ModuleTypeItem, ModuleTypeSubstitution, Open, OpenSpec, Include, IncludeSpec,
    ClassItem, ClassSpec, Directive, ExternalBody>;
// clang-format on

/// Each case gives the node's fault, or null.
class NodeCheck {
public:
    using Fault = const char*;

    Fault operator()(const ListedIn<AlwaysSound> auto& /*it*/) const { return nullptr; }

    // Paths and literals

    Fault operator()(const Dot& it) const {
        if (!may_name_module(it.parent)) return "only a module can stand before a path's dot";
        return unless(it.last.chars() != "()" && it.last.chars() != "[]",
                      "() and [] belong to no module");
    }

    Fault operator()(const PathApply& it) const {
        return unless(may_name_module(it.functor) && may_name_module(it.argument),
                      "a path applies only a module to a module");
    }

    Fault operator()(const Among<Integer, Float> auto& it) const {
        const std::string_view suffix = it.suffix.chars();
        return unless(!it.suffix.is_text() ||
                          (suffix.size() == 1 && lexical::is_number_suffix(suffix.front())),
                      "a number's suffix is one letter from g to z");
    }

    // Expressions

    Fault operator()(const Among<Record, RecordPatt> auto& it) const {
        return unless(!it.fields.empty(), "a record needs a field");
    }

    Fault operator()(const Override& it) const {
        const auto is_unqualified = [](const Ref& field) {
            return !is_any<FieldValue>(field) || may_be<>(fields_of<FieldValue>(field).field);
        };
        return unless(all_are(it.fields, is_unqualified),
                      "an instance variable's name has no module");
    }

    Fault operator()(const Index& it) const {
        const std::string_view opener = it.opener.chars();
        return unless(opener.size() == 2 && is_index_opener(opener), "this opens no index");
    }

    Fault operator()(const UserIndex& it) const {
        const std::string_view opener = it.opener.chars();
        if (!it.indices) return "an indexing operator needs an index";
        return unless(is_index_opener(opener) &&
                          is_operator(formatted("{}()", opener.substr(0, opener.size() - 1))),
                      "this opens no index");
    }

    Fault operator()(const Assign& it) const {
        return unless(is_assignable(it.target),
                      "only a field, an element or an instance variable can be assigned");
    }

    Fault operator()(const ValueBinding& it) const {
        const bool is_polymorphic = is_any<Polymorphic, LocallyAbstract>(it.type);
        if ((it.coercion || is_polymorphic) && !may_be<Var>(it.pattern)) {
            return "only a name can have this annotation";
        }
        return unless(!it.coercion || !is_polymorphic,
                      "a polymorphic annotation cannot be coerced");
    }

    Fault operator()(const LetModule& it) const {
        if (is_any<ModuleDeclaration>(it.binding)) return "a local module needs a definition";
        return unless(is_plain_module(it.binding), "an attribute on a local item needs OCaml 5.5");
    }

    Fault operator()(const LocalItem& it) const {
        return unless(all_are(it.item, std::not_fn(is_any<LetItem, Eval, Include, Directive>)),
                      "this item cannot stand between \"let\" and \"in\"");
    }

    Fault operator()(const Among<LabelledTuple, LabelledTupleType> auto& it) const {
        return tuple_fault(it.elements, false);
    }
    Fault operator()(const LabelledTuplePatt& it) const {
        return tuple_fault(it.elements, bool(it.open));
    }

    Fault operator()(const PolymorphicParameter& it) const {
        if (it.optional && !it.label) return "an optional argument needs a label";
        return unless(it.optional || !it.fallback, "only an optional parameter has a default");
    }

    Fault operator()(const LetException& it) const {
        if (is_any<Rebind>(it.constructor)) return "renaming an exception locally needs OCaml 5.5";
        return unless(may_be<ConstructorDecl>(it.constructor),
                      "an exception must be a constructor");
    }

    Fault operator()(const LabelledParameter& it) const {
        return unless(it.optional || !it.fallback, "only an optional parameter has a default");
    }

    Fault operator()(const Among<Function, Match, Try> auto& it) const {
        return unless(!it.cases.empty(), "a match needs a case");
    }

    Fault operator()(const Case& it) const {
        return unless(it.body || !it.guard, "a case with a guard needs a body");
    }

    // Patterns

    Fault operator()(const Interval& it) const {
        const auto may_be_literal = may_be<Char, Integer, Float, String>;
        return unless(may_be_literal(it.low) && may_be_literal(it.high),
                      "the ends of a range must be literals");
    }

    Fault operator()(const ConstructPatt& it) const {
        return unless(it.argument || !it.existentials, "these types need an argument");
    }

    // Types

    Fault operator()(const Among<Arrow, PolymorphicArrow, ClassArrow> auto& it) const {
        return unless(!it.optional || it.label, "an optional argument needs a label");
    }

    Fault operator()(const ObjectType& it) const {
        const auto is_constant = [](const Ref& method) {
            return !is_any<FieldDecl>(method) || !fields_of<FieldDecl>(method).is_mutable;
        };
        return unless(all_are(it.methods, is_constant), "a method cannot be mutable");
    }

    /// In `type a. t`, the name `'a` is the compiler's.
    Fault operator()(const LocallyAbstract& it) const {
        const auto own = it.names.elements();
        bool clashes = false;
        visit(it.type, [&](const Ref& node) {
            const Ref names = type_variables_of(node);
            for (const Ref& name : names.elements()) {
                clashes = clashes || std::find(own.begin(), own.end(), name) != own.end();
            }
            return !is_any<Extension, Attribute>(node);
        });
        return unless(!clashes, "a type variable has the name of a locally abstract type");
    }

    Fault operator()(const TagsType& it) const {
        const std::string_view opener = it.opener.chars();
        if (opener != "[" && opener != "[>" && opener != "[<") {
            return "this is not a variant's bracket";
        }
        if (!it.rows && opener != "[>") return "a closed polymorphic variant needs a tag";
        if (it.present && opener != "[<") {
            return "only a type that opens with [< lists present tags";
        }
        return unless(all_are(it.rows, may_be<TagRow, InheritedRow>),
                      "a polymorphic variant holds only tags and types");
    }

    Fault operator()(const ConstructorDecl& it) const {
        if (it.variables && !it.result) {
            return "a constructor with type variables needs a result type";
        }
        return unless(
            it.arguments.size() < 2 || all_are(it.arguments, std::not_fn(is_any<RecordBody>)),
            "a record must be its constructor's only argument");
    }

    Fault operator()(const TagRow& it) const {
        return unless(it.types || !it.also_constant, "a type must follow this tag's \"&\"");
    }

    Fault operator()(const VariantBody& it) const {
        return unless(all_are(it.constructors, may_be<ConstructorDecl>),
                      "a variant holds only new constructors; tags go in [ ... ]");
    }

    Fault operator()(const RecordBody& it) const {
        if (!it.fields) return "a record needs a field";
        return unless(all_are(it.fields, may_be<FieldDecl>), "a record holds only fields");
    }

    Fault operator()(const Variance& it) const {
        std::string_view signs = it.marks.chars();
        if (signs.starts_with('!')) {
            signs.remove_prefix(1);
        } else if (signs.ends_with('!')) {
            signs.remove_suffix(1);
        }
        const bool known = it.marks.chars() == "!" || signs == "+" || signs == "-" ||
                           signs == "+-" || signs == "-+";
        return unless(known && !is_any<Variance>(it.parameter), "this is not a variance");
    }

    Fault operator()(const TypeDeclaration& it) const {
        if (it.is_private && !it.body) return "a private type needs a definition";
        if (it.is_private && is_any<ExternalBody>(it.body))
            return "an external type is not private";
        return unless(
            !it.equation || (it.body && may_be<VariantBody, RecordBody, ExtensibleBody>(it.body)),
            "only constructors, fields or \"..\" can follow a type's equation");
    }

    // Modules

    Fault operator()(const Among<Pack, UnpackPatt, PackageType, ModularArrow> auto& it) const {
        return package_fault(it.type);
    }

    Fault operator()(const Unpack& it) const {
        const Fault fault = package_fault(it.type);
        return fault != nullptr ? fault : package_fault(it.coercion);
    }

    Fault operator()(const FunctorParameter& it) const {
        return unless(it.type || !it.name, "a functor's parameter needs a type");
    }

    Fault operator()(const Among<Signature, SignaturePayload> auto& it) const {
        return signature_fault(it.items);
    }

    Fault operator()(const WithType& it) const {
        return unless(!it.substitutes || (!it.is_private && !it.constraints),
                      "a substitution is neither private nor constrained");
    }

    // Classes

    Fault operator()(const Among<Object, ClassStructure> auto& it) const {
        return unless(all_are(it.items, is_defined_or_virtual),
                      "a member with no definition must be virtual");
    }

    Fault operator()(const ClassFun& it) const {
        return unless(all_are(it.parameters, std::not_fn(is_any<AbstractTypes>)),
                      "a class cannot take (type ...)");
    }

    Fault operator()(const InheritSpec& it) const { return class_body_fault(it.parent); }
    Fault operator()(const AttributedClassType& it) const { return class_body_fault(it.inner); }
    Fault operator()(const ClassTypeOpen& it) const { return class_body_fault(it.body); }

    Fault operator()(const ClassTypeItem& it) const {
        for (const Ref& node : it.specifications) {
            const auto* specification = node_cast<ClassSpecification>(node);
            if (specification == nullptr) continue;
            if (const Fault fault = class_body_fault(specification->type)) return fault;
        }
        return nullptr;
    }

    // Items

    Fault operator()(const External& it) const {
        return unless(!it.primitives.empty(), "an external needs a name");
    }

    Fault operator()(const TypeSubstitution& it) const {
        const auto is_defined = [](const Ref& declaration) {
            return may_be<>(declaration) || fields_of<TypeDeclaration>(declaration).body;
        };
        return unless(all_are(it.declarations, is_defined), "a substitution needs a definition");
    }

    Fault operator()(const TypeExtension& it) const {
        return unless(all_are(it.constructors, may_be<ConstructorDecl, Rebind>),
                      "a type is extended only with constructors");
    }

    Fault operator()(const ExceptionItem& it) const {
        return unless(may_be<ConstructorDecl, Rebind>(it.constructor),
                      "an exception must be a constructor");
    }

    Fault operator()(const ModuleItem& it) const {
        return unless(all_are(it.bindings, may_be<ModuleDefinition>),
                      "in a structure, a module needs \"=\" and a definition");
    }

    Fault operator()(const ModuleSpec& it) const {
        return unless(all_are(it.declarations, may_be<ModuleDeclaration>),
                      "in a signature, a module has a type and no definition");
    }

    Fault operator()(const ModuleAlias& it) const {
        if (it.substitutes) return unless(bool(it.name), "a substitution needs a name");
        const Ref* path = &it.module.ref();
        while (const auto* dot = node_cast<Dot>(*path)) path = &dot->parent.ref();
        return unless(!is_any<PathApply>(*path), "an alias cannot apply a functor");
    }

    static Fault signature_fault(const Ref& items) {
        return unless(all_are(items, only_declares),
                      "a signature cannot define a constructor as another");
    }

private:
    /// Whether an item of a signature makes no constructor another's.
    static bool only_declares(const Ref& item) {
        if (const auto* exception = node_cast<ExceptionItem>(item)) {
            return may_be<ConstructorDecl>(exception->constructor);
        }
        const auto* extension = node_cast<TypeExtension>(item);
        return extension == nullptr || all_are(extension->constructors, may_be<ConstructorDecl>);
    }

    static Fault unless(bool holds, Fault fault) { return holds ? nullptr : fault; }

    template <class... Nodes>
    static bool may_be(const Ref& value) {
        return is_any<AttributedHole, Nodes...>(value) || !is_node_of<Sort>(value);
    }

    static Fault tuple_fault(const Ref& elements, bool is_open) {
        if (!all_are(elements, std::not_fn(is_only_for_functions))) {
            return "a tuple's element has a plain label or none";
        }
        return unless(is_open || elements.is_hole() || elements.elements().size() > 1,
                      "a tuple with a label needs a second element");
    }

    static bool may_name_module(const Ref& path) {
        const Ref& last = is_any<Dot>(path) ? fields_of<Dot>(path).last.ref() : path;
        return !last.is_text() || lexical::is_capitalized(last.chars());
    }

    static bool is_index_opener(std::string_view opener) {
        return opener.starts_with('.') &&
               (opener.ends_with('(') || opener.ends_with('[') || opener.ends_with('{'));
    }

    /// The names that `type` itself uses or binds.
    static Ref type_variables_of(const Ref& type) {
        if (const auto* variable = node_cast<TypeVariable>(type)) return variable->name;
        if (const auto* alias = node_cast<AliasType>(type)) return alias->name;
        if (const auto* scheme = node_cast<Polymorphic>(type)) return scheme->variables;
        return {};
    }

    static const Ref& without_attributes(const Ref& module_type) {
        const auto* wrapper = node_cast<AttributedModuleType>(module_type);
        return wrapper != nullptr ? wrapper->inner.ref() : module_type;
    }

    static bool is_plain_constraint(const Ref& constraint) {
        const auto* it = node_cast<WithType>(constraint);
        if (it == nullptr) return constraint.is_hole();
        return !it->parameters && !it->substitutes && !it->is_private && !it->constraints;
    }

    static Fault package_fault(const Ref& type) {
        const auto* constrained = node_cast<With>(without_attributes(type));
        const Ref& name = constrained != nullptr ? constrained->type.ref() : type;
        return unless(
            may_be<ModuleTypeIdent>(without_attributes(name)) &&
                (constrained == nullptr || all_are(constrained->constraints, is_plain_constraint)),
            "a package's type is a name, with constraints only of the form \"type t = u\"");
    }

    static bool is_defined_or_virtual(const Ref& member) {
        if (const auto* variable = node_cast<VariableSpec>(member)) {
            return bool(variable->is_virtual);
        }
        const auto* method = node_cast<MethodSpec>(member);
        return method == nullptr || method->is_virtual;
    }

    static Fault class_body_fault(const Ref& type) {
        return unless(!is_any<ClassArrow>(type), "a class type that stands here takes no argument");
    }
};

QUOTE_API const char* fault_of(const Ref& node) {
    return is_node_of<Sort>(node) ? dispatch_node<Sort>(node, NodeCheck()) : nullptr;
}

QUOTE_API void validate(const Ref& node) {
    if (const char* fault = fault_of(node)) throw Error(node.location(), fault);
}

QUOTE_API void validate_root(SortId sort, const Ref& run) {
    if (sort != SigItem::field.sort) return;
    for (const Ref& item : run.elements()) {
        if (const char* fault = NodeCheck::signature_fault(item))
            throw Error(item.location(), fault);
    }
}

} // namespace quote::ocaml::detail
