#include "script/lower/items.hpp"

#include "quote/core/text.hpp"
#include "script/lower/lowering.hpp"

namespace quote::script {

void Items::file(const Unit& file) {
    const Override prefix(prefix_, file.name.empty() ? "" : formatted("{}.", file.name));
    items(file.items);
}

void Items::items(const Ref& all) {
    for (const Ref& node : all.elements()) {
        if (node.kind() == kinds::comment) continue;
        const auto place = code_.at(node);
        dispatch<ml::Sort::str_item>(node, [&](const auto& it) { lower(it); });
    }
}

void Items::lower(const ml::Eval& eval) { code_.emit(expression(eval.value)); }

void Items::lower(const ml::LetItem& let) {
    all_.bindings.define(let.bindings, static_cast<bool>(let.recursive));
}

void Items::lower(const ml::FloatingAttribute& attribute) {
    const auto* deferred = all_.resolution.deferred.find(attribute.name);
    if (deferred == nullptr) return;
    for (const DeferredLet& let : *deferred) {
        // A functor's values may need the script's, which the prelude comes before. And one that is
        // applied inside a function makes closures.
        const bool can_wait = code_.context.is_top_level &&
                              (let.written->defines_functions || !environment_.is_in_functor());
        can_wait ? environment_.put_off(let) : lower(all_.library.complete(let));
    }
}

void Items::lower(const ml::Directive& directive) {
    if (const UsedFile* used = all_.resolution.used_files.find(directive.name)) items(used->items);
}

void Items::lower(const ml::Open& open) {
    environment_.bind(open.module, all_.modules.module(open.module));
}

void Items::lower(const ml::Include& include) {
    const Lowered module = all_.modules.module(include.module);
    environment_.bind(include.module, module);
    const auto* included = all_.resolution.included.find(include.module);
    if (included == nullptr) return;
    for (const Path* path : *included) {
        environment_.bind(path, environment_.member(module, path->name));
    }
}

void Items::lower(const ml::ModuleItem& modules) {
    if (modules.recursive) return define_recursive_modules(modules.bindings);
    define_module(modules.bindings);
}

void Items::define_module(const Ref& definition) {
    const auto& defined = fields_of<ml::ModuleDefinition>(definition);
    const Override prefix(prefix_, formatted("{}{}.", prefix_, defined.name.chars()));
    environment_.bind(defined.name, all_.modules.module(defined.module));
}

/// While they are being defined they see each other as first-class modules, through cells.
void Items::define_recursive_modules(const Ref& definitions) {
    const auto all = definitions.elements();
    Terms cells;
    for (const Ref& definition : all) {
        const auto place = code_.at(definition);
        const auto& defined = fields_of<ml::ModuleDefinition>(definition);
        const Term* cell = cells.emplace_back(code_.new_cell());
        code_.fill_cell(cell, all_.modules.stand_in(defined.module));
        environment_.bind(defined.name, lowered::Packed{code_.contents_of(cell)});
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        define_module(all[i]);
        const auto& defined = fields_of<ml::ModuleDefinition>(all[i]);
        const Module& members = *all_.resolution.modules[defined.module];
        const Term* whole = code_.named(all_.modules.pack(environment_.of(defined.name), members));
        code_.emit(call_library("Runtime", "patch_module", {code_.contents_of(cells[i]), whole}));
        code_.fill_cell(cells[i], whole);
    }
}

void Items::lower(const ml::TypeExtension& extension) {
    for (const Ref& constructor : extension.constructors) define_exception(constructor);
}

void Items::define_exception(const Ref& constructor) {
    if (const auto* rebind = node_cast<ml::Rebind>(constructor)) {
        if (all_.resolution.paths.find(rebind->path) == nullptr) return;
        return environment_.bind(rebind->name, environment_.of(rebind->path));
    }
    const Ref& binder = fields_of<ml::ConstructorDecl>(constructor).name;
    Heap& heap = all_.program.heap;
    const Value name = heap.permanent(heap.string(formatted("{}{}", prefix_, binder.chars())));
    const Term* identity =
        code_.context.is_top_level
            ? code_.constant(heap.permanent(all_.program.new_exception_name(name)))
            : code_.named(call_library("Runtime", "new_exception", {code_.constant(name)}));
    environment_.bind(binder, identity);
}

} // namespace quote::script
