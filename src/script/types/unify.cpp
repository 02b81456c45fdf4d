#include "script/types/unify.hpp"

#include <algorithm>

#include "script/program/override.hpp"

namespace quote::script::types {
namespace {

bool is_same_name(const Type* a, const Type* b) {
    return a->is(Form::Named) && b->is(Form::Named) && a->def->identity == b->def->identity;
}

bool is_unknown(const Type* type) { return type->is(Form::Named) && type->def->is_unknown; }

} // namespace

bool Unifier::fail(Clash why) {
    clash = why;
    return false;
}

bool Unifier::unify(Type* a, Type* b) {
    const Override progress(progress_, {});
    return equate(a, b);
}

bool Unifier::unify_revealing(Type* a, Type* b) {
    const Override revealing(is_revealing_, true);
    return unify(a, b);
}

/// An abbreviation has one expansion for the same arguments, which makes a recursive one a cycle.
Type* Unifier::head(Type* type) {
    Type* node = resolved(type);
    if (!node->is(Form::Named) || !node->def->is_abbreviation()) return node;
    std::vector<Type*> arguments;
    for (Type* part : node->parts) arguments.push_back(resolved(part));
    Type*& known = progress_.heads[{node->def, std::move(arguments)}];
    if (known == nullptr) known = node;
    return known = store_.head(known);
}

bool Unifier::equate(Type* a, Type* b) {
    a = resolved(a);
    b = resolved(b);
    if (a == b) return true;
    store_.check_limits();
    if (a->is(Form::Variable) && a->demand == Demand::None) return link(a, b);
    if (b->is(Form::Variable)) return bind(b, a);
    if (a->is(Form::Variable)) return bind(a, b);
    if (is_same_name(a, b) && a->parts.empty()) return true;
    // Types that share their parts can be small as graphs, and huge as trees.
    constexpr std::size_t small = 100;
    if (++progress_.steps > small && !progress_.seen.emplace(a, b).second) return true;
    Type* first = head(a);
    Type* second = head(b);
    if (first == a && second == b) return equate_heads(a, b);
    if (equate(first, second)) return true;
    if (clash.reason == Clash::Different && clash.first == first && clash.second == second) {
        clash = {Clash::Different, a, b};
    }
    return false;
}

bool Unifier::equate_parts(Type* a, Type* b) {
    if (a->parts.size() != b->parts.size()) return fail({Clash::Different, a, b});
    return std::ranges::equal(a->parts, b->parts, [&](Type* x, Type* y) { return equate(x, y); });
}

bool Unifier::have_same_signature(Type* a, Type* b) {
    const SignatureDef& first = *a->package->signature;
    const SignatureDef& second = *b->package->signature;
    return std::ranges::equal(a->package->names, b->package->names) &&
           (first.identity == second.identity || are_equivalent(first, second));
}

bool Unifier::equate_heads(Type* a, Type* b) {
    if (is_same_name(a, b)) return equate_parts(a, b);
    if (is_revealing_ && (is_unknown(a) || is_unknown(b))) {
        const bool is_first = is_unknown(a) && (!is_unknown(b) || a->level >= b->level);
        return is_first ? reveal(a, b) : reveal(b, a);
    }
    const Clash different{Clash::Different, a, b};
    if (a->form != b->form) return fail(different);
    switch (a->form) {
        case Form::Arrow:
            if (a->label.name != b->label.name || a->label.optional != b->label.optional) break;
            return equate_parts(a, b);
        case Form::Tuple:
            if (a->label.name != b->label.name) break;
            return equate_parts(a, b);
        case Form::Named: return (a->def->fits & b->def->choice) != 0 || fail(different);
        case Form::Tags: return equate_rows(a, b);
        case Form::Package: return have_same_signature(a, b) ? equate_parts(a, b) : fail(different);
        case Form::Link:
        case Form::Variable:
        case Form::Rigid: break;
    }
    return fail(different);
}

/// A polymorphic variant may be recursive, so what is inside one does not count.
bool Unifier::occurs(FunctionRef<bool(Type*)> is_sought, Type* type) {
    bool is_found = false;
    store_.walk(type, [&](Type* node) {
        is_found = is_found || is_sought(node);
        return !node->is(Form::Tags);
    });
    return is_found;
}

bool Unifier::link(Type* variable, Type* type) {
    const auto is_variable = [&](Type* node) { return node == variable; };
    if (!type->parts.empty() && occurs(is_variable, type)) {
        Type* expanded = head(type);
        return expanded != type ? equate(variable, expanded)
                                : fail({Clash::Cyclic, variable, type});
    }
    if (const TypeDef* escaping = store_.lower(type, variable->level)) {
        return fail({Clash::Escape, variable, type, {}, escaping});
    }
    if (resolved(type) != variable) variable->become(type);
    return true;
}

bool Unifier::bind(Type* variable, Type* type) {
    if (variable->demand == Demand::None) return link(variable, type);
    Type* given = head(type);
    if (given == variable) return true;
    if (given->is(Form::Variable)) return join_demands(variable, given);
    if (meet_demand(variable, given)) return link(variable, type);
    return fail({Clash::Different, variable, type});
}

bool Unifier::meet_demand(Type* variable, Type* type) {
    const Predefined& known = store_.predefined;
    if (!type->is(Form::Named)) return false;
    switch (variable->demand) {
        case Demand::None: return true;
        case Demand::OneOf: return (variable->choices & type->def->choice) != 0;
        case Demand::Tag:
            return type->is(known.string) &&
                   equate(variable->parts.front(), store_.named(known.any_tree));
        case Demand::Elements:
            if (!type->is(known.array) && !type->is(known.option)) break;
            return equate(variable->parts.front(), type->parts.front());
        case Demand::Trees: break;
    }
    return equate(variable->parts.front(), type->is(known.list) ? type->parts.front() : type);
}

bool Unifier::join_demands(Type* a, Type* b) {
    if (a->demand > b->demand) std::swap(a, b);
    if (a->demand == Demand::None) return link(a, b);
    const Clash different{Clash::Different, a, b};
    if (b->demand == Demand::OneOf) {
        if ((a->choices & b->choices) == 0) return fail(different);
        b->choices &= a->choices;
        return link(a, b);
    }
    if (b->demand == Demand::Tag && a->demand != Demand::Tag) {
        Type* string = store_.named(store_.predefined.string);
        return equate(a, string) && equate(b, string);
    }
    Type* own = a->demand == Demand::OneOf ? a : a->parts.front();
    return equate(own, b->parts.front()) ? link(b, resolved(a)) : fail(different);
}

TypeDef* Unifier::new_unknown(std::string_view name) {
    return store_.arena.keep(TypeDef{.name = store_.arena.text(name),
                                     .identity = store_.new_identity(nullptr),
                                     .is_unknown = true});
}

bool Unifier::reveal(Type* unknown, Type* type) {
    // What cannot be written as an equation is still possible.
    const auto is_itself = [&](Type* node) { return is_same_name(node, unknown); };
    if (!unknown->parts.empty() || unknown->def->manifest != nullptr || occurs(is_itself, type))
        return true;
    for (Type* variable : store_.free_variables(Parts(&type, 1))) {
        if (variable->level >= store_.level) store_.make_unknown(variable, new_unknown("$part"));
    }
    assume({unknown->def, type});
    return true;
}

void Unifier::assume(const Equation& equation) {
    equation.def->manifest = equation.type;
    equations_.push_back(equation);
}

std::vector<Equation> Unifier::retract(std::size_t count) {
    std::vector<Equation> taken(equations_.begin() + static_cast<std::ptrdiff_t>(count),
                                equations_.end());
    for (const Equation& equation : taken) equation.def->manifest = nullptr;
    equations_.resize(count);
    return taken;
}

} // namespace quote::script::types
