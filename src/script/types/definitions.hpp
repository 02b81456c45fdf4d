// What names stand for. A type refers to its definition by address, and not by a path, so that a
// module's members mean the same wherever they are opened or included. A signature or a functor
// owns what is defined inside it, and each use of it makes new copies of just those.
#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "script/resolve/scope.hpp"
#include "script/resolve/skim.hpp"
#include "script/types/type.hpp"

namespace quote::script::types {

struct Item;
struct ModuleDef;
class Substitution;

/// One signature or functor. Only its address matters.
struct Owner {};

/// What makes two types, modules or module types the same. A functor that is applied to the same
/// module twice gives the same types, so identities are built from others, and each only once.
struct Identity {
    const Owner* owner = nullptr;
    /// With `argument`, a functor that is applied. Without, the application that made this.
    const Identity* from = nullptr;
    const Identity* argument = nullptr;
    /// Tells apart what one owner defines.
    std::uint32_t serial = 0;
    /// No variable of a lower level may come to mention it.
    int scope = 0;
};

/// A scope, or the members of a module.
class Members {
public:
    Members() = default;

    const Item* find(Name name) const { return items_.find(key_of(name)); }
    Members with(Arena& arena, const Item& item) const;
    /// These hide those of `older`.
    Members over(Arena& arena, Members older) const;
    Members without(Arena& arena, Name name) const {
        return Members(items_.without(arena, key_of(name)));
    }
    template <class Visit>
    void for_each(Visit visit) const {
        items_.for_each(visit);
    }
    /// `change` gives an Item for each, and for each that those hide.
    Members mapped(Arena& arena, FunctionRef<Item(const Item&)> change) const;

private:
    explicit Members(SharedMap<Item> items) : items_(items) {}
    static std::uint32_t key_of(Name name) {
        constexpr int symbol_bits = 29;
        return static_cast<std::uint32_t>(name.space) << symbol_bits |
               static_cast<std::uint32_t>(name.symbol);
    }

    SharedMap<Item> items_;
};

/// An item of one of the library's interfaces. Most are never used, so each is read on demand.
struct Unread {
    const SkimmedFile* file;
    const SkippedItem* written;
    Members scope;
    Symbol library;
    mutable std::optional<Members> defined = {};
};

struct ValueDef {
    mutable Type* type = nullptr;
    /// While there is no type: either another value's, after a substitution...
    const ValueDef* original = nullptr;
    Substitution* substitution = nullptr;
    /// ...or the library's.
    const Unread* unread = nullptr;
    mutable bool is_used = false;
};

struct ConstructorDef {
    Symbol name;
    const TypeDef* parent = nullptr;
    Parts arguments = {};
    Type* result = nullptr;
    /// Its one argument, if that is an inline record.
    const TypeDef* record = nullptr;
    bool is_generalized = false;
    bool is_private = false;
    /// An exception, or one that `+=` adds.
    bool is_extension = false;
    /// The library's module in which it stands for two functions, if it does.
    Symbol view_in{};
    /// Set for a view whose types are yet to be read.
    const Unread* unread = nullptr;
    /// What lowering knows of it, unless it is a view.
    const Constructor* lowered = nullptr;
};

struct FieldDef {
    Symbol name;
    const TypeDef* parent = nullptr;
    std::size_t index = 0;
    bool is_mutable = false;
    Type* type = nullptr;
    /// The variables of `'a. t`.
    Parts universals = {};
};

/// Where a parameter may occur.
struct Variance {
    bool positive = false;
    bool negative = false;

    bool operator==(const Variance&) const = default;
    bool allows(Variance other) const {
        return (positive || !other.positive) && (negative || !other.negative);
    }
};
inline constexpr Variance covariant{true, false};
inline constexpr Variance contravariant{false, true};
inline constexpr Variance invariant{true, true};

struct TypeDef {
    enum Kind : std::uint8_t { Abstract, Variant, Record, Extensible };
    /// The application of a functor that made a type, and its name there.
    struct Origin {
        const ModuleDef* functor;
        const ModuleDef* argument;
        Name name;
    };

