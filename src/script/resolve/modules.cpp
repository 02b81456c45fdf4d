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
    template <Refused Node>
    [[noreturn]] const Module& visit(const Node&) {
        frames_.refuse(refusal<Node>());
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

    const Module& visit(const ml::Functor& functor) {
        const auto frame = frames_.enter();
        const Module& parameter = declare_parameter(resolver_, functor.parameter);
        Module& result = frames_.new_module();
        result.functor = {&parameter, &module(functor.body)};
        return result;
    }

    const Module& visit(const ml::ModuleApply& application) {
        const Module& applied = module(application.functor);
        const Module& argument =
            application.argument ? module(application.argument) : frames_.new_module();
        if (applied.functor) {
            restrict_module(resolver_, argument, *applied.functor->parameter);
            return *applied.functor->result;
        }
        if (applied.is_complete) frames_.refuse("this applies a module that is not a functor");
        return frames_.unknown();
    }

    const Module& visit(const ml::TypedModule& typed) {
        const Module& whole = module(typed.module);
        return restrict_module(resolver_, whole, resolve_signature(resolver_, typed.type));
    }

    const Module& visit(const ml::Unpack& packed) {
        resolve_expression(resolver_, packed.value);
        return resolve_signature(resolver_, packed.coercion ? packed.coercion : packed.type);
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

const Module& declare_parameter(Resolver& resolver, const Ref& parameter) {
    const auto& declared = fields_of<ml::FunctorParameter>(parameter);
    const Module& members = resolve_signature(resolver, declared.type);
    resolver.frames.declare(Space::Module, declared.name, {.module = &members});
    return members;
}

void define_module(Resolver& resolver, const Ref& definition) {
    const auto& defined = fields_of<ml::ModuleDefinition>(definition);
    const Module& members = resolve_module(resolver, defined.module);
    resolver.frames.declare(Space::Module, defined.name, {.module = &members});
}

/// Each is unknown to the signatures, and is its signature to the bodies that do not follow it.
void define_recursive_modules(Resolver& resolver, const Ref& definitions) {
    Frames& frames = resolver.frames;
    const auto redeclare = [&](const ml::ModuleDefinition& defined, const Module& members) {
        const Path* path = resolver.resolution.paths[defined.name];
        if (defined.name) frames.frame().add(path->name, {path, &members}, frames.place());
    };
    for (const Ref& node : definitions.elements()) {
        frames.declare(Space::Module, fields_of<ml::ModuleDefinition>(node).name,
                       {.module = &frames.unknown()});
    }
    for (const Ref& node : definitions.elements()) {
        const auto place = frames.at(node);
        const auto& defined = fields_of<ml::ModuleDefinition>(node);
        const auto* typed = defined.module.as<ml::TypedModule>();
        if (typed == nullptr) frames.refuse("a recursive module needs a signature");
        redeclare(defined, resolve_signature(resolver, typed->type));
    }
    for (const Ref& node : definitions.elements()) {
        const auto& defined = fields_of<ml::ModuleDefinition>(node);
        const Module& members = resolve_module(resolver, defined.module);
        resolver.resolution.modules.set(defined.module, &members);
        redeclare(defined, members);
    }
}

} // namespace quote::script
