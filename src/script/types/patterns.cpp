#include "script/types/patterns.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "quote/core/text.hpp"
#include "script/types/expressions.hpp"
#include "script/types/modules.hpp"

namespace quote::script::types {

const Outline* Patterns::outline(Outline made, std::span<const Outline* const> parts) {
    made.parts = store_.arena.copy_of(parts);
    made.has_tags =
        made.kind == Outline::Tag ||
        std::ranges::any_of(parts, [](const Outline* part) { return part && part->has_tags; });
    return store_.arena.keep(made);
}

const Outline* Patterns::constant(Type* type, Type* expected) {
    expect(type, expected);
    return outline({Outline::Other, expected});
}

template <Literal Node>
const Outline* Patterns::visit(const Node& literal, Type* expected) {
    return constant(literal_type(checker_, literal), expected);
}

const Outline* Patterns::check(const Ref& node, Type* expected) {
    const auto place = checker_.at(node);
    return dispatch<ml::Sort::patt>(
        node,
        [&](const ml::Or&) {
            std::vector<Alternative> alternatives;
            for (std::vector<const Ref*> waiting{&node}; !waiting.empty();) {
                const Ref* next = waiting.back();
                waiting.pop_back();
                const auto* both = node_cast<ml::Or>(*next);
                if (both != nullptr)
                    waiting.insert(waiting.end(), {&both->right.ref(), &both->left.ref()});
                if (both == nullptr) alternatives.emplace_back(next, expected);
            }
            return outline({Outline::Either, expected}, either(alternatives));
        },
        [&](const ml::Quoted&) {
            check_quoted_pattern(checker_, node, expected,
                                 [&](const Ref& hole, Type* type) { check(hole, type); });
            return outline({Outline::Other, expected});
        },
        [&](const auto& it) { return visit(it, expected); });
}

const Outline* Patterns::check_outcome(const Ref& node, Type* expected) {
    const auto place = checker_.at(node);
    std::vector<Alternative> alternatives;
    bool catches = false;
    for (const Ref* one : alternatives_of(node)) {
        const auto* raised = node_cast<ml::ExceptionPatt>(bare(*one));
        catches = catches || raised != nullptr;
        alternatives.push_back(
            raised ? Alternative(&raised->pattern.ref(), checker_.type(checker_.known.exception))
                   : Alternative(one, expected));
    }
    if (!catches) return check(node, expected);
    const std::vector<const Outline*> all = either(alternatives);
    std::vector<const Outline*> values;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (alternatives[i].second == expected) values.push_back(all[i]);
    }
    return values.empty() ? nullptr : outline({Outline::Either, expected}, values);
}

/// What one alternative reveals about types need not hold for another.
std::vector<const Outline*> Patterns::either(const std::vector<Alternative>& alternatives) {
    const auto before = static_cast<std::ptrdiff_t>(bound_.size());
    const std::size_t equations = checker_.unifier.equation_count();
    std::vector<const Outline*> all;
    for (const auto& [node, type] : alternatives) {
        std::vector<Symbol> left(bound_.begin() + before, bound_.end());
        bound_.erase(bound_.begin() + before, bound_.end());
        for (const Symbol name : left) captures_.at(name).is_bound = false;
        all.push_back(check(*node, type));
        if (alternatives.size() > 1) checker_.unifier.retract(equations);
        if (all.size() > 1) require_same(std::move(left), {bound_.begin() + before, bound_.end()});
    }
    return all;
}

void Patterns::require_same(std::vector<Symbol> left, std::vector<Symbol> right) const {
    std::ranges::sort(left);
    std::ranges::sort(right);
    std::vector<Symbol> odd;
    std::ranges::set_symmetric_difference(left, right, std::back_inserter(odd));
    if (odd.empty()) return;
    checker_.refuse(
        formatted("{} must be bound on both sides of this |", checker_.symbols[odd.front()]));
}

void Patterns::capture(Space space, const Ref& binder, Type* type) {
    const Symbol name = bound_.emplace_back(checker_.symbol(binder.chars()));
    const auto found = captures_.find(name);
    if (found == captures_.end()) {
        const Item item = checker_.item(space, binder, {}, checker_.new_path(space, binder));
        captures_.emplace(name, Capture{item, type, true});
        return;
    }
    Capture& earlier = found->second;
    if (std::exchange(earlier.is_bound, true))
        checker_.refuse(formatted("{} is bound twice in this pattern", binder.chars()));
    checker_.expect(type, earlier.type, formatted("side's {}", binder.chars()));
    checker_.resolution.paths.set(binder, earlier.item.path);
}

Members Patterns::bind() {
    Members members = types_;
    for (const Symbol name : bound_) {
        Capture& one = captures_.at(name);
        if (one.item.name.space == Space::Module) {
            const Override place(store_.place, one.item.place);
            const auto prefix = checker_.inside(checker_.symbols[name]);
            one.item.def = new_module(checker_, unpacked(checker_, one.type), one.item.path);
        } else {
            one.item.def = store_.arena.keep(ValueDef{one.type});
        }
        members = members.with(store_.arena, one.item);
    }
    return checker_.open(members);
}

