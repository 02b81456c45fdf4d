// Types as they are written.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/types/modules.hpp"
#include "script/types/tuples.hpp"

namespace quote::script::types {
namespace {

class TypeReader {
public:
    explicit TypeReader(Checker& checker) : checker_(checker), store_(checker.store) {}

    Type* read(const Ref& node) {
        const auto place = checker_.at(node);
        return dispatch<ml::Sort::ctyp>(node, [&](const auto& it) { return visit(it); });
    }

private:
    std::vector<Type*> read_all(const Ref& run) {
        std::vector<Type*> all;
        for (const Ref& node : run.elements()) all.push_back(read(node));
        return all;
    }

    template <Refused Node>
    [[noreturn]] Type* visit(const Node&) {
        checker_.refuse(refusal<Node>());
    }
    Type* visit(const ml::AnyType&) { return store_.variable(); }
    Type* visit(const ml::AttributedType& type) { return read(type.inner); }
    Type* visit(const ml::TupleType& tuple) { return store_.tuple(read_all(tuple.elements)); }
    Type* visit(const ml::LabelledTupleType& tuple) {
        const Symbol labels = distinct_labels(checker_, tuple.elements.elements());
        std::vector<Type*> parts;
        for (const Ref& node : tuple.elements) parts.push_back(read(component_of(node).inner));
        return store_.tuple(parts, labels);
    }
    Type* visit(const ml::PackageType& package) { return read_package(checker_, package.type); }

    Type* variable(const Ref& name) {
        TypeVariables& variables = *checker_.context.variables;
        const Symbol symbol = checker_.symbol(name.chars());
        Type*& known = variables.named[symbol];
        if (known == nullptr) {
            known = store_.variable();
            known->level = variables.level;
            known->label.name = symbol;
        }
        return known;
    }
    Type* visit(const ml::TypeVariable& written) { return variable(written.name); }

    Type* visit(const ml::AliasType& alias) {
        Type* type = read(alias.type);
        checker_.expect(type, variable(alias.name), "alias");
        return type;
    }

    Type* visit(const ml::OpenType& open) {
        const Checker::Local local(checker_);
        checker_.open(members_of(checker_, module_at(checker_, open.module)));
        return read(open.type);
    }

    Type* visit(const ml::Arrow& arrow) {
        const Label label{checker_.symbol(arrow.label.chars()), static_cast<bool>(arrow.optional)};
        Type* parameter = read(arrow.argument);
        if (label.optional) parameter = store_.named(checker_.known.option, parameter);
        return store_.arrow(parameter, read(arrow.result), label);
    }

    Type* visit(const ml::NamedType& named) {
        const TypeDef& def = require_item(checker_, Space::Type, named.path).type();
        const std::size_t arity = def.parameters.size();
        std::vector<Type*> arguments = read_all(named.arguments);
        // One `_` stands for all the arguments.
        if (arguments.size() == 1 && named.arguments.front().is<ml::AnyType>()) {
            while (arguments.size() < arity) arguments.push_back(store_.variable());
        }
        if (arguments.size() != arity) {
            checker_.refuse(formatted("the type {} takes {} argument{}, but is given {}", def.name,
                                      arity, arity == 1 ? "" : "s", arguments.size()));
        }
        if (def.is_variable) return def.manifest;
        if (def.demand != Demand::None) return demanding(def.demand, arguments.front());
        const auto is_free = [](Type* one) { return resolved(one)->is(Form::Variable); };
        if (!std::ranges::all_of(def.parameters, is_free)) {
            const std::vector<Type*> wanted = store_.instances(def.parameters);
            for (std::size_t i = 0; i < arity; ++i)
                checker_.expect(arguments[i], wanted[i], "argument");
        }
        return store_.named(&def, arguments);
    }

    /// The library's `'a tree`, `'a trees` and `'a tag`.
    Type* demanding(Demand demand, Type* tree) {
        checker_.expect(tree, store_.one_of(checker_.known.any_tree->choice), "argument");
        return demand == Demand::OneOf ? tree : store_.demanding(demand, tree);
    }

    void add(Row& row, const TagCase& one) {
        const TagCase* other = row.find(one.name);
        if (other == nullptr) return row.set(store_.arena, one);
        const auto unify = [&](Type* a, Type* b) { return checker_.unifier.unify(a, b); };
        if (std::ranges::equal(one.arguments, other->arguments, unify)) return;
        checker_.refuse(
            formatted("the tag `{} has two different types", checker_.symbols[one.name]));
    }

    void inherit(Row& row, Type* type) {
        const Type* inherited = store_.head(type);
        if (!inherited->is(Form::Tags) || inherited->row->can_change() || inherited->row->fixed) {
            checker_.refuse(
                formatted("the type {} is not an exact set of tags", checker_.show(type)));
        }
        if (row.size == 0) return void(row = *inherited->row);
        inherited->row->cases.for_each([&](const TagCase& one) { add(row, one); });
    }

