// The members of module types, which hide a module's other names.
#include "quote/core/text.hpp"
#include "script/resolve/declarations.hpp"
#include "script/resolve/resolver.hpp"

namespace quote::script {
namespace {

template <class Node>
concept SpecifiesNothing = OneOf<Node, ml::FloatingAttribute, ml::ItemExtension, ml::AttributedHole,
                                 ml::TypeSubstitution, ml::ClassSpec, ml::ClassTypeItem>;

class SignatureNames {
public:
    explicit SignatureNames(Resolver& resolver) : resolver_(resolver), frames_(resolver.frames) {}

    /// Of a module type, or of none.
    const Module& signature(const Ref& node) {
        if (!node) return frames_.unknown();
        const auto place = frames_.at(node);
        return *dispatch<ml::Sort::module_type>(node, [&](const auto& it) { return &visit(it); });
    }

private:
    const Module& visit(const ml::Extension&) { return frames_.unknown(); }
    const Module& visit(const ml::With& with) { return signature(with.type); }
    const Module& visit(const ml::AttributedModuleType& marked) { return signature(marked.inner); }
    const Module& visit(const ml::TypeOf& of) { return resolve_module(resolver_, of.module); }

    const Module& visit(const ml::ModuleTypeIdent& name) {
        const Meaning found = resolver_.lookup.require(Space::ModuleType, name.path);
        resolver_.resolution.paths.set(name.path, found.path);
        return *found.module;
    }

    const Module& visit(const ml::FunctorType& functor) {
        const auto frame = frames_.enter();
        const Module& parameter = declare_parameter(resolver_, functor.parameter);
        Module& result = frames_.new_module();
        result.functor = {&parameter, &signature(functor.result)};
        return result;
    }

    const Module& visit(const ml::Signature& written) {
        const auto frame = frames_.enter();
        for (const Ref& node : written.items) {
            if (node.kind() == kinds::comment) continue;
            const auto place = frames_.at(node);
            dispatch<ml::Sort::sig_item>(node, [&](const auto& it) { specify(it); });
        }
        return frames_.frame();
    }

    static void specify(const SpecifiesNothing auto&) {}
    void specify(const Declaration auto& item) { Declarations(resolver_).declare(item); }
    void specify(const OneOf<ml::Val, ml::External> auto& value) {
        frames_.declare(Space::Value, value.name);
    }
    void specify(const ml::ModuleSpec& modules) {
        for (const Ref& node : modules.declarations) {
            const Ref& name = fields_of<ml::ModuleDeclaration>(node).name;
            if (modules.recursive) declare(Space::Module, name, frames_.unknown());
        }
        for (const Ref& node : modules.declarations) {
            const auto& declared = fields_of<ml::ModuleDeclaration>(node);
            declare(Space::Module, declared.name, signature(declared.type));
        }
    }
    void specify(const ml::ModuleAlias& alias) {
        declare(Space::Module, alias.name, *resolver_.lookup.module_at(alias.module).module);
    }
    void specify(const ml::ModuleTypeSubstitution& local) {
        declare(Space::ModuleType, local.name, signature(local.type));
    }
    void specify(const ml::OpenSpec& open) {
        const Meaning opened = resolver_.lookup.module_at(open.module);
        frames_.frame().open(opened);
    }
    void specify(const ml::IncludeSpec& include) {
        const Module& members = signature(include.type);
        frames_.include({frames_.new_path(Space::Module, include.type), &members});
    }

    void declare(Space space, const Ref& binder, const Module& members) {
        frames_.declare(space, binder, {.module = &members});
    }

    Resolver& resolver_;
    Frames& frames_;
};

} // namespace

const Module& resolve_signature(Resolver& resolver, const Ref& node) {
    return SignatureNames(resolver).signature(node);
}

const Module& restrict_module(Resolver& resolver, const Module& whole, const Module& wanted) {
    if (!wanted.is_complete || whole.functor || &whole == &wanted) return whole;
    if (!whole.is_complete && wanted.functor) return wanted;
    Frames& frames = resolver.frames;
    const auto place = frames.at({});
    Module& result = frames.new_module();
    for (const Module::Entry& entry : wanted.members()) {
        std::optional<Meaning> found = resolver.lookup.member({.module = &whole}, entry.name);
        if (entry.name.space == Space::Module) {
            // `with module M := N` removes one.
            if (!found) continue;
            found->module = &restrict_module(resolver, *found->module, *entry.meaning.module);
        } else if (!found && whole.is_complete && exists_at_run_time(entry)) {
            frames.refuse(formatted("this module lacks {}, which its signature requires",
                                    quote::quoted(resolver.program.symbols[entry.name.symbol])));
        }
        const bool is_unlisted_type =
            entry.name.space == Space::ModuleType && found && !found->module->is_complete;
        result.add(entry.name, found && !is_unlisted_type ? *found : entry.meaning, entry.place);
    }
    return result;
}

} // namespace quote::script
