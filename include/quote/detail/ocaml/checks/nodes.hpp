// Trees that the nodes' types allow but that OCaml has no syntax for. The grammar and the splice
// both ask here. A hole may yet become anything, so it passes.
#pragma once

#include <algorithm>
#include <string_view>

#include "quote/core/walk.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/ocaml/holes.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::ocaml::detail {

template <class... Nodes>
bool may_be(const Ref& value) {
    return is_any<AttributedHole, Nodes...>(value) || !value.is_node() ||
           value.kind() <= kinds::comment;
}

template <class Test>
bool all(const Ref& run, Test test) {
    const auto elements = run.elements();
    return std::all_of(elements.begin(), elements.end(), test);
}

template <class... Nodes>
bool all_may_be(const Ref& run) {
    return all(run, may_be<Nodes...>);
}

inline const char* unless(bool holds, const char* fault) { return holds ? nullptr : fault; }

inline bool is_list_hole(const Ref& value) {
    return value.is_hole() && tag_of(value) == HoleTag::list;
}

inline bool is_assignable(const Ref& target) {
    const auto* variable = node_cast<Variable>(target);
    if (variable == nullptr) return may_be<FieldAccess, Index, UserIndex>(target);
    const Ref& name = variable->path;
    return name.is_hole() ||
           (name.is_text() && (!is_operator(name.chars()) || is_keyword(name.chars())));
}

inline bool is_string_element(const Ref& target) {
    return is_any<Index>(target) && fields_of<Index>(target).opener.chars() == ".[";
}

inline constexpr const char* immutable_strings =
    "since OCaml 5.0, s.[i] cannot be assigned; use Bytes.set";

/// In `type a. t`, the name `'a` is the compiler's.
inline const char* abstract_names_fault(const LocallyAbstract& it) {
    bool clashes = false;
    visit(it.type, [&](const Ref& node) {
        const Ref* names = is_any<TypeVariable, Polymorphic>(node) ? node.fields().data()
                           : is_any<AliasType>(node)               ? &node.fields()[1]
                                                                   : nullptr;
        for (const Ref& own : it.names) {
            if (names != nullptr)
                clashes |= !all(*names, [&](const Ref& name) { return name != own; });
        }
        return !is_any<Extension, Attribute>(node);
    });
    return unless(!clashes, "a type variable has the name of a locally abstract type");
}

inline const char* package_fault(const Ref& type) {
    const auto* wrapper = node_cast<AttributedModuleType>(type);
    const Ref& bare = wrapper != nullptr ? wrapper->inner : type;
    const auto* with = node_cast<With>(bare);
    const auto is_plain = [](const Ref& constraint) {
        const auto* it = node_cast<WithType>(constraint);
        return it == nullptr
                   ? constraint.is_hole()
                   : !it->parameters && !it->substitutes && !it->is_private && !it->constraints;
    };
    const auto* base = with != nullptr ? node_cast<AttributedModuleType>(with->type) : nullptr;
    return unless(with == nullptr ? may_be<ModuleTypeIdent>(bare)
                                  : may_be<ModuleTypeIdent>(base ? base->inner : with->type) &&
                                        all(with->constraints, is_plain),
                  "a package's type is a name, with constraints only of the form \"type t = u\"");
}

inline const char* class_items_fault(const Ref& items) {
    const auto is_defined = [](const Ref& item) {
        if (const auto* variable = node_cast<VariableSpec>(item)) return bool(variable->is_virtual);
        const auto* method = node_cast<MethodSpec>(item);
        return method == nullptr || method->is_virtual;
    };
    return unless(all(items, is_defined), "a member with no definition must be virtual");
}

inline const char* class_signature_fault(const Ref& type) {
    return unless(!is_any<ClassArrow>(type), "a class type that stands here takes no argument");
}

inline const char* binding_fault(const ValueBinding& it) {
    const bool needs_name = it.coercion || is_any<Polymorphic, LocallyAbstract>(it.type);
    if (needs_name && !may_be<Var>(it.pattern)) return "only a name can have this annotation";
    return unless(!it.coercion || !is_any<Polymorphic, LocallyAbstract>(it.type),
                  "a polymorphic annotation cannot be coerced");
}

inline const char* constructor_fault(const ConstructorDecl& it) {
    if (it.variables && !it.result) return "a constructor with type variables needs a result type";
    return unless(it.arguments.size() < 2 ||
                      all(it.arguments, [](const Ref& part) { return !is_any<RecordBody>(part); }),
                  "a record must be its constructor's only argument");
}

inline const char* tags_fault(const TagsType& it) {
    const std::string_view opener = it.opener.chars();
    if (opener != "[" && opener != "[>" && opener != "[<") return "this is not a variant's bracket";
    if (!it.rows && opener != "[>") return "a closed polymorphic variant needs a tag";
    if (it.present && opener != "[<") return "only a type that opens with [< lists present tags";
    return unless(all_may_be<TagRow, InheritedRow>(it.rows),
                  "a polymorphic variant holds only tags and types");
}

