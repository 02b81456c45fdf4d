// The pass that reads a script: it finds where each name leads, infers types as OCaml does, and
// refuses what is ill-typed or cannot be run. It leaves for lowering the same notes that resolve/
// leaves about the library's code, of which it sees only the interfaces.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "script/resolve/resolver.hpp"
#include "script/types/substitution.hpp"
#include "script/types/tree_types.hpp"
#include "script/types/unify.hpp"
#include "script/types/units.hpp"

namespace quote::script::types {

/// The `'a`s of one item, each of which means the same all through it.
struct TypeVariables {
    int level;
    std::unordered_map<Symbol, Type*> named = {};
};

/// Where the checker is.
struct Context {
    Members names = {};
    /// The innermost signature or functor.
    const Owner* owner = nullptr;
    /// The path of the module that is being defined, with a dot after each name.
    std::string_view prefix = {};
    TypeVariables* variables = nullptr;
    /// The library's module whose interface is being read, if one is.
    Symbol library{};
    const SkimmedFile* skimmed = nullptr;
    /// In the signatures of recursive modules, which know only the names of each other's types.
    bool is_approximate = false;
    /// Among the items of a functor that gives the same types each time, and so can make no new
    /// ones.
    bool is_applicative = false;
    /// The signature of the recursive module whose structure is about to be checked.
    const Interface* declared = nullptr;
    /// After `[@@@warning "-5"]`.
    bool allows_partial = false;
};

/// Owns the script's notes, so it must live for as long as the script runs.
struct Checker {
    Checker(Resolver& names, std::vector<std::string> include_folders);
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;

    /// Until it is destroyed, names, levels and equations may be added, and the place moved.
    class Local {
    public:
        explicit Local(Checker& checker);
        Local(const Local&) = delete;
        Local& operator=(const Local&) = delete;
        ~Local();

    private:
        Checker& checker_;
        Override<Context> context_;
        Override<int> level_;
        Override<Span> place_;
        std::size_t equations_;
    };

    [[nodiscard]] Override<Span> at(const Ref& node);
    void move_to(const Ref& node);
    /// For what is to be generalized, or has types of its own.
    [[nodiscard]] Override<int> deeper() { return {store.level, store.level + 1}; }
    [[nodiscard]] Override<std::string_view> inside(std::string_view module);
    [[noreturn]] void refuse(std::string message) const { store.refuse(std::move(message)); }

    Symbol symbol(std::string_view text) { return symbols.intern(text); }
    Type* type(const TypeDef* def) { return store.named(def); }
    /// Unifies the two, or refuses the `what` at the current place: an expression, say.
    void expect(Type* actual, Type* expected, std::string_view what = "expression");
    std::string show(Type* type);

    /// Gives a binder its path.
    const Path* new_path(Space space, const Ref& binder);
    /// An item at the current place, which is not yet in scope.
    Item item(Space space, const Ref& name, decltype(Item::def) def, const Path* path = nullptr);
    Item item(Space space, std::string_view name, decltype(Item::def) def);
    Members only(const Item& one) { return Members().with(store.arena, one); }
    /// Puts `members` in scope, and gives them back.
    Members open(Members members);
    /// It lives as long as the checker.
    Substitution& substitution(const Owner* from);

    Resolver& resolver;
    Resolution& resolution = resolver.resolution;
    Symbols& symbols = resolver.program.symbols;
    Store store;
    const Predefined& known = store.predefined;
    Unifier unifier{store};
    Context context;
    TreeTypes trees{store};
    Units units;

    /// Records with a mutable field, by their `fields`.
    std::unordered_set<const Ref*> mutable_records;
    /// Applications that leave out the first parameter and so run nothing, by their `function`.
    std::unordered_set<const Ref*> suspended_calls;
    /// Applications of `raise`, which gives no value that could hold state, by their `function`.
    std::unordered_set<const Ref*> raising_calls;
    /// Statements whose type was not yet known.
    std::vector<std::pair<const Ref*, Type*>> open_statements;
    /// For `count_expansion`.
    std::size_t expansions = 0;

private:
    Substitution::Apply apply_;
    std::deque<Substitution> substitutions_;
    std::uint32_t items_ = 0;
};

// Names.

/// Null if there is none. It refuses a path whose module is unbound.
const Item* find_item(Checker& checker, Space space, const Ref& path);
const Item& require_item(Checker& checker, Space space, const Ref& path);
[[noreturn]] void refuse_unbound(Checker& checker, Space space, const Ref& path);
/// The path may apply functors.
const ModuleDef& module_at(Checker& checker, const Ref& path);
/// As they are reached from outside.
Members members_of(Checker& checker, const ModuleDef& module);
/// A scheme.
Type* type_of(Checker& checker, const ValueDef& value);
std::string path_text(const Ref& path);

// Written types.

/// A type that is generic in just its `universals`.
struct Scheme {
    Type* type;
    Parts universals = {};
};

Type* read_type(Checker& checker, const Ref& node);
/// Of a type, of `'a. t` or of `type a. t`.
Scheme read_scheme(Checker& checker, const Ref& node);
/// As `val` has it: generic in all its variables.
Type* read_value_type(Checker& checker, const Ref& node);
/// Of the `S with type t = u` in `(module S with type t = u)`.
Type* read_package(Checker& checker, const Ref& module_type);
/// Makes a type's name stand for a variable.
Item type_variable_named(Checker& checker, const Ref& name, Type* variable);

// Definitions. Each of these puts what it defines in scope, and gives it.

Members define_types(Checker& checker, const Ref& declarations, bool is_recursive);
Members define_extension(Checker& checker, const ml::TypeExtension& extension);
Members define_exception(Checker& checker, const Ref& constructor);
Members define_signature(Checker& checker, const Ref& name, const Ref& module_type);
Members define_module(Checker& checker, const Ref& definition);
Members define_recursive_modules(Checker& checker, const Ref& definitions);
Members specify_recursive_modules(Checker& checker, const Ref& declarations);
/// After a local one, the caller's Local must outlast the body.
Members define_values(Checker& checker, const Ref& bindings, bool is_recursive, bool is_local);
/// Of `open` and `include`.
Members open_module(Checker& checker, const Ref& module);

} // namespace quote::script::types