    /// As messages show it.
    std::string_view name{};
    const Owner* owner = nullptr;
    const Identity* identity = nullptr;
    Kind kind = Abstract;
    Parts parameters = {};
    std::span<Variance> variances = {};
    /// What it is equal to. A GADT's pattern may set this for one case.
    mutable Type* manifest = nullptr;
    bool is_private = false;
    bool has_private_row = false;
    bool is_inline_record = false;
    /// It has lost its name to `:=`, or is the library's alias, so messages show its manifest.
    bool is_nameless = false;
    /// Whether it may be equal to another type, unknown here, as a GADT's pattern can reveal.
    bool is_unknown = false;
    /// Its name is only another way to write `manifest`, which is a variable.
    bool is_variable = false;
    /// Its name is a way to write a variable that has this demand.
    Demand demand = Demand::None;
    std::span<ConstructorDef> constructors = {};
    std::span<FieldDef> fields = {};
    /// Those two, by name.
    Members members = {};
    /// If that functor is a parameter, the one that is given for it may tell more about the type.
    const Origin* origin = nullptr;
    /// Of a record.
    Key key = Key::Moved;
    /// If a hole can take it: what it counts as, and the other trees that it is taken for.
    Choices choice = 0;
    Choices fits = 0;

    bool is_abbreviation() const {
        return manifest != nullptr && !(is_private && kind == Abstract);
    }
};

/// Of one of the parts that `for_each_part` gives.
inline Variance variance_of(const Type& node, std::size_t index) {
    if (node.is(Form::Named)) return node.def->variances[index];
    if (node.is(Form::Arrow) && index == 0) return contravariant;
    return node.is(Form::Package) ? invariant : covariant;
}

/// The type of a module: a functor, an abstract module type, or else its members.
struct Interface {
    struct Functor {
        /// Of what the parameter and the result define.
        const Owner* owner;
        /// Null for `()`.
        const ModuleDef* parameter;
        const Interface* result;
    };

    Members members = {};
    const Functor* functor = nullptr;
    const SignatureDef* abstract = nullptr;
};

/// A module type. Each module that has it has its own copy of what `owner` defines.
struct Signature {
    const Owner* owner = nullptr;
    const Interface* body = nullptr;
};

struct SignatureDef {
    std::string_view name;
    const Owner* owner;
    const Identity* identity;
    /// It has no body if it is abstract, until `with module type` gives it one.
    mutable Signature signature;
};

struct ModuleDef {
    const Identity* identity;
    const Interface* interface;
    /// How its members are reached when the script runs. Null for a structure that is written in
    /// scope, whose members' own paths lead to them.
    const Path* route = nullptr;
    /// The members with paths that go through `route`, once they are needed.
    mutable std::optional<Members> routed = {};
};

struct Item {
    Name name;
    std::variant<const ValueDef*, const ConstructorDef*, const FieldDef*, TypeDef*,
                 const ModuleDef*, const SignatureDef*>
        def;
    /// Of a value, a module or an exception, outside signatures.
    const Path* path = nullptr;
    Span place = {};
    /// Greater for one that is defined later.
    std::uint32_t order = 0;
    /// A type can select a hidden constructor or field. If this one hides any, it is a copy of
    /// `front` that stands for both.
    const Item* front = nullptr;
    const Item* behind = nullptr;
    /// About how many it stands for.
    std::uint32_t namesakes = 1;

    const ValueDef& value() const { return *std::get<const ValueDef*>(def); }
    const ConstructorDef& constructor() const { return *std::get<const ConstructorDef*>(def); }
    const FieldDef& field() const { return *std::get<const FieldDef*>(def); }
    TypeDef& type() const { return *std::get<TypeDef*>(def); }
    const ModuleDef& module() const { return *std::get<const ModuleDef*>(def); }
    const SignatureDef& signature() const { return *std::get<const SignatureDef*>(def); }

    bool is_exception() const {
        return name.space == Space::Constructor && constructor().is_extension &&
               constructor().view_in == Symbol{};
    }
    bool exists_at_run_time() const {
        return name.space == Space::Value || name.space == Space::Module || is_exception();
    }
};

/// The first that `accept` takes of an item, which may be null, and of those that it hides.
const Item* first_of(const Item* item, FunctionRef<bool(const Item&)> accept);
/// Lists a type's constructors or fields in its `members`.
void index_members(Arena& arena, TypeDef& def);

} // namespace quote::script::types
