#include "script/lower/modules.hpp"

#include <set>

#include "script/lower/lowering.hpp"

namespace quote::script {

Lowered Modules::module(const Ref& node) {
    const auto place = code_.at(node);
    return dispatch<ml::Sort::module_expr>(node, [&](const auto& it) { return lower(it); });
}

Lowered Modules::lower(const ml::Structure& structure) {
    all_.items.items(structure.items);
    return lowered::Structure{all_.resolution.modules[structure.items], environment_.current()};
}

Lowered Modules::lower(const ml::Functor& functor) {
    return lowered::Functor{&functor, environment_.current(), code_.context.in_library};
}

Lowered Modules::lower(const ml::ModuleApply& application) {
    const Lowered applied = module(application.functor);
    const auto argument =
        application.argument ? std::optional(module(application.argument)) : std::nullopt;
    const auto* functor = std::get_if<lowered::Functor>(&applied);
    if (functor == nullptr) {
        const Term* block = environment_.packed_part(applied);
        if (block == nullptr) code_.refuse("this applies a module that is not a functor");
        // Whether it is one cannot be known here; if the code ever runs, that is a fault.
        return lowered::Packed{code_.named(call_library("Runtime", "packed_functor", {block}))};
    }
    code_.count_expansion();
    const auto instance = environment_.enter(*functor);
    const Override in_library(code_.context.in_library, functor->in_library);
    const Ref& parameter = fields_of<ml::FunctorParameter>(functor->written->parameter).name;
    if (argument) environment_.bind(parameter, *argument);
    return module(functor->written->body);
}

Lowered Modules::lower(const ml::Unpack& packed) {
    return lowered::Packed{code_.named(expression(packed.value))};
}

const Term* Modules::lower(const ml::Pack& packed) {
    Builder::Block block(code_);
    return block.close(pack(module(packed.module), *all_.resolution.modules[packed.module]));
}

/// With those of the incomplete modules that it includes.
std::vector<Module::Entry> Modules::entries_of(const lowered::Structure& structure) {
    const auto place = code_.at({});
    code_.count_expansion();
    std::vector<Module::Entry> entries = structure.members->members();
    for (const Module::Opening& included : structure.members->unlisted_parts()) {
        const Lowered part = environment_.at(*included.opened.path, *structure.instance);
        if (const auto* known = std::get_if<lowered::Structure>(&part)) {
            const std::vector<Module::Entry> more = entries_of(*known);
            entries.insert(entries.end(), more.begin(), more.end());
        }
    }
    return entries;
}

const Term* Modules::pack(const Lowered& whole, const Module& members) {
    const auto* structure = std::get_if<lowered::Structure>(&whole);
    if (structure == nullptr || !members.is_complete) {
        if (const Term* block = environment_.packed_part(whole)) return block;
    }
    const bool takes_all = structure != nullptr && !members.is_complete;
    return block_of(takes_all ? entries_of(*structure) : members.members(),
                    [&](const Module::Entry& entry) {
                        const Lowered member = environment_.member(whole, entry.name);
                        if (entry.name.space != Space::Module) return environment_.value_of(member);
                        return pack(member, *entry.meaning.module);
                    });
}

const Term* Modules::stand_in(const Ref& module) {
    const auto* typed = node_cast<ml::TypedModule>(module);
    const auto place = code_.at(typed != nullptr ? typed->module.ref() : module);
    const Term* undefined = all_.functions.lambda_of_one([&](const Term*) {
        return code_.raise(call_library("Runtime", "undefined_module", {code_.place_address()}));
    });
    return stand_in(*all_.resolution.modules[module], code_.named(undefined));
}

const Term* Modules::stand_in(const Module& members, const Term* undefined) {
    return block_of(members.members(), [&](const Module::Entry& entry) {
        if (entry.name.space == Space::Module) return stand_in(*entry.meaning.module, undefined);
        return code_.term(term::Make{Key::Partial, {undefined}});
    });
}

const Term* Modules::block_of(const std::vector<Module::Entry>& entries,
                              FunctionRef<const Term*(const Module::Entry&)> value_of) {
    const auto place = code_.at({});
    code_.count_expansion();
    std::set<Symbol> seen;
    std::vector<Symbol> names;
    Terms values;
    for (const Module::Entry& entry : entries) {
        if (!exists_at_run_time(entry)) continue;
        const Symbol name = packed_name(shapes_.symbols(), entry.name);
        if (!seen.insert(name).second) continue;
        names.push_back(name);
        values.push_back(value_of(entry));
    }
    return code_.term(term::Make{shapes_.module_key(names), std::move(values)});
}

} // namespace quote::script
