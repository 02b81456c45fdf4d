// The types of patterns, and the names that they bind.
#pragma once

#include <map>

#include "script/types/checker.hpp"

namespace quote::script::types {

/// What a pattern tests. That decides which polymorphic variants a match closes, and how general a
/// type `as` gives.
struct Outline {
    enum Kind : std::uint8_t { Any, Either, Tag, Constructor, Tuple, Other };

    Kind kind;
    Type* type;
    /// A null one is `_`.
    std::span<const Outline* const> parts = {};
    /// Tells it from the other cases of its type, which has `siblings` in all, or no end of them.
    std::uint32_t head = 0;
    std::size_t siblings = 0;
    const ConstructorDef* constructor = nullptr;
    bool has_tags = false;
};

/// Settles the polymorphic variants in the patterns of one match, as OCaml does: a type is closed
/// where no case would take another tag, and otherwise must allow the tags that are named.
void close_tags(Store& store, std::span<const Outline* const> cases);
/// Of `pattern -> .`, given the patterns of the cases before it that have no guard.
void require_refuted(Checker& checker, const Outline& pattern,
                     std::span<const Outline* const> earlier);
/// The type of `x` in `pattern as x`.
Type* type_of_alias(Checker& checker, const Outline& pattern);

/// For patterns that are one, so that no two may bind the same name. They are to be checked one
/// level deeper than what they match, which is the scope of the types that they reveal.
class Patterns {
public:
    explicit Patterns(Checker& checker) : checker_(checker), store_(checker.store) {}

    const Outline* check(const Ref& node, Type* expected);
    /// Of a `match`, whose alternatives may be exceptions. Null if all are.
    const Outline* check_outcome(const Ref& node, Type* expected);
    /// Puts the names in scope, and gives them.
    Members bind();
    /// Generalizes what is deeper than the current level in the names' types.
    void generalize();

private:
    struct Capture {
        Item item;
        Type* type;
        bool is_bound;
    };
    using Alternative = std::pair<const Ref*, Type*>;

    const Outline* outline(Outline made, std::span<const Outline* const> parts = {});
    const Outline* any(Type* type) { return outline({Outline::Any, type}); }
    const Outline* constant(Type* type, Type* expected);
    void expect(Type* type, Type* expected) { checker_.expect(type, expected, "pattern"); }
    void capture(Space space, const Ref& binder, Type* type);
    std::vector<const Outline*> either(const std::vector<Alternative>& alternatives);
    void require_same(std::vector<Symbol> left, std::vector<Symbol> right) const;
    void reveal(const ConstructorDef& constructor, Parts types, Type* expected);
    const Outline* list(std::span<const Ref* const> heads, const Ref* tail, Type* expected);
    const Outline* tag(const TagCase& one, const Outline* argument, Type* type);

    template <Refused Node>
    [[noreturn]] const Outline* visit(const Node&, Type*) {
        checker_.refuse(refusal<Node>());
    }
    template <Literal Node>
    const Outline* visit(const Node& literal, Type* expected);
    const Outline* visit(const ml::Bool& truth, Type* expected);
    const Outline* visit(const ml::Any&, Type* expected) { return any(expected); }
    const Outline* visit(const ml::Unit&, Type* expected);
    const Outline* visit(const ml::Var& variable, Type* expected);
    const Outline* visit(const ml::Alias& alias, Type* expected);
    const Outline* visit(const ml::Interval& interval, Type* expected);
    const Outline* visit(const ml::ConstructPatt& construct, Type* expected);
    const Outline* visit(const ml::TaggedPatt& tagged, Type* expected);
    const Outline* visit(const ml::TagsPatt& tags, Type* expected);
    const Outline* visit(const ml::ConsPatt& cons, Type* expected);
    const Outline* visit(const ml::ListPatt& all, Type* expected);
    const Outline* visit(const ml::ArrayPatt& array, Type* expected);
    const Outline* visit(const ml::TuplePatt& tuple, Type* expected);
    const Outline* visit(const ml::LabelledTuplePatt& tuple, Type* expected);
    const Outline* visit(const ml::RecordPatt& record, Type* expected);
    const Outline* visit(const ml::LazyPatt& lazy, Type* expected);
    const Outline* visit(const ml::TypedPatt& typed, Type* expected);
    const Outline* visit(const ml::UnpackPatt& packed, Type* expected);
    const Outline* visit(const ml::OpenPatt& open, Type* expected);
    const Outline* visit(const ml::AttributedPatt& marked, Type* expected) {
        return check(marked.inner, expected);
    }

    Checker& checker_;
    Store& store_;
    /// A name has the same path in every alternative.
    std::map<Symbol, Capture> captures_;
    /// The names of the alternatives taken so far.
    std::vector<Symbol> bound_;
    /// Those of `C (type a) ...`.
    Members types_;
};

} // namespace quote::script::types