    Type* visit(const ml::TagsType& written) {
        Row row;
        for (const Ref& node : written.rows) {
            if (const auto* inherited = node_cast<ml::InheritedRow>(node)) {
                inherit(row, read(inherited->type));
            } else if (const auto* tag = node_cast<ml::TagRow>(node)) {
                add(row, {checker_.symbol(tag->tag.chars()), true,
                          tag->also_constant || tag->types.empty(), false,
                          store_.arena.copy_of(read_all(tag->types))});
            }
        }
        row.is_closed = written.opener.chars() != "[>";
        if (written.opener.chars() == "[<") keep_present(row, written.present);
        row.cases.for_each([&](const TagCase& one) {
            if (!one.is_present || one.arguments.size() + (one.is_constant ? 1 : 0) == 1) return;
            checker_.refuse(formatted("the tag `{} is present, so it can have only one type",
                                      checker_.symbols[one.name]));
        });
        return store_.tags(row);
    }

    void keep_present(Row& row, const Ref& names) {
        const Row all = row;
        all.cases.for_each([&](TagCase one) {
            one.is_present = false;
            row.set(store_.arena, one);
        });
        for (const Ref& name : names.elements()) {
            const TagCase* one = all.find(checker_.symbol(name.chars()));
            if (one == nullptr)
                checker_.refuse(formatted("this type does not allow the tag `{}", name.chars()));
            row.set(store_.arena, *one);
        }
    }

    Checker& checker_;
    Store& store_;
};

/// Reads the type of `'a. t`, in which those names hide the item's own.
Type* read_polymorphic(Checker& checker, const ml::Polymorphic& scheme, Parts universals) {
    auto& named = checker.context.variables->named;
    std::vector<std::pair<Symbol, Type*>> hidden;
    for (std::size_t i = 0; i < universals.size(); ++i) {
        const Symbol name = universals[i]->label.name = checker.symbol(scheme.variables[i].chars());
        hidden.emplace_back(name, std::exchange(named[name], universals[i]));
    }
    Type* type = read_type(checker, scheme.type);
    for (; !hidden.empty(); hidden.pop_back()) named[hidden.back().first] = hidden.back().second;
    return type;
}

} // namespace

Type* read_type(Checker& checker, const Ref& node) { return TypeReader(checker).read(node); }

Item type_variable_named(Checker& checker, const Ref& name, Type* variable) {
    const TypeDef def{.name = checker.symbols[checker.symbol(name.chars())],
                      .manifest = variable,
                      .is_variable = true};
    return checker.item(Space::Type, name, checker.store.arena.keep(def));
}

Scheme read_scheme(Checker& checker, const Ref& node) {
    const auto* polymorphic = node_cast<ml::Polymorphic>(node);
    const auto* abstract = node_cast<ml::LocallyAbstract>(node);
    if (polymorphic == nullptr && abstract == nullptr) return {read_type(checker, node)};
    Store& store = checker.store;
    Scheme scheme{};
    {
        const Checker::Local local(checker);
        ++store.level;
        scheme.universals =
            store.variables(abstract ? abstract->names.size() : polymorphic->variables.size());
        for (std::size_t i = 0; abstract != nullptr && i < abstract->names.size(); ++i) {
            checker.open(checker.only(
                type_variable_named(checker, abstract->names[i], scheme.universals[i])));
        }
        scheme.type = abstract ? read_type(checker, abstract->type)
                               : read_polymorphic(checker, *polymorphic, scheme.universals);
    }
    for (Type* variable : store.free_variables(Parts(&scheme.type, 1))) {
        const auto is_it = [&](Type* universal) { return resolved(universal) == variable; };
        if (std::ranges::none_of(scheme.universals, is_it)) store.lower(variable, store.level);
    }
    store.generalize(scheme.type);
    for (Type* universal : scheme.universals) store.generalize(universal);
    return scheme;
}

Type* read_value_type(Checker& checker, const Ref& node) {
    const auto* polymorphic = node_cast<ml::Polymorphic>(node);
    Type* type = nullptr;
    {
        const auto level = checker.deeper();
        TypeVariables variables{checker.store.level};
        const Override scope(checker.context.variables, &variables);
        type = read_type(checker, polymorphic != nullptr ? polymorphic->type.ref() : node);
    }
    checker.store.generalize(type);
    return type;
}

Type* read_package(Checker& checker, const Ref& module_type) {
    const auto* with = node_cast<ml::With>(module_type);
    const auto* name = node_cast<ml::ModuleTypeIdent>(with ? with->type.ref() : module_type);
    const char* const wrong =
        "a first-class module's type is a name, with only `with type t = u` after it";
    if (name == nullptr) checker.refuse(wrong);
    const SignatureDef& def = require_item(checker, Space::ModuleType, name->path).signature();
    std::vector<std::pair<Symbol, Type*>> given;
    for (const Ref& node :
         with != nullptr ? with->constraints.elements() : std::span<const Ref>()) {
        const auto* one = node_cast<ml::WithType>(node);
        if (one == nullptr || one->substitutes || !one->parameters.empty()) checker.refuse(wrong);
        given.emplace_back(checker.symbol(path_text(one->path)), read_type(checker, one->type));
    }
    std::ranges::sort(given, {}, &std::pair<Symbol, Type*>::first);
    const std::span<Symbol> names = checker.store.arena.array<Symbol>(given.size());
    std::vector<Type*> parts(given.size());
    for (std::size_t i = 0; i < given.size(); ++i) std::tie(names[i], parts[i]) = given[i];
    for (const Symbol path : names) type_in_package(checker, def.signature.body, path);
    return checker.store.package({&def, names}, parts);
}

} // namespace quote::script::types
