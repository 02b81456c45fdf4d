// Where the resolver is: its place in the source, and the frame that new names go into.
#pragma once

#include <string>

#include "script/program/override.hpp"
#include "script/program/program.hpp"
#include "script/resolve/resolution.hpp"
#include "script/resolve/syntax.hpp"

namespace quote::script {

class Frames {
public:
    struct Current {
        Scope parent;
        /// Null until it gets a name, since most expressions bind none.
        Module* frame = nullptr;
    };
    struct Reading {
        const Unit* file = nullptr;
        std::vector<Choice>* choices = nullptr;
    };
    /// A new frame lasts until this is destroyed.
    using Entered = Override<Current>;

    Frames(Program& program, Resolution& resolution);

    [[nodiscard]] Override<Span> at(const Ref& node);
    Span place() const { return place_; }
    [[noreturn]] void refuse(std::string message) const;

    [[nodiscard]] Entered enter() { return enter(here()); }
    [[nodiscard]] Entered enter(Scope parent) { return {current_, {parent}}; }
    [[nodiscard]] Entered enter(Module& frame) { return {current_, {{}, &frame}}; }
    Scope here() const {
        return current_.frame != nullptr ? current_.frame->scope() : current_.parent;
    }
    Module& frame();
    Module& new_module(Scope parent = {});
    /// A signature that says nothing.
    const Module& unknown() const { return unknown_; }

    [[nodiscard]] Override<Reading> read(const Unit& file, std::vector<Choice>& choices) {
        return {reading_, {&file, &choices}};
    }
    const Unit& file() const { return *reading_.file; }
    /// Leaves the meaning of `node` until its whole file or function is resolved.
    void leave_choice(const Ref& node);
    /// These will be resolved when they are needed, in the scope as it is now.
    DeferredView& defer(const Ref& view);
    /// It declares the names.
    DeferredLet defer(const SkippedItem& let);

    Name name(Space space, std::string_view text) { return {space, symbols_.intern(text)}; }
    const Path* keep(Path path) { return &resolution_.storage.paths.emplace_back(path); }
    /// Gives a binder its path, which is not yet in scope.
    const Path* new_path(Space space, const Ref& binder);
    /// Gives a binder its path, and puts it in scope unless it is `_`.
    void declare(Space space, const Ref& binder, Meaning meaning = {});
    /// For a constructor or a field, which has no path.
    void declare_in_type(Space space, const Ref& binder, Meaning meaning);
    /// Adds the members of `module`. Gives the paths of those that exist at run time.
    std::vector<const Path*> include(const Meaning& module);

private:
    Symbols& symbols_;
    Resolution& resolution_;
    Module& unknown_;
    Current current_;
    Reading reading_;
    Span place_;
};

} // namespace quote::script
