// Constructors and records, and which of those with one name is meant.
#include <algorithm>
#include <array>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/types/expressions.hpp"

namespace quote::script::types {
namespace {

/// Equal for a type and for one that repeats its definition.
const Identity* identity_of(Store& store, const TypeDef& def) {
    if (def.manifest == nullptr) return def.identity;
    const Type* type = store.head(store.named(&def, store.variables(def.parameters.size())));
    return type->is(Form::Named) ? type->def->identity : def.identity;
}

const TypeDef& parent_of(const Item& item) {
    return item.name.space == Space::Field ? *item.field().parent : *item.constructor().parent;
}

/// The one of that name in `def`, which need not be in scope. Null if it has none.
const Item* member_of(Checker& checker, const TypeDef& def, Space space, const Ref& path) {
    const Identity* wanted = identity_of(checker.store, def);
    const auto fits = [&](const Item& one) {
        return identity_of(checker.store, parent_of(one)) == wanted;
    };
    const Item* visible = find_item(checker, space, path);
    if (visible != nullptr && fits(*visible)) return visible;
    if (path.is_node() || def.kind == TypeDef::Extensible) return first_of(visible, fits);
    return def.members.find({space, checker.symbol(path.chars())});
}

[[noreturn]] void refuse_member(Checker& checker, const TypeDef& def, Space space,
                                const Ref& path) {
    Suggestion suggestion(last_name(path));
    def.members.for_each(
        [&](const Item& item) { suggestion.consider(checker.symbols[item.name.symbol]); });
    const Item* other = find_item(checker, space, path);
    checker.refuse(
        formatted("the type {} is expected here, and has no {} {}{}{}", def.name, name_of(space),
                  quote::quoted(path_text(path)),
                  other != nullptr ? formatted(", which is of {}", parent_of(*other).name) : "",
                  suggestion.text()));
}

const Item& constructor_at(Checker& checker, const Ref& path, Type* expected) {
    const TypeDef* def = checker.store.concrete(expected);
    if (def != nullptr && def->kind != TypeDef::Record) {
        if (const Item* own = member_of(checker, *def, Space::Constructor, path)) return *own;
        const bool is_listed =
            def->kind == TypeDef::Variant && path.chars() != "::" && path.chars() != "[]";
        if (is_listed && find_item(checker, Space::Constructor, path) == nullptr) {
            refuse_member(checker, *def, Space::Constructor, path);
        }
    }
    return require_item(checker, Space::Constructor, path);
}

const Constructor& for_lowering(Checker& checker, const ConstructorDef& def) {
    if (def.view_in == Symbol{}) return *def.lowered;
    checker.resolver.library.find(checker.symbols[def.view_in]);
    return *checker.resolution.views.at(def.name);
}

/// With no type to go by: the last record that has these fields, and if `are_all` no others.
const TypeDef& record_with(Checker& checker, std::span<const Ref* const> paths, bool are_all) {
    const auto qualified =
        std::ranges::find_if(paths, [](const Ref* path) { return path->is_node(); });
    const Item& visible = require_item(checker, Space::Field,
                                       qualified != paths.end() ? **qualified : *paths.front());
    // Many records may share one field, so the search starts from the rarest.
    const Item* rarest = &visible;
    for (const Ref* path : qualified == paths.end() ? paths : paths.first(0)) {
        const Item* item = find_item(checker, Space::Field, *path);
        if (item != nullptr && item->namesakes < rarest->namesakes) rarest = item;
    }
    const auto find = [&](bool is_exact) {
        return first_of(rarest, [&](const Item& one) {
            const TypeDef& def = parent_of(one);
            const auto has = [&](const Ref* path) {
                return def.members.find({Space::Field, checker.symbol(last_name(*path))}) !=
                       nullptr;
            };
            return (!is_exact || def.fields.size() == paths.size()) &&
                   std::ranges::all_of(paths, has);
        });
    };
    const Item* found = find(are_all);
    if (found == nullptr && are_all) found = find(false);
    return parent_of(found != nullptr ? *found : visible);
}

void check_field_value(Checker& checker, const FieldDef& field, Parts arguments, const Ref& value) {
    Store& store = checker.store;
    const auto check = [&](Type* type) { check_argument(checker, value, type); };
    if (field.universals.empty()) return check(store.applied(*field.parent, arguments, field.type));
    std::vector<Type*> schemes{field.type};
    schemes.insert(schemes.end(), field.universals.begin(), field.universals.end());
    check_polymorphic(
        checker, value, [&] { return store.applied(*field.parent, arguments, schemes); }, check);
}

void require_public(Checker& checker, bool is_private, const TypeDef& def) {
    if (!is_private) return;
    checker.refuse(
        formatted("the type {} is private, so its values cannot be made here", def.name));
}

/// Here alone may a name stand for an inline record.
Type* infer_record(Checker& checker, const Ref& node) {
    const auto* variable = node_cast<ml::Variable>(node);
    if (variable == nullptr) return infer(checker, node);
    const auto place = checker.at(node);
    return use_value(checker, variable->path, variable->path);
}

void check_inline_record(Checker& checker, const Ref& node, Type* expected) {
    const auto place = checker.at(node);
    if (const auto* record = node_cast<ml::Record>(node))
        return check_record(checker, *record, expected);
    Type* type = infer_record(checker, node);
    const bool is_unknown = resolved(type)->is(Form::Variable);
    checker.expect(type, expected);
    if (is_unknown) refuse_if_inline(checker, type);
}

struct Accessed {
    const FieldDef& field;
    std::vector<Type*> arguments;
};

Accessed accessed(Checker& checker, const ml::FieldAccess& access) {
    Type* record = infer_record(checker, access.record);
    const FieldDef& field =
        *choose_fields(checker, std::array{&access.field.ref()}, record, false).front();
    Accessed result{field, checker.store.instances(field.parent->parameters)};
    const auto place = checker.at(access.record);
    checker.expect(record, checker.store.named(field.parent, result.arguments));
    return result;
}

/// The fields that `{ base with ... }` keeps have the same types in both, but the others need not.
void keep_fields(Checker& checker, const TypeDef& def, Parts arguments,
                 const std::vector<const Ref*>& values, const Ref& base, Type* base_type) {
    Store& store = checker.store;
    const auto place = checker.at(base);
    const std::vector<Type*> old = store.instances(def.parameters);
    checker.expect(base_type, store.named(&def, old));
    if (arguments.empty()) return;
    for (const FieldDef& field : def.fields) {
        if (values[field.index] != nullptr) continue;
        Type* kept = store.applied(def, old, field.type);
        checker.expect(kept, store.applied(def, arguments, field.type),
                       formatted("record's {}", checker.symbols[field.name]));
    }
}

} // namespace

const ConstructorDef& choose_constructor(Checker& checker, const Ref& path, Type* expected) {
    const Item& item = constructor_at(checker, path, expected);
    checker.resolver.decisions.constructors.set(
        path, {&for_lowering(checker, item.constructor()), item.path});
    const Unread* unread = item.constructor().unread;
    return (unread != nullptr ? *checker.units.read(*unread).find(item.name) : item).constructor();
}

std::vector<Type*> instance_of(Store& store, const ConstructorDef& constructor) {
    std::vector<Type*> schemes{constructor.result};
    schemes.insert(schemes.end(), constructor.arguments.begin(), constructor.arguments.end());
    return store.instances(schemes);
}

std::vector<Type*> list_constructor(Checker& checker, std::string_view name, Type* expected) {
    Type* known = resolved(expected);
    if (known->is(checker.known.list)) return {known, known->parts.front(), known};
    const ConstructorDef& def = constructor_at(checker, Ref::of_text(name), expected).constructor();
    if (def.is_extension || def.arguments.size() != (name == "[]" ? 0 : 2)) {
        checker.refuse(
            formatted("the constructor {} of {} is not like a list's", name, def.parent->name));
    }
    return instance_of(checker.store, def);
}

std::span<const Ref> arguments_for(Checker& checker, const ConstructorDef& constructor,
                                   const Ref& argument) {
    const std::size_t arity = constructor.arguments.size();
    if (argument.kind() == kind_of<ml::Any>) return {};
    // Only a pattern that names a constructor's types may put a type around its arguments.
    const bool is_split = arity > 1 && !is_any<ml::Typed, ml::Coerce>(argument);
    const std::span<const Ref> parts =
        is_split ? tuple_elements(bare(argument)) : std::span<const Ref>();
    const std::span<const Ref> given = parts.empty() ? argument.elements() : parts;
    if (given.size() == arity) return given;
    checker.refuse(formatted("the constructor {} takes {} argument{}, but is given {}",
                             checker.symbols[constructor.name], arity, arity == 1 ? "" : "s",
                             given.size()));
}

void check_construct(Checker& checker, const ml::Construct& construct, Type* expected) {
    const ConstructorDef& constructor = choose_constructor(checker, construct.path, expected);
    const std::span<const Ref> written = arguments_for(checker, constructor, construct.argument);
    require_public(checker, constructor.is_private, *constructor.parent);
    const std::vector<Type*> types = instance_of(checker.store, constructor);
    checker.expect(types.front(), expected);
    if (constructor.record != nullptr)
        return check_inline_record(checker, written.front(), types.back());
    for (std::size_t i = 0; i < written.size(); ++i)
        check_argument(checker, written[i], types[i + 1]);
}

std::vector<const FieldDef*> choose_fields(Checker& checker, std::span<const Ref* const> paths,
                                           Type* expected, bool are_all) {
    const TypeDef* known = checker.store.concrete(expected);
    const bool is_known = known != nullptr && known->kind == TypeDef::Record;
    const TypeDef& def = is_known ? *known : record_with(checker, paths, are_all);
    std::vector<const FieldDef*> fields;
    std::unordered_set<std::size_t> seen;
    for (const Ref* path : paths) {
        const Item* item = member_of(checker, def, Space::Field, *path);
        if (item == nullptr) refuse_member(checker, def, Space::Field, *path);
        const FieldDef& field = def.fields[item->field().index];
        if (paths.size() > 1 && !seen.insert(field.index).second) {
            checker.refuse(formatted("the field {} is given twice", last_name(*path)));
        }
        checker.resolver.decisions.fields.set(*path, {def.key, field.index});
        fields.push_back(&field);
    }
    return fields;
}

void check_record(Checker& checker, const ml::Record& record, Type* expected) {
    Store& store = checker.store;
    Type* base = record.base ? infer_record(checker, record.base) : nullptr;
    std::vector<const Ref*> paths;
    for (const Ref& node : record.fields)
        paths.push_back(&fields_of<ml::FieldValue>(node).field.ref());
    Type* guide = base != nullptr && store.concrete(expected) == nullptr ? base : expected;
    const std::vector<const FieldDef*> fields =
        choose_fields(checker, paths, guide, base == nullptr);
    const TypeDef& def = *fields.front()->parent;
    require_public(checker, def.is_private, def);
    std::vector<const Ref*> values(def.fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i) {
        values[fields[i]->index] = &fields_of<ml::FieldValue>(record.fields[i]).value.ref();
        if (fields[i]->is_mutable) checker.mutable_records.insert(&record.fields.ref());
    }
    const std::vector<Type*> arguments = store.instances(def.parameters);
    checker.expect(store.named(&def, arguments), expected);
    for (const FieldDef& field : def.fields) {
        if (const Ref* value = values[field.index]) {
            check_field_value(checker, field, arguments, *value);
        } else if (base == nullptr) {
            checker.refuse(
                formatted("this record lacks the field {}", checker.symbols[field.name]));
        }
    }
    if (base != nullptr) keep_fields(checker, def, arguments, values, record.base, base);
}

void refuse_if_inline(Checker& checker, Type* type) {
    const Type* node = resolved(type);
    if (!node->is(Form::Named) || !node->def->is_inline_record) return;
    checker.refuse(formatted(
        "the record {} is a part of its constructor, and no value of its own; take its fields",
        node->def->name));
}

Type* check_field(Checker& checker, const ml::FieldAccess& access) {
    const auto [field, arguments] = accessed(checker, access);
    return checker.store.applied(*field.parent, arguments, field.type);
}

void check_assignment(Checker& checker, const ml::FieldAccess& access, const Ref& value) {
    const auto [field, arguments] = accessed(checker, access);
    if (!field.is_mutable)
        checker.refuse(formatted("the field {} is not mutable", checker.symbols[field.name]));
    if (field.parent->is_private)
        checker.refuse(formatted("the type {} is private, so its fields cannot be set here",
                                 field.parent->name));
    check_field_value(checker, field, arguments, value);
}

} // namespace quote::script::types
