// Module expressions, and the items of structures.
#include "script/types/modules.hpp"

#include "quote/core/text.hpp"
#include "script/types/expressions.hpp"

namespace quote::script::types {
namespace {

const ModuleDef* bound_to(Checker& checker, const CheckedModule& module, const Path* path) {
    if (!module.needs_route) return module.def;
    return checker.store.arena.keep(ModuleDef{module.def->identity, module.def->interface, path});
}

void require_no_new_types(Checker& checker, const Interface& interface) {
    if (!checker.context.is_applicative) return;
    checker.store.check_limits();
    interface.members.for_each([&](const Item& item) {
        if (item.name.space == Space::Module)
            require_no_new_types(checker, *item.module().interface);
        if (item.name.space != Space::Type || item.type().manifest != nullptr) return;
        checker.refuse("this makes new types, so the functor around it must take () last");
    });
}

class StructureItems {
public:
    StructureItems(Checker& checker, bool is_file)
        : checker_(checker),
          list_(checker, is_file),
          declared_(std::exchange(checker.context.declared, nullptr)) {}

    Members check(const Ref& items) {
        for (const Ref& node : items.elements()) {
            if (node.kind() == kinds::comment) continue;
            const auto place = checker_.at(node);
            TypeVariables variables{checker_.store.level + 1};
            const Override scope(checker_.context.variables, &variables);
            dispatch<ml::Sort::str_item>(node, [&](const auto& it) { visit(it); });
        }
        return list_.members;
    }

private:
    template <Refused Node>
    [[noreturn]] void visit(const Node&) {
        checker_.refuse(refusal<Node>());
    }
    void visit(const ml::FloatingAttribute& attribute) { heed_warnings(checker_, attribute); }
    void visit(const ml::Eval& eval) {
        const auto level = checker_.deeper();
        infer(checker_, eval.value);
    }
    void visit(const ml::LetItem& let) {
        list_.include(
            define_values(checker_, let.bindings, static_cast<bool>(let.recursive), false));
    }
    void visit(const ml::TypeItem& types) {
        const Members defined = define_types(checker_, types.declarations, !types.nonrec);
        if (declared_ != nullptr) identify_types(checker_, defined, *declared_);
        list_.add(defined);
    }
    void visit(const ml::TypeExtension& extension) {
        list_.add(define_extension(checker_, extension));
    }
    void visit(const ml::ExceptionItem& item) {
        list_.add(define_exception(checker_, item.constructor));
    }
    void visit(const ml::ModuleTypeItem& item) {
        list_.add(define_signature(checker_, item.name, item.type));
    }
    void visit(const ml::ModuleItem& modules) {
        list_.add(modules.recursive ? define_recursive_modules(checker_, modules.bindings)
                                    : define_module(checker_, modules.bindings));
    }
    void visit(const ml::Open& open) { open_module(checker_, open.module); }
    void visit(const ml::Include& include) { list_.include(open_module(checker_, include.module)); }

    void visit(const ml::Directive& directive) {
        const Ref* items = checker_.units.used_items(directive);
        const Override depth(checker_.units.files_in_use, checker_.units.files_in_use + 1);
        if (items != nullptr) check(*items);
    }

    Checker& checker_;
    MemberList list_;
    const Interface* declared_;
};

class ModuleExpression {
public:
    explicit ModuleExpression(Checker& checker) : checker_(checker) {}

    template <Refused Node>
    [[noreturn]] CheckedModule visit(const Node&) {
        checker_.refuse(refusal<Node>());
    }
    CheckedModule visit(const ml::AttributedModule& marked) {
        return check_module(checker_, marked.inner);
    }

    CheckedModule visit(const ml::ModuleIdent& name) {
        const Item& item = require_item(checker_, Space::Module, name.path);
        checker_.resolution.paths.set(name.path, item.path);
        return {&item.module(), false};
    }

    CheckedModule visit(const ml::Structure& structure) {
        const Override context(checker_.context);
        const Members members = check_items(checker_, structure.items, false);
        checker_.resolution.modules.set(structure.items,
                                        &structure_for_lowering(checker_, members));
        return {new_module(checker_, checker_.store.arena.keep(Interface{members})), false};
    }

    CheckedModule visit(const ml::Functor& functor) {
        return anew(read_functor(checker_, functor.parameter, [&] {
            return check_module(checker_, functor.body).def->interface;
        }));
    }

    CheckedModule visit(const ml::ModuleApply& application) {
        const ModuleDef& functor = *check_module(checker_, application.functor).def;
        const ModuleDef* argument =
            application.argument ? check_module(checker_, application.argument).def : nullptr;
        const auto place = checker_.at(functor.interface->functor ? application.argument.ref()
                                                                  : application.functor.ref());
        return {apply_functor(checker_, functor, argument), true};
    }

    CheckedModule visit(const ml::TypedModule& typed) {
        const Interface& actual = *check_module(checker_, typed.module).def->interface;
        return anew(seal(checker_, actual, read_signature(checker_, typed.type)));
    }

    CheckedModule visit(const ml::Unpack& packed) {
        Type* type = packed.type ? read_package(checker_, packed.type) : checker_.store.variable();
        check_expression(checker_, packed.value, type);
        if (packed.coercion)
            type = coerced(checker_, type, read_package(checker_, packed.coercion));
        const Interface* interface = unpacked(checker_, type);
        require_no_new_types(checker_, *interface);
        return anew(interface);
    }

private:
    CheckedModule anew(const Interface* interface) {
        return {new_module(checker_, interface), true};
    }

