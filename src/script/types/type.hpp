// A type is a graph that unification changes in place.
//
// Invariants:
// - A node's level is the depth of the `let` that may generalize it, and no part has a higher one.
// - A generic node belongs to a scheme or a definition. It is copied before it is unified.
// - Only a Tags node can be its own part.
#pragma once

#include <climits>
#include <cstdint>
#include <span>
#include <utility>

#include "script/program/labels.hpp"
#include "script/types/shared_map.hpp"

namespace quote::script::types {

struct Type;
struct TypeDef;
struct SignatureDef;

using Parts = std::span<Type* const>;

inline constexpr int generic = INT_MAX;

enum class Form : std::uint8_t {
    /// It was unified with `link`.
    Link,
    Variable,
    /// A variable that must stay one, since the code is to be polymorphic in it.
    Rigid,
    /// Its parts are the parameter, which is an option if the label is optional, and the result.
    Arrow,
    Tuple,
    Named,
    /// A polymorphic variant. Unless it is exact, the node is also its own row variable.
    Tags,
    /// A first-class module.
    Package,
};

/// A set of the types that holes take: a bit for each kind of tree, number or text.
using Choices = std::uint64_t;

/// What a variable may become. The machine tells values apart as it runs, so a function can be
/// polymorphic over a few types. The last three have one part, a OneOf variable at first.
enum class Demand : std::uint8_t {
    None,
    /// One of `choices`.
    OneOf,
    /// Its part, or a list of those.
    Trees,
    /// Its part, or a list, an array or an option of those.
    Elements,
    /// A string, which as a literal names the tag whose type is its part.
    Tag,
};

/// One tag of a polymorphic variant.
struct TagCase {
    Symbol name;
    /// If not, the type allows the tag, and may yet lose it.
    bool is_present;
    bool is_constant;
    /// A pattern has it, so it cannot be lost while that match is being checked.
    bool is_matched;
    /// At most one if it is present. Otherwise those that the argument would have to be, all at
    /// once.
    Parts arguments;
};

struct Row {
    SharedMap<TagCase> cases;
    std::size_t size = 0;
    bool is_closed = false;
    /// A Rigid or an abstract type that stands for the unknown rest, so that the row cannot change.
    Type* fixed = nullptr;

    const TagCase* find(Symbol tag) const { return cases.find(static_cast<std::uint32_t>(tag)); }
    void set(Arena& arena, const TagCase& one) {
        if (find(one.name) == nullptr) ++size;
        cases = cases.with(arena, static_cast<std::uint32_t>(one.name), arena.keep(one));
    }
    void remove(Arena& arena, Symbol tag) {
        cases = cases.without(arena, static_cast<std::uint32_t>(tag));
        --size;
    }
    /// Whether unification could still add a tag, or take one away.
    bool can_change() const {
        bool is_exact = is_closed;
        if (is_exact) cases.for_each([&](const TagCase& one) { is_exact &= one.is_present; });
        return fixed == nullptr && !is_exact;
    }
};

struct Package {
    const SignatureDef* signature;
    /// The sorted paths, with their dots, of the types that the node's parts give.
    std::span<const Symbol> names;
};

struct Type {
    Form form;
    Demand demand = Demand::None;
    int level = 0;
    /// Which walk saw it last, and what that walk made of it.
    std::uint32_t mark = 0;
    Type* copy = nullptr;
    /// Of an Arrow. A variable that was written has its name here, and a Tuple its `labels_of`.
    Label label = {};
    Parts parts = {};
    /// Of a Link, a Named, a Tags, a Package and a OneOf variable.
    Type* link = nullptr;
    const TypeDef* def = nullptr;
    Row* row = nullptr;
    const Package* package = nullptr;
    Choices choices = 0;

    bool is(Form wanted) const { return form == wanted; }
    bool is(const TypeDef* wanted) const { return form == Form::Named && def == wanted; }
    Type* parameter() const { return parts.front(); }
    Type* result() const { return parts.back(); }
    void become(Type* other) {
        form = Form::Link;
        link = other;
    }
};

/// The end of a chain of links.
inline Type* resolved(Type* type) {
    Type* end = type;
    while (end->is(Form::Link)) end = end->link;
    while (type != end) type = std::exchange(type->link, end);
    return end;
}

template <class Visit>
void for_each_part(const Type& type, Visit visit) {
    for (Type* part : type.parts) visit(part);
    if (!type.is(Form::Tags)) return;
    type.row->cases.for_each([&](const TagCase& one) {
        for (Type* argument : one.arguments) visit(argument);
    });
    if (type.row->fixed != nullptr) visit(type.row->fixed);
}

} // namespace quote::script::types
