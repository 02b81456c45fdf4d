// Module expressions.
#include "quote/core/text.hpp"
#include "script/lower/lowering.hpp"

namespace quote::script {

/// A few lines of functors or signatures can stand for more code than would ever fit.
void Lowering::count_expansion() {
    constexpr std::size_t most = 10'000;
    if (++expansions_ > most) {
        refuse(formatted(
            "a script can apply functors and signatures, and #use files, only {} times", most));
    }
}

const Module& Lowering::module(const Ref& node) {
    const auto place = at(node);
    if (const auto* name = node_cast<ml::ModuleIdent>(node)) return module_at(name->path);
    if (const auto* attributed = node_cast<ml::AttributedModule>(node))
        return module(attributed->inner);
    if (const auto* structure = node_cast<ml::Structure>(node)) {
        const Override frame(context_.frame, &new_frame(here()));
        items(structure->items);
        return *context_.frame;
    }
    if (const auto* functor = node_cast<ml::Functor>(node)) {
        Module& result = new_frame();
        result.functor =
            &functors_.emplace_back(Functor{functor->parameter, functor->body, here()});
        return result;
    }
    if (const auto* application = node_cast<ml::ModuleApply>(node)) {
        const Module& functor = module(application->functor);
        return apply_functor(functor,
                             application->argument ? module(application->argument) : new_frame());
    }
    if (const auto* typed = node_cast<ml::TypedModule>(node)) {
        const Module& whole = module(typed->module);
        return restrict(whole, signature(typed->type));
    }
    if (const auto* packed = node_cast<ml::Unpack>(node)) {
        const Term* value = named(expression(packed->value));
        return unpack(value, signature(packed->coercion ? packed->coercion : packed->type));
    }
    refuse("a script cannot run an extension node");
}

void Lowering::define_module(const Ref& binding) {
    const auto& definition = fields_of<ml::ModuleDefinition>(binding);
    const Override prefix(module_prefix_,
                          formatted("{}{}.", module_prefix_, definition.name.chars()));
    add(Space::Module, definition.name, &module(definition.module));
}

/// While they are being defined they see each other as first-class modules, through cells.
void Lowering::define_recursive_modules(const Ref& bindings) {
    const auto all = bindings.elements();
    const auto name_of_binding = [](const Ref& binding) -> const Ref& {
        return fields_of<ml::ModuleDefinition>(binding).name;
    };
    for (const Ref& binding : all) add(Space::Module, name_of_binding(binding), any_signature_);
    Terms cells;
    for (const Ref& binding : all) {
        const auto place = at(binding);
        const auto* typed = fields_of<ml::ModuleDefinition>(binding).module.as<ml::TypedModule>();
        if (typed == nullptr) refuse("a recursive module needs a signature");
        const Term* packed = contents_of(cells.emplace_back(new_cell()));
        add(Space::Module, name_of_binding(binding), &unpack(packed, signature(typed->type)));
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        define_module(all[i]);
        if (const Ref& name = name_of_binding(all[i])) fill_cell(cells[i], pack(module_at(name)));
    }
}

const Module& Lowering::apply_functor(const Module& functor, const Module& argument) {
    if (functor.functor == nullptr) {
        if (functor.packed == nullptr) refuse("this applies a module that is not a functor");
        // Whether it is one cannot be known here; if the code ever runs, that is a fault.
        return unpack(named(call_library("Runtime", "packed_functor", {functor.packed})),
                      *any_signature_);
    }
    count_expansion();
    functor.functor->was_applied = true;
    const auto& parameter = fields_of<ml::FunctorParameter>(functor.functor->parameter);
    const Override frame(context_.frame, &new_frame(functor.functor->scope));
    add(Space::Module, parameter.name, & restrict(argument, signature(parameter.type)));
    return module(functor.functor->body);
}

/// The body of a functor is read where it is applied, so this finds the mistakes in the others.
void Lowering::check_unapplied_functors() {
    // NOLINTNEXTLINE(modernize-loop-convert): it grows
    for (std::size_t i = 0; i < functors_.size(); ++i) {
        Functor& functor = functors_[i];
        if (functor.was_applied || functor.scope.frame->in_library) continue;
        const Block discarded(*this, functor.scope);
        const auto place = at(functor.parameter);
        const auto& parameter = fields_of<ml::FunctorParameter>(functor.parameter);
        Module& holder = new_frame();
        holder.functor = &functor;
        apply_functor(holder, unpack(arena_.constant(unit), signature(parameter.type)));
    }
}

} // namespace quote::script
