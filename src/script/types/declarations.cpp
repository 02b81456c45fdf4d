// The definitions of types, exceptions and other extensions.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/types/modules.hpp"
#include "script/types/soundness.hpp"

namespace quote::script::types {
namespace {

/// For one definition, which is read one level deeper and then generalized.
class Declaring {
public:
    explicit Declaring(Checker& checker)
        : checker_(checker),
          store_(checker.store),
          shapes_(checker.resolver.program.shapes),
          variables_{checker.store.level + 1} {}

    /// Runs `read` with this definition's variables.
    void within(FunctionRef<void()> read) {
        const auto level = checker_.deeper();
        const Override scope(checker_.context.variables, &variables_);
        read();
    }

    void parameters(TypeDef& def, const Ref& written) {
        const std::span<const Ref> nodes = written.elements();
        const std::span<Type*> all = store_.arena.array<Type*>(nodes.size());
        def.parameters = all;
        def.variances = store_.arena.array<Variance>(nodes.size());
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const auto* marked = node_cast<ml::Variance>(nodes[i]);
            const std::string_view marks = marked != nullptr ? marked->marks.chars() : "";
            def.variances[i] = {marks.find('-') == marks.npos, marks.find('+') == marks.npos};
            within(
                [&] { all[i] = read_type(checker_, marked ? marked->parameter.ref() : nodes[i]); });
            if (std::ranges::count(all, all[i]) > 1)
                checker_.refuse("this type has two parameters of one name");
        }
    }

    void constraints(const Ref& written) {
        for (const Ref& node : written.elements()) {
            const auto& one = fields_of<ml::TypeConstraint>(node);
            Type* left = read_type(checker_, one.left);
            checker_.expect(left, read_type(checker_, one.right), "constraint");
        }
    }

    /// Gives its manifest, which must not be expanded until its whole group is known to be sound.
    Type* body(TypeDef& def, const ml::TypeDeclaration& written) {
        constraints(written.constraints);
        def.is_private = static_cast<bool>(written.is_private);
        if (const auto* variant = written.body.as<ml::VariantBody>()) {
            constructors(def, *variant);
        } else if (const auto* record = written.body.as<ml::RecordBody>()) {
            fields(def, *record);
        } else if (written.body.is<ml::ExtensibleBody>()) {
            def.kind = TypeDef::Extensible;
        } else if (written.body && !written.body.is<ml::ExternalBody>()) {
            return manifest(def, written.body);
        }
        return written.equation ? read_type(checker_, written.equation) : nullptr;
    }

    /// `private [> ...]` is a row whose rest is an abstract type.
    Type* manifest(TypeDef& def, const Ref& written) {
        Type* type = read_type(checker_, written);
        const Type* node = resolved(type);
        if (def.is_private && node->is(Form::Tags) && node->row->can_change()) {
            const Override level(store_.level, store_.level - 1);
            node->row->fixed = checker_.type(new_type_def(checker_, ".."));
            def.is_private = false;
            def.has_private_row = true;
        }
        return type;
    }

