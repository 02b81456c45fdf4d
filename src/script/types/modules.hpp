// The types of modules, and when one fits another.
#pragma once

#include "script/types/checker.hpp"

namespace quote::script::types {

// Types that a signature or a constraint declares.

/// Abstract, with no parameter, and not in scope.
TypeDef* new_type_def(Checker& checker, std::string_view name);
/// With only the name and the parameters of what is written.
TypeDef* read_abstract_type(Checker& checker, const ml::TypeDeclaration& written);
/// It has no identity.
TypeDef read_type_constraint(Checker& checker, const ml::WithType& written);

// Module types.

/// What it defines is new, and belongs to the current owner.
const Interface* read_interface(Checker& checker, const Ref& module_type);
Signature read_signature(Checker& checker, const Ref& module_type);
Members specify_items(Checker& checker, const Ref& items);
const Interface* instantiate(Checker& checker, const Signature& signature);
/// Of `functor (X : S) -> ...`. `result` reads what follows the arrow.
const Interface* read_functor(Checker& checker, const Ref& parameter,
                              FunctionRef<const Interface*()> result);
/// Applies a `with` constraint to an interface that was just read.
const Interface* constrain(Checker& checker, const Interface& interface, const Ref& constraint);
/// The type that a path with dots names. It refuses one that is missing, or has parameters.
TypeDef& type_in_package(Checker& checker, const Interface* interface, Symbol path);
/// The signature of the modules that a Package type holds.
Signature signature_in(Checker& checker, const Type& package);

// Inclusion. Each refuses at the current place.

/// Also tells `substitution` what `actual` has for each thing that `wanted` defines.
void require_included(Checker& checker, const Interface& actual, const Interface& wanted,
                      Substitution& substitution);
/// What is left to see of `actual` through the signature.
const Interface* seal(Checker& checker, const Interface& actual, const Signature& wanted);
/// Of `type t = M.t = A | B`.
void require_faithful_copy(Checker& checker, const TypeDef& copy);
bool are_equivalent(Checker& checker, const SignatureDef& a, const SignatureDef& b);

// Module expressions.

struct CheckedModule {
    const ModuleDef* def;
    /// Its members can be reached only through whatever name it is given.
    bool needs_route;
};

CheckedModule check_module(Checker& checker, const Ref& node);
/// A file's top level may define a type or a module again, as it may for `ocaml`.
Members check_items(Checker& checker, const Ref& items, bool is_file);
/// Inside a recursive module, a new type is the one that its signature declares.
void identify_types(Checker& checker, Members defined, const Interface& declared);
/// `argument` is null for `()`.
const ModuleDef* apply_functor(Checker& checker, const ModuleDef& functor,
                               const ModuleDef* argument);
/// A module with a new identity.
const ModuleDef* new_module(Checker& checker, const Interface* interface,
                            const Path* route = nullptr);
void check_pack(Checker& checker, const ml::Pack& pack, Type* expected);
/// The module that a value of this type holds, with new abstract types.
const Interface* unpacked(Checker& checker, Type* package);

/// How lowering finds the members of a structure.
const Module& structure_for_lowering(Checker& checker, Members members);
/// The members that lowering puts in a block.
const Module& block_for_lowering(Checker& checker, const Interface& interface);

/// Collects the members of a structure or a signature.
class MemberList {
public:
    MemberList(Checker& checker, bool allows_repeats)
        : checker_(checker), allows_repeats_(allows_repeats) {}

    /// It refuses a second type, module or module type of one name.
    void add(Members defined);
    void include(Members included) { members = included.over(checker_.store.arena, members); }

    Members members;

private:
    Checker& checker_;
    bool allows_repeats_;
    std::set<std::pair<Space, Symbol>> defined_;
};

} // namespace quote::script::types
