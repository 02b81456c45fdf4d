// Makes types, and does to them all that needs no unification: levels, copies and abbreviations.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "script/types/definitions.hpp"

namespace quote::script::types {

/// The types that the language itself refers to.
struct Predefined {
    const TypeDef *integer, *int32, *int64, *nativeint, *real, *character, *string, *bytes;
    const TypeDef *boolean, *unit, *exception, *list, *array, *option, *lazy, *format;
    /// `Tree.t`.
    const TypeDef* any_tree;
    /// Each type that has a `choice`, but for that one.
    std::vector<const TypeDef*> choices;
};

class Store {
public:
    Type* variable() { return make({Form::Variable}); }
    Type* one_of(Choices choices);
    Type* demanding(Demand demand, Type* part);
    Type* rigid(Symbol name = {}) { return make({.form = Form::Rigid, .label = {name}}); }
    Type* arrow(Type* parameter, Type* result, Label label = {});
    Type* tuple(Parts parts, Symbol labels = {}) {
        return make({.form = Form::Tuple, .label = {labels}, .parts = arena.copy_of(parts)});
    }
    /// Its parameter is a new variable, or an option of one.
    Type* arrow_with(Label label, Type* result);
    Type* named(const TypeDef* def, Parts arguments = {});
    Type* named(const TypeDef* def, Type* argument) { return named(def, Parts(&argument, 1)); }
    /// A Named for a definition's manifest.
    Type* generic_use(const TypeDef& def, Parts parameters);
    Type* tags(const Row& row);
    Type* package(const Package& package, Parts parts);
    Parts variables(std::size_t count);
    /// At the current level.
    Type* make(Type type);

    const Identity* new_identity(const Owner* owner);
    const Identity* application(const Identity* functor, const Identity* argument);
    const Identity* made_by(const Identity* application, std::uint32_t serial);

    /// Makes generic what is above the current level.
    void generalize(Type* type);
    /// Keeps from generalization the variables that a value with effects could be storing into.
    /// False if one of those is rigid.
    bool restrict_to_covariant(Type* type);
    /// Gives the definition that would leave its scope, or null if all is well.
    const TypeDef* lower(Type* type, int to);

    Type* instance(Type* scheme);
    /// Copies that share their variables.
    std::vector<Type*> instances(Parts schemes);
    /// A part of a definition, with `arguments` for the parameters.
    Type* applied(const TypeDef& def, Parts arguments, Type* part);
    std::vector<Type*> applied(const TypeDef& def, Parts arguments, Parts parts);
    /// `node` with each part replaced by what `change` gives.
    void change_parts(Type& node, FunctionRef<Type*(Type*)> change);

    /// Resolved, and with no abbreviation at its head.
    Type* head(Type* type);
    /// What a Named with a manifest stands for, even if that is private.
    Type* unfolded(Type* type) {
        return resolved(applied(*type->def, type->parts, type->def->manifest));
    }
    /// The first definition with constructors or fields that `type` leads to, or null.
    const TypeDef* concrete(Type* type);

    /// Calls `enter` once for each node, and goes on to its parts if that gives true. `enter` may
    /// not start another walk or a copy.
    void walk(Parts roots, FunctionRef<bool(Type*)> enter);
    void walk(Type* root, FunctionRef<bool(Type*)> enter) { walk(Parts(&root, 1), enter); }
    /// With the rows that can change.
    std::vector<Type*> free_variables(Parts roots);
    /// Turns a variable, or a row that can change, into one that unification cannot.
    void make_rigid(Type* variable);
    /// The same, where the new type `unknown` stands for it.
    void make_unknown(Type* variable, const TypeDef* unknown);

    [[noreturn]] void refuse(std::string message) const;
    /// Refuses a script that needs too much stack or memory.
    void check_limits() const;

    Arena arena;
    Predefined predefined{};
    int level = 0;
    /// Of what is being checked.
    Span place;

private:
    Type* copy(Type* type);
    void pair_up(Type* parameter, Type* argument, std::vector<std::pair<Type*, Type*>>& pairs);
    const Identity* built(const Identity& identity);

    std::uint32_t marks_ = 0;
    std::uint32_t serials_ = 0;
    std::vector<Type*> waiting_;
    std::map<std::tuple<const Identity*, const Identity*, std::uint32_t>, const Identity*> built_;
};

} // namespace quote::script::types
