// Module types as they are written.
#include "quote/core/text.hpp"
#include "script/types/modules.hpp"

namespace quote::script::types {
namespace {

class SignatureItems {
public:
    explicit SignatureItems(Checker& checker)
        : checker_(checker), arena_(checker.store.arena), list_(checker, false) {}

    Members read(const Ref& items) {
        for (const Ref& node : items.elements()) {
            if (node.kind() == kinds::comment) continue;
            const auto place = checker_.at(node);
            dispatch<ml::Sort::sig_item>(node, [&](const auto& it) { specify(it); });
        }
        return list_.members;
    }

private:
    template <Refused Node>
    requires(!OneOf<Node, ml::Val, ml::External>) [[noreturn]] void specify(const Node&) {
        checker_.refuse(refusal<Node>());
    }

    void specify(const ml::FloatingAttribute& attribute) {
        const Context& context = checker_.context;
        if (context.skimmed == nullptr) return;
        Members values;
        for (const SkippedItem& item : context.skimmed->skipped_at(attribute)) {
            checker_.store.place = item.text;
            const Unread& unread =
                *arena_.keep(Unread{context.skimmed, &item, context.names, context.library});
            if (item.extended.empty()) {
                const ValueDef* def = arena_.keep(ValueDef{.unread = &unread});
                values = values.with(arena_, checker_.item(Space::Value, item.names.front(), def));
            } else {
                list_.include(constructors_of(unread));
            }
        }
        list_.include(values);
    }

    Members constructors_of(const Unread& extension) {
        const Name extended{Space::Type, checker_.symbol(extension.written->extended)};
        const TypeDef& parent = extension.scope.find(extended)->type();
        if (parent.kind == TypeDef::Extensible) return checker_.units.read(extension);
        Members views;
        for (const std::string_view name : extension.written->names) {
            const ConstructorDef* def = arena_.keep(ConstructorDef{.name = checker_.symbol(name),
                                                                   .parent = &parent,
                                                                   .is_extension = true,
                                                                   .view_in = extension.library,
                                                                   .unread = &extension});
            views = views.with(arena_, checker_.item(Space::Constructor, name, def));
        }
        return views;
    }

    /// No item of a signature can name a value, so those are not put in scope.
    void specify(const OneOf<ml::Val, ml::External> auto& value) {
        const ValueDef def{read_value_type(checker_, value.type)};
        list_.include(checker_.only(checker_.item(Space::Value, value.name, arena_.keep(def))));
    }

    void specify(const ml::TypeItem& types) {
        list_.add(define_types(checker_, types.declarations, !types.nonrec));
    }
    void specify(const ml::TypeSubstitution& types) {
        define_types(checker_, types.declarations, false);
    }
    void specify(const ml::TypeExtension& extension) {
        list_.add(define_extension(checker_, extension));
    }
    void specify(const ml::ExceptionItem& item) {
        list_.add(define_exception(checker_, item.constructor));
    }
    void specify(const ml::ModuleTypeItem& item) {
        list_.add(define_signature(checker_, item.name, item.type));
    }
    void specify(const ml::ModuleTypeSubstitution& item) {
        define_signature(checker_, item.name, item.type);
    }

    void specify(const ml::ModuleSpec& modules) {
        if (modules.recursive)
            return list_.add(specify_recursive_modules(checker_, modules.declarations));
        const auto& declared = fields_of<ml::ModuleDeclaration>(modules.declarations);
        const auto prefix = checker_.inside(declared.name.chars());
        const ModuleDef* def = new_module(checker_, read_interface(checker_, declared.type));
        if (declared.name) list_.add(name_module(declared.name, def));
    }
    void specify(const ml::ModuleAlias& alias) {
        const Members named = name_module(alias.name, &module_at(checker_, alias.module));
        if (alias.name && !alias.substitutes) list_.add(named);
    }
    Members name_module(const Ref& name, const ModuleDef* def) {
        return checker_.open(checker_.only(checker_.item(Space::Module, name, def)));
    }

    void specify(const ml::OpenSpec& open) {
        checker_.open(members_of(checker_, module_at(checker_, open.module)));
    }
    void specify(const ml::IncludeSpec& include) {
        const ModuleDef included{nullptr, read_interface(checker_, include.type)};
        list_.include(checker_.open(members_of(checker_, included)));
    }

