#include "script/types/store.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"

namespace quote::script::types {

void Store::refuse(std::string message) const { throw Error(place.location(), std::move(message)); }

void Store::check_limits() const {
    constexpr std::size_t most_bytes = std::size_t{1} << 30;
    if (stack_is_low()) refuse(too_deep);
    if (arena.bytes_used() > most_bytes) refuse("the types here need more than 1 GiB of memory");
}

Type* Store::make(Type type) {
    type.level = level;
    return arena.keep(type);
}

Type* Store::one_of(Choices choices) {
    Type* type = make({.form = Form::Variable, .demand = Demand::OneOf});
    type->choices = choices;
    return type;
}

Type* Store::demanding(Demand demand, Type* part) {
    return make(
        {.form = Form::Variable, .demand = demand, .parts = arena.copy_of(std::array{part})});
}

Type* Store::arrow(Type* parameter, Type* result, Label label) {
    const Parts parts = arena.copy_of(std::array{parameter, result});
    return make({.form = Form::Arrow, .label = label, .parts = parts});
}

Type* Store::arrow_with(Label label, Type* result) {
    return arrow(label.optional ? named(predefined.option, variable()) : variable(), result, label);
}

Type* Store::named(const TypeDef* def, Parts arguments) {
    Type* type = make({.form = Form::Named, .parts = arena.copy_of(arguments)});
    type->def = def;
    // One with no parts need never be copied.
    if (arguments.empty()) type->level = def->identity->scope;
    return type;
}

Type* Store::generic_use(const TypeDef& def, Parts parameters) {
    Type* type = named(&def, parameters);
    if (!parameters.empty()) type->level = generic;
    return type;
}

Type* Store::tags(const Row& row) {
    Type* type = make({Form::Tags});
    type->row = arena.keep(row);
    return type;
}

Type* Store::package(const Package& package, Parts parts) {
    Type* type = make({.form = Form::Package, .parts = arena.copy_of(parts)});
    type->package = arena.keep(package);
    return type;
}

Parts Store::variables(std::size_t count) {
    const std::span<Type*> all = arena.array<Type*>(count);
    for (Type*& one : all) one = variable();
    return all;
}

const Identity* Store::new_identity(const Owner* owner) {
    return arena.keep(Identity{.owner = owner, .serial = ++serials_, .scope = level});
}

const Identity* Store::built(const Identity& identity) {
    const Identity*& known = built_[{identity.from, identity.argument, identity.serial}];
    if (known == nullptr) known = arena.keep(identity);
    return known;
}

const Identity* Store::application(const Identity* functor, const Identity* argument) {
    const int scope = std::max(functor->scope, argument->scope);
    return built({.from = functor, .argument = argument, .scope = scope});
}

const Identity* Store::made_by(const Identity* application, std::uint32_t serial) {
    return built({.from = application, .serial = serial, .scope = application->scope});
}

void Store::walk(Parts roots, FunctionRef<bool(Type*)> enter) {
    const std::uint32_t mark = ++marks_;
    waiting_.assign(roots.begin(), roots.end());
    while (!waiting_.empty()) {
        Type* type = resolved(waiting_.back());
        waiting_.pop_back();
        if (std::exchange(type->mark, mark) == mark || !enter(type)) continue;
        for_each_part(*type, [&](Type* part) { waiting_.push_back(part); });
    }
}

std::vector<Type*> Store::free_variables(Parts roots) {
    std::vector<Type*> found;
    walk(roots, [&](Type* type) {
        if (type->is(Form::Variable) || (type->is(Form::Tags) && type->row->can_change())) {
            found.push_back(type);
        }
        return true;
    });
    return found;
}

void Store::make_rigid(Type* variable) {
    Type* type = resolved(variable);
    if (type->is(Form::Variable) && type->demand == Demand::None) type->form = Form::Rigid;
    if (type->is(Form::Tags) && type->row->can_change()) type->row->fixed = rigid();
}

void Store::make_unknown(Type* variable, const TypeDef* unknown) {
    if (variable->is(Form::Tags)) {
        variable->row->fixed = named(unknown);
    } else {
        variable->become(named(unknown));
    }
}

void Store::generalize(Type* type) {
    walk(type, [&](Type* node) {
        const bool is_constant = node->is(Form::Named) && node->parts.empty();
        if (node->level <= level || node->level == generic || is_constant) return false;
        node->level = generic;
        return true;
    });
}

bool Store::restrict_to_covariant(Type* type) {
    bool is_possible = true;
    std::unordered_set<Type*> seen;
    for (std::vector<Type*> waiting{type}; !waiting.empty();) {
        Type* node = resolved(waiting.back());
        waiting.pop_back();
        if (node->level <= level || !seen.insert(node).second) continue;
        std::size_t index = 0;
        for_each_part(*node, [&](Type* part) {
            if (!variance_of(*node, index++).negative) return waiting.push_back(part);
            if (lower(part, level) != nullptr) is_possible = false;
        });
    }
    return is_possible;
}

const TypeDef* Store::lower(Type* type, int to) {
    if (resolved(type)->level <= to) return nullptr;
    for (std::vector<Type*> waiting{type}; !waiting.empty();) {
        Type* node = resolved(waiting.back());
        waiting.pop_back();
        if (node->level <= to) continue;
        if (node->is(Form::Rigid)) return arena.keep(TypeDef{});
        if (node->is(Form::Named) && node->def->identity->scope > to) {
            if (!node->def->is_abbreviation()) return node->def;
            node->become(unfolded(node));
            waiting.push_back(node);
            continue;
        }
        node->level = to;
        for_each_part(*node, [&](Type* part) { waiting.push_back(part); });
    }
    return nullptr;
}

void Store::change_parts(Type& node, FunctionRef<Type*(Type*)> change) {
    const auto changed = [&](Parts parts) {
        const std::span<Type*> all = arena.copy_of(parts);
        for (Type*& part : all) part = change(part);
        return all;
    };
    node.parts = changed(node.parts);
    if (!node.is(Form::Tags)) return;
    node.row = arena.keep(*node.row);
    node.row->cases = node.row->cases.mapped(arena, [&](const TagCase& one) {
        if (one.arguments.empty()) return &one;
        TagCase other = one;
        other.arguments = changed(one.arguments);
        return static_cast<const TagCase*>(arena.keep(other));
    });
    if (node.row->fixed != nullptr) node.row->fixed = change(node.row->fixed);
}

Type* Store::copy(Type* type) {
    Type* node = resolved(type);
    if (node->level != generic) return node;
    if (node->mark == marks_) return node->copy;
    check_limits();
    Type* result = make(*node);
    node->mark = marks_;
    node->copy = result;
    change_parts(*result, [&](Type* part) { return copy(part); });
    return result;
}

Type* Store::instance(Type* scheme) {
    ++marks_;
    return copy(scheme);
}

std::vector<Type*> Store::instances(Parts schemes) { return applied(TypeDef{}, {}, schemes); }

/// A parameter with a `constraint` has variables inside it.
void Store::pair_up(Type* parameter, Type* argument, std::vector<std::pair<Type*, Type*>>& pairs) {
    Type* pattern = resolved(parameter);
    if (pattern->level != generic) return;
    check_limits();
    const auto is_paired = [&](const auto& pair) { return pair.first == pattern; };
    if (pattern->is(Form::Tags) && std::ranges::any_of(pairs, is_paired)) return;
    pairs.emplace_back(pattern, argument);
    if (pattern->is(Form::Variable)) return;
    Type* given = head(argument);
    pattern = head(pattern);
    if (given->form != pattern->form || given->parts.size() != pattern->parts.size()) return;
    for (std::size_t i = 0; i < given->parts.size(); ++i) {
        pair_up(pattern->parts[i], given->parts[i], pairs);
    }
    if (!given->is(Form::Tags)) return;
    pattern->row->cases.for_each([&](const TagCase& one) {
        const TagCase* other = given->row->find(one.name);
        if (other == nullptr || one.arguments.empty() || other->arguments.empty()) return;
        pair_up(one.arguments.front(), other->arguments.front(), pairs);
    });
}

std::vector<Type*> Store::applied(const TypeDef& def, Parts arguments, Parts parts) {
    std::vector<std::pair<Type*, Type*>> pairs;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        pair_up(def.parameters[i], arguments[i], pairs);
    }
    ++marks_;
    for (const auto& [parameter, argument] : pairs) {
        parameter->mark = marks_;
        parameter->copy = argument;
    }
    std::vector<Type*> copies(parts.begin(), parts.end());
    for (Type*& part : copies) part = copy(part);
    return copies;
}

Type* Store::applied(const TypeDef& def, Parts arguments, Type* part) {
    return arguments.empty() ? instance(part) : applied(def, arguments, Parts(&part, 1)).front();
}

Type* Store::head(Type* type) {
    Type* node = resolved(type);
    while (node->is(Form::Named) && node->def->is_abbreviation()) node = unfolded(node);
    return node;
}

const TypeDef* Store::concrete(Type* type) {
    for (Type* node = resolved(type); node->is(Form::Named); node = unfolded(node)) {
        if (node->def->kind != TypeDef::Abstract) return node->def;
        if (node->def->manifest == nullptr) break;
    }
    return nullptr;
}

} // namespace quote::script::types
