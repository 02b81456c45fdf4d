// The names in the items of a structure.
#include <algorithm>

#include "script/resolve/declarations.hpp"
#include "script/resolve/resolver.hpp"

namespace quote::script {
namespace {

bool defines_function(const Ref& binding) {
    return name_in(binding) != nullptr && is_lambda(bare(binding_of(binding).value));
}

class ItemNames {
public:
    explicit ItemNames(Resolver& resolver) : resolver_(resolver), frames_(resolver.frames) {}

    void items(const Ref& all) {
        for (const Ref& node : all.elements()) {
            if (node.kind() == kinds::comment) continue;
            const auto place = frames_.at(node);
            dispatch<ml::Sort::str_item>(node, [&](const auto& it) { visit(it); });
        }
    }

private:
    template <Refused Node>
    [[noreturn]] void visit(const Node&) {
        frames_.refuse(refusal<Node>());
    }
    void visit(const Declaration auto& item) { Declarations(resolver_).declare(item); }
    static void visit(const ml::FloatingAttribute&) {}
    void visit(const ml::Eval& eval) { resolve_expression(resolver_, eval.value); }

    void visit(const ml::LetItem& let) {
        const Ref& bindings = let.bindings;
        if (!std::ranges::all_of(bindings.elements(), defines_function)) {
            return resolve_bindings(resolver_, bindings, static_cast<bool>(let.recursive));
        }
        if (!let.recursive) frames_.defer(bindings);
        for (const Ref& one : bindings.elements())
            frames_.declare(Space::Value, name_in(one)->name);
        if (let.recursive) frames_.defer(bindings);
    }

    void visit(const ml::ModuleItem& modules) {
        if (modules.recursive) return define_recursive_modules(resolver_, modules.bindings);
        define_module(resolver_, modules.bindings);
    }
    void visit(const ml::Open& open) {
        const Meaning opened = resolve_unnamed_module(resolver_, open.module);
        frames_.frame().open(opened);
    }
    void visit(const ml::Include& include) {
        const Meaning module = resolve_unnamed_module(resolver_, include.module);
        resolver_.resolution.included.set(include.module, frames_.include(module));
    }

    void visit(const ml::Directive&) { frames_.refuse("the library has no directives"); }

    Resolver& resolver_;
    Frames& frames_;
};

} // namespace

void resolve_items(Resolver& resolver, const Ref& items) { ItemNames(resolver).items(items); }

} // namespace quote::script
