// The names in the items of a structure.
#include "script/resolve/declarations.hpp"
#include "script/resolve/resolver.hpp"

namespace quote::script {
namespace {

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
    template <NotInLibrary Node>
    [[noreturn]] void visit(const Node&) {
        frames_.refuse(not_in_library);
    }
    static void visit(const ml::ModuleTypeItem&) {}
    void visit(const Declaration auto& item) { Declarations(resolver_).declare(item); }
    void visit(const ml::Eval& eval) { resolve_expression(resolver_, eval.value); }

    void visit(const ml::LetItem& let) {
        resolve_bindings(resolver_, let.bindings, static_cast<bool>(let.recursive));
    }
    void visit(const ml::FloatingAttribute& stand_in) {
        std::vector<DeferredLet>& lets = resolver_.resolution.deferred.set(stand_in.name, {});
        const auto skipped = frames_.file().skimmed->skipped_at(stand_in);
        lets.reserve(skipped.size());
        for (const SkippedItem& let : skipped) lets.push_back(frames_.defer(let));
    }

    void visit(const ml::ModuleItem& modules) {
        if (modules.recursive) frames_.refuse(not_in_library);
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

    Resolver& resolver_;
    Frames& frames_;
};

} // namespace

void resolve_items(Resolver& resolver, const Ref& items) { ItemNames(resolver).items(items); }

} // namespace quote::script