inline const char* declaration_fault(const TypeDeclaration& it) {
    if (it.is_private && !it.body) return "a private type needs a definition";
    return unless(
        !it.equation || (it.body && may_be<VariantBody, RecordBody, ExtensibleBody>(it.body)),
        "only constructors, fields or \"..\" can follow a type's equation");
}

inline const char* signature_fault(const Ref& items) {
    const auto declares = [](const Ref& item) {
        if (const auto* exception = node_cast<ExceptionItem>(item)) {
            return may_be<ConstructorDecl>(exception->constructor);
        }
        const auto* extension = node_cast<TypeExtension>(item);
        return extension == nullptr || all_may_be<ConstructorDecl>(extension->constructors);
    };
    return unless(all(items, declares), "a signature cannot define a constructor as another");
}

inline bool is_index_opener(std::string_view opener) {
    return !opener.empty() && std::string_view("([{").find(opener.back()) != lexical::npos &&
           opener.front() == '.';
}

inline const char* expression_fault(const Ref& node) {
    switch (node.kind()) {
        case kind_of<Record>:
            return unless(bool(fields_of<Record>(node).fields), "a record needs a field");
        case kind_of<Override>:
            return unless(
                all(fields_of<Override>(node).fields,
                    [](const Ref& it) { return it.is_hole() || may_be<>(it.fields()[0]); }),
                "an instance variable's name has no module");
        case kind_of<Index>: {
            const std::string_view opener = fields_of<Index>(node).opener.chars();
            return unless(opener.size() == 2 && is_index_opener(opener), "this opens no index");
        }
        case kind_of<UserIndex>: {
            const auto& it = fields_of<UserIndex>(node);
            const std::string_view opener = it.opener.chars();
            if (!it.indices) return "an indexing operator needs an index";
            return unless(is_index_opener(opener) &&
                              is_operator(formatted("{}()", opener.substr(0, opener.size() - 1))),
                          "this opens no index");
        }
        case kind_of<Assign>:
            return unless(is_assignable(fields_of<Assign>(node).target),
                          "only a field, an element or an instance variable can be assigned");
        case kind_of<ValueBinding>: return binding_fault(fields_of<ValueBinding>(node));
        case kind_of<LetModule>: {
            const Ref& binding = fields_of<LetModule>(node).binding;
            return unless(binding.is_hole() || (is_any<ModuleDefinition>(binding) &&
                                                !fields_of<ModuleDefinition>(binding).attributes),
                          "a local module needs a definition, and takes no attributes");
        }
        case kind_of<LetException>:
            return unless(may_be<ConstructorDecl>(fields_of<LetException>(node).constructor),
                          "a local exception must be a new constructor");
        case kind_of<LabelledParameter>: {
            const auto& it = fields_of<LabelledParameter>(node);
            return unless(it.optional || !it.fallback, "only an optional parameter has a default");
        }
        case kind_of<Function>:
        case kind_of<Match>:
        case kind_of<Try>: return unless(bool(node.fields().back()), "a match needs a case");
        case kind_of<Case>: {
            const auto& it = fields_of<Case>(node);
            return unless(it.body || !it.guard, "a case with a guard needs a body");
        }
        case kind_of<Pack>: return package_fault(fields_of<Pack>(node).type);
        case kind_of<Object>: return class_items_fault(fields_of<Object>(node).items);
        default: return nullptr;
    }
}

inline const char* pattern_or_type_fault(const Ref& node) {
    switch (node.kind()) {
        case kind_of<Interval>:
            return unless(may_be<Char, Integer, Float, String>(node.fields()[0]) &&
                              may_be<Char, Integer, Float, String>(node.fields()[1]),
                          "the ends of a range must be literals");
        case kind_of<ConstructPatt>: {
            const auto& it = fields_of<ConstructPatt>(node);
            return unless(it.argument || !it.existentials, "these types need an argument");
        }
        case kind_of<RecordPatt>:
            return unless(bool(fields_of<RecordPatt>(node).fields), "a record needs a field");
        case kind_of<UnpackPatt>: return package_fault(fields_of<UnpackPatt>(node).type);
        case kind_of<Arrow>:
        case kind_of<ClassArrow>:
            return unless(!node.fields()[0] || node.fields()[1],
                          "an optional argument needs a label");
        case kind_of<ObjectType>:
            return unless(
                all(fields_of<ObjectType>(node).methods,
                    [](const Ref& it) { return !is_any<FieldDecl>(it) || !it.fields()[0]; }),
                "a method cannot be mutable");
        case kind_of<LocallyAbstract>:
            return abstract_names_fault(fields_of<LocallyAbstract>(node));
        case kind_of<TagsType>: return tags_fault(fields_of<TagsType>(node));
        case kind_of<PackageType>: return package_fault(fields_of<PackageType>(node).type);
        case kind_of<ConstructorDecl>: return constructor_fault(fields_of<ConstructorDecl>(node));
        case kind_of<TagRow>: {
            const auto& it = fields_of<TagRow>(node);
            return unless(it.types || !it.also_constant, "a type must follow this tag's \"&\"");
        }
        case kind_of<VariantBody>:
            return unless(all_may_be<ConstructorDecl>(fields_of<VariantBody>(node).constructors),
                          "a variant holds only new constructors; tags go in [ ... ]");
        case kind_of<RecordBody>: {
            const Ref& fields = fields_of<RecordBody>(node).fields;
            if (!fields) return "a record needs a field";
            return unless(all_may_be<FieldDecl>(fields), "a record holds only fields");
        }
        case kind_of<Variance>: {
            const auto& it = fields_of<Variance>(node);
            const std::string_view marks = it.marks.chars();
            const bool known = marks == "+" || marks == "-" || marks == "!" || marks == "+!" ||
                               marks == "-!" || marks == "!+" || marks == "!-";
            return unless(known && !is_any<Variance>(it.parameter), "this is not a variance");
        }
        case kind_of<TypeDeclaration>: return declaration_fault(fields_of<TypeDeclaration>(node));
        default: return nullptr;
    }
}

