#include "script/types/soundness.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "quote/core/text.hpp"

namespace quote::script::types {
namespace {

class Cycles {
public:
    Cycles(Store& store, FunctionRef<bool(const TypeDef*)> follows)
        : store_(store), follows_(follows) {}

    void visit(const TypeDef* def) {
        if (def->manifest == nullptr) return;
        store_.check_limits();
        const auto [entry, is_new] = is_done_.emplace(def, false);
        if (!is_new) {
            if (entry->second) return;
            store_.refuse(
                formatted("the type {} is defined as itself, or as what holds it", def->name));
        }
        std::unordered_set<const Type*> seen;
        for (std::vector<Type*> waiting{def->manifest}; !waiting.empty();) {
            Type* node = resolved(waiting.back());
            waiting.pop_back();
            if (node->is(Form::Tags) || !seen.insert(node).second) continue;
            store_.check_limits();
            if (node->is(Form::Named) && follows_(node->def)) visit(node->def);
            // In `type t = t shape`, the argument may turn out to be inside a variant.
            if (node->is(Form::Named) && !node->parts.empty() && node->def->is_abbreviation()) {
                waiting.push_back(store_.unfolded(node));
            } else {
                waiting.insert(waiting.end(), node->parts.begin(), node->parts.end());
            }
        }
        is_done_[def] = true;
    }

private:
    Store& store_;
    FunctionRef<bool(const TypeDef*)> follows_;
    std::unordered_map<const TypeDef*, bool> is_done_;
};

void require_bound(Store& store, Parts types, std::vector<Type*> bound) {
    const std::vector<Type*> allowed = store.free_variables(bound);
    for (Type* variable : store.free_variables(types)) {
        if (std::ranges::count(allowed, variable) != 0) continue;
        store.refuse(variable->is(Form::Tags)
                         ? "a set of tags in this definition is not exact; write it as [ ... ]"
                         : "this definition has a type variable that is not one of its parameters");
    }
}

void require_closed_fields(Store& store, const TypeDef& record, Parts parameters) {
    for (const FieldDef& field : record.fields) {
        std::vector<Type*> bound(parameters.begin(), parameters.end());
        bound.insert(bound.end(), field.universals.begin(), field.universals.end());
        require_bound(store, Parts(&field.type, 1), std::move(bound));
    }
}

/// Where each node of one definition occurs.
class Occurrences {
public:
    explicit Occurrences(const TypeDef& def) {
        if (def.manifest != nullptr) add(def.manifest, covariant);
        add_fields(def);
        for (const ConstructorDef& constructor : def.constructors) {
            if (constructor.record != nullptr) {
                add_fields(*constructor.record);
            } else {
                for (Type* argument : constructor.arguments) add(argument, covariant);
            }
        }
    }

    Variance of(Type* parameter) const {
        return {seen_.contains({resolved(parameter), true}),
                seen_.contains({resolved(parameter), false})};
    }

private:
    void add_fields(const TypeDef& record) {
        for (const FieldDef& field : record.fields)
            add(field.type, field.is_mutable ? invariant : covariant);
    }

    void add(Type* root, Variance variance) {
        std::vector<std::pair<Type*, bool>> waiting;
        const auto push = [&](Type* type, Variance inner, bool is_positive) {
            if (inner.positive) waiting.emplace_back(resolved(type), is_positive);
            if (inner.negative) waiting.emplace_back(resolved(type), !is_positive);
        };
        for (push(root, variance, true); !waiting.empty();) {
            const Type* node = waiting.back().first;
            const bool is_positive = waiting.back().second;
            const bool is_new = seen_.insert(waiting.back()).second;
            waiting.pop_back();
            std::size_t index = 0;
            if (is_new)
                for_each_part(*node, [&](Type* part) {
                    push(part, variance_of(*node, index++), is_positive);
                });
        }
    }

    std::set<std::pair<Type*, bool>> seen_;
};

bool has_known_variance(const TypeDef& def) {
    const bool is_hidden =
        def.kind == TypeDef::Extensible || (def.kind == TypeDef::Abstract && !def.manifest);
    return !def.parameters.empty() && !is_hidden &&
           std::ranges::none_of(def.constructors, &ConstructorDef::is_generalized);
}

} // namespace

void require_acyclic(Store& store, std::span<TypeDef* const> defs,
                     FunctionRef<bool(const TypeDef*)> follows) {
    Cycles cycles(store, follows);
    for (const TypeDef* def : defs) cycles.visit(def);
}

void require_closed(Store& store, const ConstructorDef& constructor, Parts parameters) {
    if (constructor.is_generalized) return;
    if (constructor.record != nullptr)
        return require_closed_fields(store, *constructor.record, parameters);
    require_bound(store, constructor.arguments, {parameters.begin(), parameters.end()});
}

void require_closed(Store& store, const TypeDef& def) {
    if (def.manifest != nullptr) {
        require_bound(store, Parts(&def.manifest, 1),
                      {def.parameters.begin(), def.parameters.end()});
    }
    require_closed_fields(store, def, def.parameters);
    for (const ConstructorDef& one : def.constructors) require_closed(store, one, def.parameters);
}

void infer_variances(Store& store, std::span<TypeDef* const> defs) {
    std::vector<std::pair<TypeDef*, std::vector<Variance>>> inferred;
    for (TypeDef* def : defs) {
        if (!has_known_variance(*def)) continue;
        inferred.emplace_back(def, std::vector(def->variances.begin(), def->variances.end()));
        if (!def->is_private) std::ranges::fill(def->variances, Variance{});
    }
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const auto& [def, written] : inferred) {
            const Occurrences occurrences(*def);
            for (std::size_t i = 0; i < written.size(); ++i) {
                const bool is_free = resolved(def->parameters[i])->is(Form::Variable);
                const Variance found = is_free ? occurrences.of(def->parameters[i]) : written[i];
                if (!written[i].allows(found)) {
                    store.refuse(formatted(
                        "a parameter of {} does not have the variance that is written", def->name));
                }
                if (def->is_private && (def->kind == TypeDef::Abstract || found == Variance{}))
                    continue;
                has_changed |= std::exchange(def->variances[i], found) != found;
            }
        }
    }
}

} // namespace quote::script::types
