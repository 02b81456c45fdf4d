#include "script/resolve/frames.hpp"

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"

namespace quote::script {

Frames::Frames(Program& program, Resolution& resolution)
    : symbols_(program.symbols), resolution_(resolution), unknown_(new_module()) {
    unknown_.is_complete = false;
}

Override<Span> Frames::at(const Ref& node) {
    const Span place = node.span().source != nullptr ? node.span() : place_;
    if (stack_is_low()) throw Error(place.location(), too_deep);
    return {place_, place};
}

void Frames::refuse(std::string message) const {
    throw Error(place_.location(), std::move(message));
}

Module& Frames::frame() {
    if (current_.frame == nullptr) current_.frame = &new_module(current_.parent);
    return *current_.frame;
}

Module& Frames::new_module(Scope parent) {
    return resolution_.storage.modules.emplace_back(parent);
}

void Frames::leave_choice(const Ref& node) { reading_.choices->push_back({&node, here()}); }

DeferredView& Frames::defer(const Ref& view) {
    return resolution_.storage.views.emplace_back(DeferredView{&view, here(), reading_.file});
}

DeferredLet Frames::defer(const SkippedItem& let) {
    DeferredLet deferred{&let, reading_.file, here()};
    for (const std::string_view text : let.names) {
        const Path* path = keep({name(Space::Value, text), origin::Declared{}});
        frame().add(path->name, {path}, let.text);
        deferred.paths.push_back(path);
    }
    if (let.is_recursive) deferred.scope = here();
    return deferred;
}

const Path* Frames::new_path(Space space, const Ref& binder) {
    return resolution_.paths.set(binder, keep({name(space, binder.chars()), origin::Declared{}}));
}

void Frames::declare(Space space, const Ref& binder, Meaning meaning) {
    meaning.path = new_path(space, binder);
    if (binder) frame().add(meaning.path->name, meaning, place_);
}

void Frames::declare_in_type(Space space, const Ref& binder, Meaning meaning) {
    frame().add(name(space, binder.chars()), meaning, place_);
}

std::vector<const Path*> Frames::include(const Meaning& module) {
    if (!module.module->is_complete) frame().include_unlisted(module);
    std::vector<const Path*> needed;
    for (Module::Entry& entry : module.module->members()) {
        const Path*& path = entry.meaning.path;
        if (path != nullptr) path = keep({entry.name, origin::Included{module.path}});
        if (exists_at_run_time(entry)) needed.push_back(path);
        frame().add(entry.name, entry.meaning, entry.place);
    }
    return needed;
}

} // namespace quote::script