inline const char* module_or_class_fault(const Ref& node) {
    switch (node.kind()) {
        case kind_of<FunctorParameter>: {
            const auto& it = fields_of<FunctorParameter>(node);
            return unless(it.type || !it.name, "a functor's parameter needs a type");
        }
        case kind_of<Unpack>: {
            const char* fault = package_fault(fields_of<Unpack>(node).type);
            return fault != nullptr ? fault : package_fault(fields_of<Unpack>(node).coercion);
        }
        case kind_of<Signature>:
        case kind_of<SignaturePayload>: return signature_fault(node.fields()[0]);
        case kind_of<WithType>: {
            const auto& it = fields_of<WithType>(node);
            return unless(!it.substitutes || (!it.is_private && !it.constraints),
                          "a substitution is neither private nor constrained");
        }
        case kind_of<ClassStructure>: return class_items_fault(node.fields()[1]);
        case kind_of<ClassFun>:
            return unless(
                all(node.fields()[0], [](const Ref& it) { return !is_any<AbstractTypes>(it); }),
                "a class cannot take (type ...)");
        case kind_of<InheritSpec>:
        case kind_of<AttributedClassType>: return class_signature_fault(node.fields()[0]);
        case kind_of<ClassTypeOpen>: return class_signature_fault(node.fields()[2]);
        default: return nullptr;
    }
}

inline const char* item_fault(const Ref& node) {
    switch (node.kind()) {
        case kind_of<External>:
            return unless(bool(fields_of<External>(node).primitives), "an external needs a name");
        case kind_of<TypeSubstitution>:
            return unless(all(node.fields()[0],
                              [](const Ref& it) {
                                  return may_be<>(it) || fields_of<TypeDeclaration>(it).body;
                              }),
                          "a substitution needs a definition");
        case kind_of<TypeExtension>:
            return unless(
                all_may_be<ConstructorDecl, Rebind>(fields_of<TypeExtension>(node).constructors),
                "a type is extended only with constructors");
        case kind_of<ExceptionItem>:
            return unless(may_be<ConstructorDecl, Rebind>(node.fields()[0]),
                          "an exception must be a constructor");
        case kind_of<ModuleItem>:
            return unless(all_may_be<ModuleDefinition>(node.fields()[1]),
                          "in a structure, a module needs \"=\" and a definition");
        case kind_of<ModuleSpec>:
            return unless(all_may_be<ModuleDeclaration>(node.fields()[1]),
                          "in a signature, a module has a type and no definition");
        case kind_of<ModuleAlias>: {
            const auto& it = fields_of<ModuleAlias>(node);
            if (it.substitutes) return unless(bool(it.name), "a substitution needs a name");
            const Ref* path = &it.module.ref();
            while (is_any<Dot>(*path)) path = path->fields().data();
            return unless(!is_any<PathApply>(*path), "an alias cannot apply a functor");
        }
        case kind_of<ClassTypeItem>:
            return unless(
                all(node.fields()[0],
                    [](const Ref& it) {
                        return may_be<>(it) ||
                               !is_any<ClassArrow>(fields_of<ClassSpecification>(it).type);
                    }),
                "a class type that stands here takes no argument");
        default: return nullptr;
    }
}

/// Why `node` cannot be written in OCaml, or null. Its children are taken to be sound.
inline const char* fault_of(const Ref& node) {
    if (node.kind() < kind_of<Variable>) {
        return is_any<SignaturePayload>(node) ? module_or_class_fault(node) : nullptr;
    }
    if (node.kind() < kind_of<Any>) return expression_fault(node);
    if (node.kind() < kind_of<ModuleIdent> || is_any<ClassArrow>(node)) {
        return pattern_or_type_fault(node);
    }
    return node.kind() < kind_of<Eval> ? module_or_class_fault(node) : item_fault(node);
}

} // namespace quote::ocaml::detail