void Patterns::generalize() {
    for (const Symbol name : bound_) {
        const Capture& one = captures_.at(name);
        if (one.item.name.space == Space::Value) store_.generalize(one.type);
    }
}

const Outline* Patterns::visit(const ml::Bool& truth, Type* expected) {
    expect(literal_type(checker_, truth), expected);
    return outline({Outline::Other, expected, {}, truth.value ? 1U : 0U, 2});
}

const Outline* Patterns::visit(const ml::Unit&, Type* expected) {
    expect(checker_.type(checker_.known.unit), expected);
    return any(expected);
}

const Outline* Patterns::visit(const ml::Var& variable, Type* expected) {
    capture(Space::Value, variable.name, expected);
    return any(expected);
}

const Outline* Patterns::visit(const ml::Alias& alias, Type* expected) {
    const Outline* inner = check(alias.pattern, expected);
    capture(Space::Value, alias.name, type_of_alias(checker_, *inner));
    return inner;
}

const Outline* Patterns::visit(const ml::Interval& interval, Type* expected) {
    if (!interval.low.is<ml::Char>() || !interval.high.is<ml::Char>())
        checker_.refuse("only characters make a range");
    return constant(checker_.type(checker_.known.character), expected);
}

/// A variable of the arguments that the result lacks is a type of which nothing is known.
void Patterns::reveal(const ConstructorDef& constructor, Parts types, Type* expected) {
    const std::vector<Type*> shown = store_.free_variables(types.first(1));
    for (Type* variable : store_.free_variables(types)) {
        if (std::ranges::count(shown, variable) != 0) continue;
        const std::string name =
            formatted("${}_{}", checker_.symbols[constructor.name], checker_.show(variable));
        store_.make_unknown(variable, checker_.unifier.new_unknown(name));
    }
    if (!checker_.unifier.unify_revealing(types.front(), expected)) expect(types.front(), expected);
}

const Outline* Patterns::visit(const ml::ConstructPatt& construct, Type* expected) {
    const ConstructorDef& constructor = choose_constructor(checker_, construct.path, expected);
    const std::span<const Ref> written = arguments_for(checker_, constructor, construct.argument);
    const std::vector<Type*> types = instance_of(store_, constructor);
    if (constructor.is_generalized) {
        reveal(constructor, types, expected);
    } else {
        expect(types.front(), expected);
    }
    const Override names(checker_.context.names);
    for (const Ref& name : construct.existentials) {
        const Members named = checker_.only(type_variable_named(checker_, name, store_.variable()));
        types_ = checker_.open(named).over(store_.arena, types_);
    }
    const auto* typed = construct.argument.as<ml::TypedPatt>();
    if (typed != nullptr && types.size() > 2) {
        expect(read_type(checker_, typed->type), store_.tuple(Parts(types).subspan(1)));
    }
    std::vector<const Outline*> parts;
    for (std::size_t i = 1; i < types.size(); ++i) {
        parts.push_back(written.empty() ? any(types[i]) : check(written[i - 1], types[i]));
    }
    const std::size_t siblings =
        constructor.is_extension ? 0 : constructor.parent->constructors.size();
    return outline({Outline::Constructor,
                    expected,
                    {},
                    static_cast<std::uint32_t>(constructor.name),
                    siblings,
                    &constructor},
                   parts);
}

const Outline* Patterns::tag(const TagCase& one, const Outline* argument, Type* type) {
    return outline({Outline::Tag, type, {}, static_cast<std::uint32_t>(one.name)},
                   {&argument, one.arguments.size()});
}

const Outline* Patterns::visit(const ml::TaggedPatt& tagged, Type* expected) {
    const Symbol name = checker_.symbol(tagged.tag.chars());
    // Where the type is only bounded, OCaml takes a tag beyond the bound for an unused case.
    const Type* known = store_.head(expected);
    const bool is_unused = known->is(Form::Tags) && known->row->is_closed &&
                           known->row->find(name) == nullptr && known->row->can_change();
    const TagCase one{name, false, !tagged.argument, !is_unused,
                      store_.variables(tagged.argument ? 1 : 0)};
    Row row;
    row.set(store_.arena, one);
    Type* type = store_.tags(row);
    expect(type, expected);
    return tag(one, tagged.argument ? check(tagged.argument, one.arguments.front()) : nullptr,
               type);
}

const Outline* Patterns::visit(const ml::TagsPatt& tags, Type* expected) {
    const TypeDef& def = require_item(checker_, Space::Type, tags.path).type();
    const Type* named = store_.head(
        def.is_variable ? def.manifest : store_.named(&def, store_.instances(def.parameters)));
    if (!named->is(Form::Tags) || named->row->size == 0) checker_.refuse("this type has no tags");
    Type* type = store_.tags({});
    Tags& keys = checker_.resolution.storage.tags.emplace_back();
    std::vector<const Outline*> all;
    named->row->cases.for_each([&](TagCase one) {
        if (!std::exchange(one.is_present, false)) return;
        one.is_matched = true;
        type->row->set(store_.arena, one);
        keys.push_back(checker_.resolver.program.shapes.variant_key(checker_.symbols[one.name],
                                                                    !one.is_constant));
        all.push_back(tag(one, one.is_constant ? nullptr : any(one.arguments.front()), type));
    });
    if (keys.empty()) checker_.refuse("this type has no tags");
    checker_.resolution.tags.set(tags.path, &keys);
    expect(type, expected);
    return outline({Outline::Either, expected}, all);
}