    ConstructorDef constructor(const TypeDef& parent, Parts parameters,
                               const ml::ConstructorDecl& written) {
        // A GADT's constructor has variables of its own.
        TypeVariables own{store_.level};
        const Override scope(checker_.context.variables, written.result ? &own : &variables_);
        ConstructorDef def{.name = checker_.symbol(written.name.chars()),
                           .parent = &parent,
                           .is_generalized = static_cast<bool>(written.result),
                           .is_private = parent.is_private && parent.kind == TypeDef::Variant};
        std::vector<Type*> arguments;
        if (const auto* record = node_cast<ml::RecordBody>(written.arguments)) {
            def.record = inline_record(parent, written.name, *record);
            arguments.push_back(store_.named(def.record, def.record->parameters));
        } else {
            for (const Ref& node : written.arguments)
                arguments.push_back(read_type(checker_, node));
        }
        def.arguments = store_.arena.copy_of(arguments);
        def.result = written.result ? read_type(checker_, written.result)
                                    : store_.named(&parent, parameters);
        const Type* result = resolved(def.result);
        if (!result->is(&parent) &&
            store_.concrete(def.result) != store_.concrete(store_.named(&parent, parameters))) {
            checker_.refuse(formatted("the constructor {} must give the type {}",
                                      written.name.chars(), parent.name));
        }
        return def;
    }

private:
    void constructors(TypeDef& def, const ml::VariantBody& variant) {
        def.kind = TypeDef::Variant;
        std::vector<ConstructorDef> all;
        std::unordered_set<Symbol> names;
        std::uint32_t constants = 0;
        std::uint32_t blocks = 0;
        for (const Ref& node : variant.constructors) {
            const auto* written = node_cast<ml::ConstructorDecl>(node);
            if (written == nullptr) continue;
            const auto place = checker_.at(node);
            ConstructorDef& one = all.emplace_back(constructor(def, def.parameters, *written));
            const std::size_t arity = one.arguments.size();
            const std::uint32_t rank = arity == 0 ? constants++ : blocks++;
            const Key key = shapes_.declare_constructor(written->name.chars(), arity, rank);
            one.lowered = store_.arena.keep(Constructor{arity, key, rank});
            if (names.insert(one.name).second) continue;
            checker_.refuse(
                formatted("this type has two constructors named {}", written->name.chars()));
        }
        def.constructors = store_.arena.copy_of(all);
        index_members(store_.arena, def);
    }

    void fields(TypeDef& def, const ml::RecordBody& record) {
        def.kind = TypeDef::Record;
        std::vector<FieldDef> all;
        std::unordered_set<Symbol> names;
        for (const Ref& node : record.fields) {
            const auto place = checker_.at(node);
            const auto& written = fields_of<ml::FieldDecl>(node);
            const Scheme scheme = read_scheme(checker_, written.type);
            all.push_back({checker_.symbol(written.name.chars()), &def, all.size(),
                           static_cast<bool>(written.is_mutable), scheme.type, scheme.universals});
            if (names.insert(all.back().name).second) continue;
            checker_.refuse(formatted("this type has two fields named {}", written.name.chars()));
        }
        def.fields = store_.arena.copy_of(all);
        std::vector<Symbol> in_order;
        for (const FieldDef& field : all) in_order.push_back(field.name);
        def.key = shapes_.record_key(in_order, def.is_inline_record);
        index_members(store_.arena, def);
    }

    /// It is a type of its own, whose parameters are the variables in it.
    const TypeDef* inline_record(const TypeDef& parent, const Ref& name,
                                 const ml::RecordBody& record) {
        TypeDef* def = nullptr;
        {
            const Override level(store_.level, store_.level - 1);
            def = new_type_def(checker_, name.chars());
        }
        def->is_private = parent.is_private && parent.kind == TypeDef::Variant;
        def->is_inline_record = true;
        fields(*def, record);
        std::vector<Type*> all;
        for (const FieldDef& field : def->fields) all.push_back(field.type);
        std::vector<Type*> variables = store_.free_variables(all);
        std::erase_if(variables, [](const Type* one) { return one->level == generic; });
        def->parameters = store_.arena.copy_of(variables);
        def->variances = store_.arena.copy_of(std::vector(variables.size(), invariant));
        return def;
    }

