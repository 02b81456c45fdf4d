// One use of a signature or a functor: new copies of what it defines, or what an actual module has
// in their place.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "script/types/store.hpp"

namespace quote::script::types {

/// Values' types are substituted when they are first needed, so this must outlive its results.
class Substitution {
public:
    using Apply =
        std::function<const ModuleDef*(const ModuleDef& functor, const ModuleDef& argument)>;

    /// What `from` owns is copied for `to`, with `prefix` before its name.
    Substitution(Store& store, const Owner* from, const Owner* to, std::string prefix,
                 const Apply& apply);

    /// The copies are those of this application of a functor, and so equal to any others of it.
    void apply_as(const Identity* application) { application_ = application; }
    /// Also copies this type, whoever owns it.
    void detach(const TypeDef& def) { detached_.insert(&def); }

    // These do nothing for what is not to be copied, or was replaced before.
    void replace(const TypeDef& def, TypeDef& actual);
    void replace(const SignatureDef& def, const SignatureDef& actual);
    void replace(const ModuleDef& def, const ModuleDef& actual);

    Type* type(Type* original);
    Parts types(Parts originals);
    TypeDef* type_def(const TypeDef* def);
    const ModuleDef* module(const ModuleDef& def);
    const Interface* interface(const Interface* original);
    Signature signature(const Signature& original);
    const SignatureDef* signature_def(const SignatureDef* def);

private:
    bool owns(const Owner* owner) const { return owners_.contains(owner); }
    const Owner* owner_for(const Owner* owner) const;
    const Owner* new_owner(const Owner* inner);
    std::string_view name_for(std::string_view name, const Owner* owner);
    const Identity* identity(const Identity* original);
    const Identity* new_identity();
    ConstructorDef constructor(ConstructorDef def);
    Item item(Item original);
    void apply_again(TypeDef& def);

    Store& store_;
    const Apply& apply_;
    const Owner* from_;
    std::string prefix_;
    int level_;
    const Identity* application_ = nullptr;
    std::unordered_map<const Owner*, const Owner*> owners_;
    std::unordered_set<const TypeDef*> detached_;
    std::unordered_map<const Type*, Type*> types_;
    std::unordered_map<const TypeDef*, TypeDef*> type_defs_;
    std::unordered_map<const SignatureDef*, const SignatureDef*> signature_defs_;
    std::unordered_map<const Identity*, const Identity*> identities_;
    std::unordered_map<const Identity*, const ModuleDef*> replaced_;
    std::unordered_map<const Interface*, const Interface*> interfaces_;
    /// For an abstract module type that was replaced by a signature.
    std::vector<std::unique_ptr<Substitution>> inner_;
};

} // namespace quote::script::types
