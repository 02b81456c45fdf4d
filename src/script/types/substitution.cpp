#include "script/types/substitution.hpp"

#include <algorithm>

#include "script/program/override.hpp"

namespace quote::script::types {

Substitution::Substitution(Store& store, const Owner* from, const Owner* to, std::string prefix,
                           const Apply& apply)
    : store_(store), apply_(apply), from_(from), prefix_(std::move(prefix)), level_(store.level) {
    owners_[from] = to;
}

void Substitution::replace(const TypeDef& def, TypeDef& actual) {
    if (owns(def.owner)) type_defs_.emplace(&def, &actual);
}

void Substitution::replace(const SignatureDef& def, const SignatureDef& actual) {
    if (owns(def.owner)) signature_defs_.emplace(&def, &actual);
}

void Substitution::replace(const ModuleDef& def, const ModuleDef& actual) {
    if (!owns(def.identity->owner)) return;
    identities_.emplace(def.identity, actual.identity);
    replaced_.emplace(def.identity, &actual);
}

const Owner* Substitution::owner_for(const Owner* owner) const {
    return owners_.at(owns(owner) ? owner : from_);
}

const Owner* Substitution::new_owner(const Owner* inner) {
    const auto [entry, is_new] = owners_.emplace(inner, nullptr);
    if (is_new) entry->second = store_.arena.keep(Owner{});
    return entry->second;
}

std::string_view Substitution::name_for(std::string_view name, const Owner* owner) {
    return owner == from_ ? store_.arena.text(prefix_ + std::string(name)) : name;
}

const Identity* Substitution::new_identity() {
    const Override level(store_.level, level_);
    return store_.new_identity(owners_.at(from_));
}

const Identity* Substitution::identity(const Identity* original) {
    if (const auto found = identities_.find(original); found != identities_.end()) {
        return found->second;
    }
    store_.check_limits();
    const Identity* result = original;
    if (original->argument != nullptr) {
        result = store_.application(identity(original->from), identity(original->argument));
    } else if (original->from != nullptr) {
        result = store_.made_by(identity(original->from), original->serial);
    } else if (original->owner == from_) {
        result = application_ ? store_.made_by(application_, original->serial) : new_identity();
    } else if (owns(original->owner)) {
        result = store_.arena.keep(Identity{
            .owner = owner_for(original->owner), .serial = original->serial, .scope = level_});
    }
    return identities_[original] = result;
}

Type* Substitution::type(Type* original) {
    Type* node = resolved(original);
    const bool is_variable = node->is(Form::Variable) || node->is(Form::Rigid);
    if (node->level != generic &&
        (is_variable || (node->is(Form::Tags) && node->row->can_change()))) {
        // What could not be generalized inside a functor cannot be outside it.
        store_.lower(node, level_);
        return node;
    }
    if (is_variable && node->parts.empty()) return node;
    if (const auto found = types_.find(node); found != types_.end()) return found->second;
    store_.check_limits();
    Type* result = types_[node] = store_.arena.keep(*node);
    if (node->is(Form::Named)) result->def = type_def(node->def);
    if (node->is(Form::Package)) {
        const SignatureDef* packed = signature_def(node->package->signature);
        result->package = store_.arena.keep(Package{packed, node->package->names});
    }
    if (node->level != generic) result->level = level_;
    if (node->is(Form::Named) && node->parts.empty()) result->level = result->def->identity->scope;
    store_.change_parts(*result, [&](Type* part) { return type(part); });
    return result;
}

Parts Substitution::types(Parts originals) {
    const std::span<Type*> all = store_.arena.copy_of(originals);
    for (Type*& one : all) one = type(one);
    return all;
}

ConstructorDef Substitution::constructor(ConstructorDef def) {
    // A view mentions only types that nothing owns.
    if (def.view_in != Symbol{}) return def;
    if (def.record != nullptr) {
        detach(*def.record);
        def.record = type_def(def.record);
    }
    def.parent = type_def(def.parent);
    def.arguments = types(def.arguments);
    def.result = type(def.result);
    return def;
}

TypeDef* Substitution::type_def(const TypeDef* def) {
    if (const auto found = type_defs_.find(def); found != type_defs_.end()) return found->second;
    // Definitions change only while their owner is being read, and this one's is another.
    if (!owns(def->owner) && !detached_.contains(def)) return const_cast<TypeDef*>(def);
    TypeDef* copy = type_defs_[def] = store_.arena.keep(*def);
    copy->name = name_for(def->name, def->owner);
    copy->owner = owner_for(def->owner);
    copy->identity = owns(def->owner) ? identity(def->identity) : new_identity();
    copy->parameters = types(def->parameters);
    if (def->manifest != nullptr) copy->manifest = type(def->manifest);
    copy->constructors = store_.arena.copy_of(def->constructors);
    for (ConstructorDef& one : copy->constructors) one = constructor(one);
    copy->fields = store_.arena.copy_of(def->fields);
    for (FieldDef& field : copy->fields) {
        field.parent = copy;
        field.type = type(field.type);
        field.universals = types(field.universals);
    }
    index_members(store_.arena, *copy);
    if (def->origin != nullptr && def->manifest == nullptr) apply_again(*copy);
    return copy;
}

void Substitution::apply_again(TypeDef& def) {
    const TypeDef::Origin old = *std::exchange(def.origin, nullptr);
    const auto actual = [&](const ModuleDef* one) {
        const auto found = replaced_.find(one->identity);
        return found != replaced_.end() ? found->second : module(*one);
    };
    if (!owns(old.functor->identity->owner)) return;
    const TypeDef::Origin now{actual(old.functor), actual(old.argument), old.name};
    def.origin = store_.arena.keep(now);
    if (!replaced_.contains(old.functor->identity)) return;
    const Item* known = apply_(*now.functor, *now.argument)->interface->members.find(now.name);
    if (known == nullptr || known->type().identity == def.identity) return;
    def.manifest = store_.generic_use(known->type(), def.parameters);
}

Signature Substitution::signature(const Signature& original) {
    if (original.body == nullptr) return original;
    return {new_owner(original.owner), interface(original.body)};
}

const SignatureDef* Substitution::signature_def(const SignatureDef* def) {
    if (const auto found = signature_defs_.find(def); found != signature_defs_.end()) {
        return found->second;
    }
    if (!owns(def->owner)) return def;
    const SignatureDef copy{name_for(def->name, def->owner), owner_for(def->owner),
                            identity(def->identity), signature(def->signature)};
    return signature_defs_[def] = store_.arena.keep(copy);
}

const ModuleDef* Substitution::module(const ModuleDef& def) {
    return store_.arena.keep(ModuleDef{identity(def.identity), interface(def.interface)});
}

Item Substitution::item(Item original) {
    Arena& arena = store_.arena;
    const auto member_of = [&](const TypeDef* parent) {
        const Item* found = type_def(parent)->members.find(original.name);
        return found != nullptr ? found->def : original.def;
    };
    switch (original.name.space) {
        case Space::Value:
            original.def =
                arena.keep(ValueDef{.original = &original.value(), .substitution = this});
            break;
        case Space::Constructor:
            if (original.constructor().is_extension) {
                original.def = arena.keep(constructor(original.constructor()));
            } else {
                original.def = member_of(original.constructor().parent);
            }
            break;
        case Space::Field: original.def = member_of(original.field().parent); break;
        case Space::Type: original.def = type_def(&original.type()); break;
        case Space::Module: original.def = module(original.module()); break;
        case Space::ModuleType: original.def = signature_def(&original.signature()); break;
    }
    return original;
}

const Interface* Substitution::interface(const Interface* original) {
    if (const auto found = interfaces_.find(original); found != interfaces_.end()) {
        return found->second;
    }
    store_.check_limits();
    Interface result;
    if (const Interface::Functor* functor = original->functor) {
        const Owner* owner = new_owner(functor->owner);
        const ModuleDef* parameter = functor->parameter ? module(*functor->parameter) : nullptr;
        result.functor =
            store_.arena.keep(Interface::Functor{owner, parameter, interface(functor->result)});
    } else if (original->abstract != nullptr) {
        result.abstract = signature_def(original->abstract);
        if (const Signature& known = result.abstract->signature; known.body != nullptr) {
            const Override level(store_.level, level_);
            inner_.push_back(std::make_unique<Substitution>(store_, known.owner, owners_.at(from_),
                                                            prefix_, apply_));
            return inner_.back()->interface(known.body);
        }
    } else {
        result.members =
            original->members.mapped(store_.arena, [&](const Item& one) { return item(one); });
    }
    return interfaces_[original] = store_.arena.keep(result);
}

} // namespace quote::script::types