    Checker& checker_;
    Store& store_;
    Shapes& shapes_;
    TypeVariables variables_;
};

/// A polymorphic field's type is already generic on top, but not below.
void generalize_all(Store& store, Parts roots) {
    store.walk(roots, [&](Type* node) {
        const bool is_constant = node->is(Form::Named) && node->parts.empty();
        if (node->level <= store.level || is_constant) return false;
        node->level = generic;
        return true;
    });
}

void generalize_definition(Store& store, const TypeDef& def);

void generalize_constructor(Store& store, const ConstructorDef& constructor) {
    generalize_all(store, constructor.arguments);
    store.generalize(constructor.result);
    if (constructor.record != nullptr) generalize_definition(store, *constructor.record);
}

void generalize_definition(Store& store, const TypeDef& def) {
    generalize_all(store, def.parameters);
    if (def.manifest != nullptr) store.generalize(def.manifest);
    for (const FieldDef& field : def.fields) generalize_all(store, Parts(&field.type, 1));
    for (const ConstructorDef& one : def.constructors) generalize_constructor(store, one);
}

/// Keeps a chain of plain abbreviations from being walked at each use.
void shorten(TypeDef& def, bool in_library) {
    const Type* next = def.manifest != nullptr ? resolved(def.manifest) : nullptr;
    if (next == nullptr || !next->is(Form::Named) || !next->parts.empty()) return;
    // Messages are to say `expr`, and not `Camlp4.PreCast.Ast.expr`.
    def.is_nameless = in_library && next->def->owner == nullptr;
    if (next->def->kind != TypeDef::Abstract || !next->def->is_abbreviation()) return;
    if (resolved(next->def->manifest)->is(Form::Named)) def.manifest = next->def->manifest;
}

Item extension_item(Checker& checker, const TypeDef& parent, const Ref& parameters, const Ref& node,
                    bool is_private) {
    const auto place = checker.at(node);
    Declaring declaring(checker);
    TypeDef own;
    declaring.parameters(own, parameters);
    ConstructorDef def{};
    const auto* rebind = node_cast<ml::Rebind>(node);
    const Ref& name = rebind ? rebind->name.ref() : fields_of<ml::ConstructorDecl>(node).name.ref();
    if (rebind != nullptr) {
        const Item& other = require_item(checker, Space::Constructor, rebind->path);
        def = other.constructor();
        if (!other.is_exception())
            checker.refuse("only an exception or an extension can get a second name");
        declaring.within([&] {
            checker.expect(checker.store.instance(def.result),
                           checker.store.named(&parent, own.parameters), "constructor");
        });
        checker.resolution.paths.set(rebind->path, other.path);
        def.name = checker.symbol(name.chars());
    } else {
        declaring.within([&] {
            def =
                declaring.constructor(parent, own.parameters, fields_of<ml::ConstructorDecl>(node));
        });
        require_closed(checker.store, def, own.parameters);
        generalize_constructor(checker.store, def);
    }
    def.lowered = checker.store.arena.keep(Constructor{def.arguments.size()});
    def.is_extension = true;
    def.is_private = is_private;
    const TypeDef* extended = checker.store.concrete(def.result);
    if (extended == nullptr || extended->kind != TypeDef::Extensible) {
        def.view_in = checker.context.library;
    }
    return checker.item(Space::Constructor, name, checker.store.arena.keep(def),
                        checker.new_path(Space::Constructor, name));
}

} // namespace

TypeDef* new_type_def(Checker& checker, std::string_view name) {
    Store& store = checker.store;
    const Context& context = checker.context;
    return store.arena.keep(
        TypeDef{.name = store.arena.text(formatted("{}{}", context.prefix, name)),
                .owner = context.owner,
                .identity = store.new_identity(context.owner)});
}

TypeDef* read_abstract_type(Checker& checker, const ml::TypeDeclaration& written) {
    TypeDef* def = new_type_def(checker, written.name.chars());
    Declaring(checker).parameters(*def, written.parameters);
    generalize_definition(checker.store, *def);
    return def;
}

TypeDef read_type_constraint(Checker& checker, const ml::WithType& written) {
    TypeDef def{.name = checker.symbols[checker.symbol(last_name(written.path))],
                .is_private = static_cast<bool>(written.is_private)};
    Declaring declaring(checker);
    declaring.parameters(def, written.parameters);
    declaring.within([&] {
        declaring.constraints(written.constraints);
        def.manifest = declaring.manifest(def, written.type);
    });
    require_closed(checker.store, def);
    generalize_definition(checker.store, def);
    infer_variances(checker.store, std::array{&def});
    return def;
}