/// `tail` is null for `[]`.
const Outline* Patterns::list(std::span<const Ref* const> heads, const Ref* tail, Type* expected) {
    std::vector<std::pair<const Outline*, Type*>> links;
    for (const Ref* head : heads) {
        const std::vector<Type*> types = list_constructor(checker_, "::", expected);
        expect(types.front(), expected);
        links.emplace_back(check(*head, types[1]), std::exchange(expected, types.back()));
    }
    if (tail == nullptr) expect(list_constructor(checker_, "[]", expected).front(), expected);
    const auto link = [&](std::string_view name, Type* type) {
        const TypeDef* def = store_.concrete(type);
        const ConstructorDef& own =
            def->members.find({Space::Constructor, checker_.symbol(name)})->constructor();
        return Outline{Outline::Constructor,     type, {}, static_cast<std::uint32_t>(own.name),
                       def->constructors.size(), &own};
    };
    const Outline* result =
        tail != nullptr ? check(*tail, expected) : outline(link("[]", expected));
    for (; !links.empty(); links.pop_back()) {
        result = outline(link("::", links.back().second), std::array{links.back().first, result});
    }
    return result;
}

const Outline* Patterns::visit(const ml::ConsPatt& cons, Type* expected) {
    std::vector<const Ref*> heads;
    const Ref* tail = nullptr;
    for (const auto* link = &cons; link != nullptr; link = node_cast<ml::ConsPatt>(*tail)) {
        heads.push_back(&link->head.ref());
        tail = &link->tail.ref();
    }
    return list(heads, tail, expected);
}

const Outline* Patterns::visit(const ml::ListPatt& all, Type* expected) {
    std::vector<const Ref*> heads;
    for (const Ref& head : all.elements.elements()) heads.push_back(&head);
    return list(heads, nullptr, expected);
}

const Outline* Patterns::visit(const ml::ArrayPatt& array, Type* expected) {
    Type* element = store_.variable();
    expect(store_.named(checker_.known.array, element), expected);
    std::vector<const Outline*> parts;
    for (const Ref& node : array.elements) parts.push_back(check(node, element));
    return outline({Outline::Other, expected, {}, static_cast<std::uint32_t>(parts.size())}, parts);
}

const Outline* Patterns::visit(const ml::TuplePatt& tuple, Type* expected) {
    const Parts types = store_.variables(tuple.elements.size());
    expect(store_.tuple(types), expected);
    std::vector<const Outline*> parts;
    for (std::size_t i = 0; i < types.size(); ++i)
        parts.push_back(check(tuple.elements[i], types[i]));
    return outline({Outline::Tuple, expected, {}, 0, 1}, parts);
}

const Outline* Patterns::visit(const ml::RecordPatt& record, Type* expected) {
    std::vector<const Ref*> paths;
    for (const Ref& node : record.fields)
        paths.push_back(&fields_of<ml::FieldPatt>(node).field.ref());
    const std::vector<const FieldDef*> fields = choose_fields(checker_, paths, expected, false);
    const TypeDef& def = *fields.front()->parent;
    const std::vector<Type*> arguments = store_.instances(def.parameters);
    expect(store_.named(&def, arguments), expected);
    std::vector<const Outline*> parts(def.fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i) {
        Type* type = store_.applied(def, arguments, fields[i]->type);
        parts[fields[i]->index] = check(fields_of<ml::FieldPatt>(record.fields[i]).pattern, type);
    }
    return outline({Outline::Other, expected, {}, 0, 1}, parts);
}

const Outline* Patterns::visit(const ml::LazyPatt& lazy, Type* expected) {
    Type* value = store_.variable();
    expect(store_.named(checker_.known.lazy, value), expected);
    return outline({Outline::Other, expected, {}, 0, 1}, std::array{check(lazy.pattern, value)});
}

const Outline* Patterns::visit(const ml::TypedPatt& typed, Type* expected) {
    Type* type = read_type(checker_, typed.type);
    expect(type, expected);
    return check(typed.pattern, type);
}

const Outline* Patterns::visit(const ml::UnpackPatt& packed, Type* expected) {
    Type* type = packed.type ? read_package(checker_, packed.type) : expected;
    expect(type, expected);
    if (packed.name) capture(Space::Module, packed.name, type);
    return any(expected);
}

const Outline* Patterns::visit(const ml::OpenPatt& open, Type* expected) {
    const Override names(checker_.context.names);
    checker_.open(members_of(checker_, module_at(checker_, open.module)));
    return check(open.pattern, expected);
}

} // namespace quote::script::types
