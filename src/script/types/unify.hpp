// Makes two types equal.
#pragma once

#include <functional>
#include <set>
#include <vector>

#include "script/types/store.hpp"

namespace quote::script::types {

/// Why two types could not be made equal.
struct Clash {
    enum Reason : std::uint8_t {
        Different,
        /// `first` would have to contain itself.
        Cyclic,
        /// `escaping` would be used outside its scope. It has no name if it is a Rigid.
        Escape,
        /// `first` has `tag`, which `second` does not allow.
        MissingTag,
        /// The two disagree on whether `tag` has an argument.
        TagArgument,
    };

    Reason reason = Different;
    /// The innermost parts that disagree.
    Type* first = nullptr;
    Type* second = nullptr;
    Symbol tag{};
    const TypeDef* escaping = nullptr;
};

/// What a GADT's pattern reveals, for one case.
struct Equation {
    const TypeDef* def;
    Type* type;
};

class Unifier {
public:
    explicit Unifier(Store& store) : store_(store) {}

    /// If it fails, `clash` says why, and the types may have been partly unified.
    bool unify(Type* a, Type* b);
    /// The same for a GADT's pattern, which may add equations for unknown types.
    bool unify_revealing(Type* a, Type* b);
    /// Makes `narrow` a subtype of `wide`, as `:>` does.
    bool coerce(Type* narrow, Type* wide);

    void assume(const Equation& equation);
    /// Takes back the equations after the first `count`, and gives them.
    std::vector<Equation> retract(std::size_t count);
    std::size_t equation_count() const { return equations_.size(); }
    /// A type of which nothing is known, whose scope is the current level.
    TypeDef* new_unknown(std::string_view name);

    Clash clash;
    /// Whether two module types have the same modules.
    std::function<bool(const SignatureDef&, const SignatureDef&)> are_equivalent;

private:
    using Pairs = std::vector<std::pair<Type*, Type*>>;
    /// What one call of `unify` or `coerce` has met, so that recursive types come to an end.
    struct Progress {
        std::size_t steps = 0;
        std::set<std::pair<Type*, Type*>> seen;
        std::set<std::pair<Type*, Type*>> coerced;
        std::map<std::pair<const TypeDef*, std::vector<Type*>>, Type*> heads;
    };

    bool fail(Clash why);
    Type* head(Type* type);
    bool equate(Type* a, Type* b);
    bool equate_parts(Type* a, Type* b);
    bool equate_heads(Type* a, Type* b);
    bool bind(Type* variable, Type* type);
    bool link(Type* variable, Type* type);
    bool meet_demand(Type* variable, Type* type);
    bool join_demands(Type* a, Type* b);
    bool occurs(FunctionRef<bool(Type*)> is_sought, Type* type);
    bool reveal(Type* unknown, Type* type);
    bool have_same_signature(Type* a, Type* b);

    bool equate_rows(Type* a, Type* b);
    bool merge_rows(Type* base, Type* other, Row& merged, Pairs& pairs);
    std::optional<TagCase> merge_cases(const TagCase& a, const TagCase& b, bool is_fixed,
                                       Pairs& pairs);

    bool subtype(Type* narrow, Type* wide);
    bool subtype_rows(Type* narrow, Type* wide);
    Type* any_subtype(Type* wide, int depth);

    Store& store_;
    Progress progress_;
    bool is_revealing_ = false;
    std::vector<Equation> equations_;
};

} // namespace quote::script::types