Members define_types(Checker& checker, const Ref& declarations, bool is_recursive) {
    Store& store = checker.store;
    const std::span<const Ref> nodes = declarations.elements();
    std::deque<Declaring> readers;
    std::vector<TypeDef*> defs;
    Members names;
    for (const Ref& node : nodes) {
        const auto place = checker.at(node);
        const auto& written = fields_of<ml::TypeDeclaration>(node);
        defs.push_back(new_type_def(checker, written.name.chars()));
        readers.emplace_back(checker).parameters(*defs.back(), written.parameters);
        const Item item = checker.item(Space::Type, written.name, defs.back());
        if (names.find(item.name) != nullptr)
            checker.refuse(formatted("the type {} is defined twice", written.name.chars()));
        names = names.with(store.arena, item);
    }
    if (is_recursive) checker.open(names);

    // The abstract types of the library and of a script's top level are known to differ.
    const bool may_hide = checker.context.library == Symbol{} &&
                          (checker.context.owner != nullptr || !checker.context.prefix.empty());
    std::vector<Type*> manifests(defs.size());
    for (std::size_t i = 0; i < defs.size(); ++i) {
        const auto place = checker.at(nodes[i]);
        readers[i].within([&] {
            manifests[i] = readers[i].body(*defs[i], fields_of<ml::TypeDeclaration>(nodes[i]));
        });
    }
    for (std::size_t i = 0; i < defs.size(); ++i) {
        const auto place = checker.at(nodes[i]);
        TypeDef& def = *defs[i];
        def.manifest = manifests[i];
        def.is_unknown = may_hide && def.kind == TypeDef::Abstract && !def.is_abbreviation();
        require_closed(store, def);
        generalize_definition(store, def);
    }
    const std::unordered_set<const TypeDef*> group(defs.begin(), defs.end());
    require_acyclic(store, defs, [&](const TypeDef* def) { return group.contains(def); });
    infer_variances(store, defs);

    // Of two types that are declared together, OCaml lets the first have a name that both use.
    for (std::size_t i = defs.size(); i-- > 0;) {
        const auto place = checker.at(nodes[i]);
        if (defs[i]->manifest != nullptr && defs[i]->kind != TypeDef::Abstract) {
            require_faithful_copy(checker, *defs[i]);
        }
        shorten(*defs[i], checker.context.library != Symbol{});
        names = defs[i]->members.over(store.arena, names);
    }
    return checker.open(names);
}

Members define_extension(Checker& checker, const ml::TypeExtension& extension) {
    Store& store = checker.store;
    const TypeDef& parent = require_item(checker, Space::Type, extension.path).type();
    if (extension.parameters.size() != parent.parameters.size()) {
        checker.refuse(formatted("the type {} has another number of parameters", parent.name));
    }
    const TypeDef* concrete =
        store.concrete(store.named(&parent, store.variables(parent.parameters.size())));
    const bool is_extensible = concrete != nullptr && concrete->kind == TypeDef::Extensible;
    // The library declares its views so.
    if (!is_extensible && checker.context.library == Symbol{}) {
        checker.refuse(formatted("the type {} is not extensible", parent.name));
    }
    Members all;
    for (const Ref& node : extension.constructors) {
        all = all.with(store.arena, extension_item(checker, parent, extension.parameters, node,
                                                   static_cast<bool>(extension.is_private)));
    }
    return checker.open(all);
}

Members define_exception(Checker& checker, const Ref& constructor) {
    return checker.open(
        checker.only(extension_item(checker, *checker.known.exception, {}, constructor, false)));
}

} // namespace quote::script::types
