// The members of module expressions.
#include "script/resolve/resolver.hpp"

namespace quote::script {
namespace {

class ModuleNames {
public:
    explicit ModuleNames(Resolver& resolver) : resolver_(resolver), frames_(resolver.frames) {}

    const Module& module(const Ref& node) {
        const auto place = frames_.at(node);
        return *dispatch<ml::Sort::module_expr>(node, [&](const auto& it) { return &visit(it); });
    }

private:
    template <NotInLibrary Node>
    [[noreturn]] const Module& visit(const Node&) {
        frames_.refuse(not_in_library);
    }
    const Module& visit(const ml::AttributedModule& attributed) { return module(attributed.inner); }

    const Module& visit(const ml::ModuleIdent& name) {
        const Meaning found = resolver_.lookup.module_at(name.path);
        resolver_.resolution.paths.set(name.path, found.path);
        return *found.module;
    }

    const Module& visit(const ml::Structure& structure) {
        const auto frame = frames_.enter();
        resolve_items(resolver_, structure.items);
        return *resolver_.resolution.modules.set(structure.items, &frames_.frame());
    }

    /// A parameter is taken to have whatever is asked of it, which lowering finds by name.
    const Module& visit(const ml::Functor& functor) {
        const auto frame = frames_.enter();
        frames_.declare(Space::Module, fields_of<ml::FunctorParameter>(functor.parameter).name,
                        {.module = &frames_.unknown()});
        Module& result = frames_.new_module();
        result.functor_result = &module(functor.body);
        return result;
    }

    const Module& visit(const ml::ModuleApply& application) {
        const Module* result = module(application.functor).functor_result;
        if (result == nullptr) frames_.refuse("this applies a module that is not a functor");
        if (application.argument) module(application.argument);
        return *result;
    }

    Resolver& resolver_;
    Frames& frames_;
};

} // namespace

const Module& resolve_module(Resolver& resolver, const Ref& node) {
    return ModuleNames(resolver).module(node);
}

Meaning resolve_unnamed_module(Resolver& resolver, const Ref& node) {
    const Module& members = resolve_module(resolver, node);
    return {resolver.frames.new_path(Space::Module, node), &members};
}

void define_module(Resolver& resolver, const Ref& definition) {
    const auto& defined = fields_of<ml::ModuleDefinition>(definition);
    const Module& members = resolve_module(resolver, defined.module);
    resolver.frames.declare(Space::Module, defined.name, {.module = &members});
}

} // namespace quote::script