    Checker& checker_;
    Arena& arena_;
    MemberList list_;
};

void detach_types(Checker& checker, const Interface& interface, Substitution& substitution) {
    checker.store.check_limits();
    interface.members.for_each([&](const Item& item) {
        if (item.name.space == Space::Type) substitution.detach(item.type());
        if (item.name.space == Space::Module)
            detach_types(checker, *item.module().interface, substitution);
    });
}

/// The types of a module that is named are new ones, like its own but not equal to them.
const Interface* interface_like(Checker& checker, const Ref& module) {
    const Interface* interface = check_module(checker, module).def->interface;
    if (module.kind() != kind_of<ml::ModuleIdent> || checker.context.library != Symbol{})
        return interface;
    Substitution& substitution = checker.substitution(checker.store.arena.keep(Owner{}));
    detach_types(checker, *interface, substitution);
    return substitution.interface(interface);
}

const SignatureDef* signature_named(Checker& checker, const Ref& module_type) {
    const auto* name = node_cast<ml::ModuleTypeIdent>(module_type);
    if (name == nullptr) return nullptr;
    const auto place = checker.at(module_type);
    return &require_item(checker, Space::ModuleType, name->path).signature();
}

} // namespace

Members specify_items(Checker& checker, const Ref& items) {
    return SignatureItems(checker).read(items);
}

const Interface* instantiate(Checker& checker, const Signature& signature) {
    return checker.substitution(signature.owner).interface(signature.body);
}

const Interface* read_functor(Checker& checker, const Ref& parameter,
                              FunctionRef<const Interface*()> result) {
    const auto& declared = fields_of<ml::FunctorParameter>(parameter);
    Arena& arena = checker.store.arena;
    const Checker::Local local(checker);
    ++checker.store.level;
    Interface::Functor functor{arena.keep(Owner{}), nullptr, nullptr};
    checker.context.owner = functor.owner;
    checker.context.prefix = "";
    checker.context.is_applicative = static_cast<bool>(declared.type);
    const Path* path = checker.new_path(Space::Module, declared.name);
    if (declared.type) {
        const auto prefix = checker.inside(declared.name.chars());
        functor.parameter = new_module(checker, read_interface(checker, declared.type), path);
        checker.open(
            checker.only(checker.item(Space::Module, declared.name, functor.parameter, path)));
    }
    functor.result = result();
    return arena.keep(Interface{.functor = arena.keep(functor)});
}

const Interface* read_interface(Checker& checker, const Ref& module_type) {
    const auto place = checker.at(module_type);
    Arena& arena = checker.store.arena;
    return dispatch<ml::Sort::module_type>(
        module_type,
        [&](const ml::Extension&) -> const Interface* { checker.refuse(refusal<ml::Extension>()); },
        [&](const ml::AttributedModuleType& marked) {
            return read_interface(checker, marked.inner);
        },
        [&](const ml::TypeOf& of) { return interface_like(checker, of.module); },
        [&](const ml::ModuleTypeIdent&) -> const Interface* {
            const SignatureDef* def = signature_named(checker, module_type);
            if (def->signature.body == nullptr) return arena.keep(Interface{.abstract = def});
            return instantiate(checker, def->signature);
        },
        [&](const ml::Signature& written) -> const Interface* {
            const Override names(checker.context.names);
            return arena.keep(Interface{specify_items(checker, written.items)});
        },
        [&](const ml::FunctorType& functor) {
            return read_functor(checker, functor.parameter,
                                [&] { return read_interface(checker, functor.result); });
        },
        [&](const ml::With& with) {
            const Interface* interface = read_interface(checker, with.type);
            for (const Ref& one : with.constraints) interface = constrain(checker, *interface, one);
            return interface;
        });
}

Signature read_signature(Checker& checker, const Ref& module_type) {
    const SignatureDef* named = signature_named(checker, module_type);
    if (named != nullptr && named->signature.body != nullptr) return named->signature;
    const Override owner(checker.context.owner, checker.store.arena.keep(Owner{}));
    const Override prefix(checker.context.prefix, "");
    return {checker.context.owner, read_interface(checker, module_type)};
}

Members define_signature(Checker& checker, const Ref& name, const Ref& module_type) {
    Store& store = checker.store;
    const Context& context = checker.context;
    const SignatureDef* other = signature_named(checker, module_type);
    const SignatureDef def{store.arena.text(formatted("{}{}", context.prefix, name.chars())),
                           context.owner,
                           other != nullptr ? other->identity : store.new_identity(context.owner),
                           module_type ? read_signature(checker, module_type) : Signature{}};
    return checker.open(checker.only(checker.item(Space::ModuleType, name, store.arena.keep(def))));
}

void MemberList::add(Members defined) {
    include(defined);
    if (allows_repeats_) return;
    defined.for_each([&](const Item& item) {
        const auto [space, symbol] = item.name;
        if (space < Space::Type || defined_.emplace(space, symbol).second) return;
        checker_.refuse(
            formatted("the {} {} is defined twice", name_of(space), checker_.symbols[symbol]));
    });
}

} // namespace quote::script::types