    Checker& checker_;
};

const Type& package_in(Checker& checker, Type* type) {
    const Type* package = checker.store.head(type);
    if (package->is(Form::Package)) return *package;
    if (package->is(Form::Variable))
        checker.refuse(
            "the signature of this first-class module is not known here; write it, as in (module M "
            ": S)");
    checker.refuse(
        formatted("this is a first-class module, which the type {} is not", checker.show(type)));
}

} // namespace

Members check_items(Checker& checker, const Ref& items, bool is_file) {
    return StructureItems(checker, is_file).check(items);
}

CheckedModule check_module(Checker& checker, const Ref& node) {
    const auto place = checker.at(node);
    return dispatch<ml::Sort::module_expr>(
        node, [&](const auto& it) { return ModuleExpression(checker).visit(it); });
}

const ModuleDef* new_module(Checker& checker, const Interface* interface, const Path* route) {
    Store& store = checker.store;
    return store.arena.keep(ModuleDef{store.new_identity(checker.context.owner), interface, route});
}

const ModuleDef* apply_functor(Checker& checker, const ModuleDef& functor,
                               const ModuleDef* argument) {
    Store& store = checker.store;
    const Interface::Functor* type = functor.interface->functor;
    if (type == nullptr) checker.refuse("this applies a module that is not a functor");
    Substitution& substitution = checker.substitution(type->owner);
    if (type->parameter == nullptr) {
        bool is_empty = true;
        if (argument != nullptr)
            argument->interface->members.for_each([&](const Item&) { is_empty = false; });
        if (!is_empty) checker.refuse("this functor must be applied to ()");
        require_no_new_types(checker, *type->result);
        return new_module(checker, substitution.interface(type->result));
    }
    if (argument == nullptr) argument = new_module(checker, store.arena.keep(Interface{}));
    const Identity* application = store.application(functor.identity, argument->identity);
    substitution.apply_as(application);
    substitution.replace(*type->parameter, *argument);
    require_included(checker, *argument->interface, *type->parameter->interface, substitution);
    const Interface* result = substitution.interface(type->result);
    result->members.for_each([&](const Item& item) {
        if (item.name.space != Space::Type || item.type().identity->from != application) return;
        if (item.type().manifest != nullptr || item.type().origin != nullptr) return;
        item.type().origin = store.arena.keep(TypeDef::Origin{&functor, argument, item.name});
    });
    return store.arena.keep(ModuleDef{application, result});
}

Members define_module(Checker& checker, const Ref& definition) {
    const auto& defined = fields_of<ml::ModuleDefinition>(definition);
    const auto prefix = checker.inside(defined.name.chars());
    const CheckedModule module = check_module(checker, defined.module);
    const Path* path = checker.new_path(Space::Module, defined.name);
    if (!defined.name) return {};
    return checker.open(checker.only(
        checker.item(Space::Module, defined.name, bound_to(checker, module, path), path)));
}

Members open_module(Checker& checker, const Ref& module) {
    const CheckedModule checked = check_module(checker, module);
    const auto place = checker.at(module);
    return checker.open(
        members_of(checker, *bound_to(checker, checked, checker.new_path(Space::Module, module))));
}

void check_pack(Checker& checker, const ml::Pack& pack, Type* expected) {
    Type* type = pack.type ? read_package(checker, pack.type) : expected;
    const Type& package = package_in(checker, type);
    {
        const auto level = checker.deeper();
        const Interface& actual = *check_module(checker, pack.module).def->interface;
        const Signature wanted = signature_in(checker, package);
        require_included(checker, actual, *wanted.body, checker.substitution(wanted.owner));
        // What an abstract signature hides may be needed where it is known.
        const Interface& kept = wanted.body->abstract != nullptr ? actual : *wanted.body;
        checker.resolution.modules.set(pack.module, &block_for_lowering(checker, kept));
    }
    checker.expect(type, expected);
}

const Interface* unpacked(Checker& checker, Type* package) {
    return instantiate(checker, signature_in(checker, package_in(checker, package)));
}

const Module& structure_for_lowering(Checker& checker, Members members) {
    Module& module = checker.resolver.frames.new_module();
    module.checked_member = [members](Name name) {
        const Item* item =
            first_of(members.find(name), [](const Item& one) { return one.exists_at_run_time(); });
        return item != nullptr ? item->path : nullptr;
    };
    return module;
}

const Module& block_for_lowering(Checker& checker, const Interface& interface) {
    static constexpr Constructor exception;
    count_expansion(checker.expansions, checker.store.place.location());
    checker.store.check_limits();
    Module& module = checker.resolver.frames.new_module();
    module.is_complete = interface.abstract == nullptr;
    interface.members.for_each([&](const Item& all) {
        const Item* item = first_of(&all, [](const Item& one) { return one.exists_at_run_time(); });
        if (item == nullptr) return;
        Meaning meaning{.constructor = &exception};
        if (item->name.space == Space::Module)
            meaning.module = &block_for_lowering(checker, *item->module().interface);
        module.add(item->name, meaning);
    });
    return module;
}

} // namespace quote::script::types
