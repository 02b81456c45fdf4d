// What a written path means in the current scope.
#pragma once

#include <optional>

#include "script/resolve/frames.hpp"
#include "script/resolve/library.hpp"

namespace quote::script {

class Lookup {
public:
    Lookup(const Symbols& symbols, Frames& frames, Library& library)
        : symbols_(symbols), frames_(frames), library_(library) {}

    /// The innermost meaning that `accept` takes. It refuses a path whose module is unbound.
    std::optional<Meaning> find(Space space, const Ref& path, Accept accept = any_meaning);
    std::optional<Meaning> member(const Meaning& module, Name name, Accept accept = any_meaning);
    /// As `find`, but refuses an unbound name.
    Meaning require(Space space, const Ref& path);
    Meaning module_at(const Ref& path);
    [[noreturn]] void unbound(Space space, const Ref& path);

private:
    Meaning through(const Path* module, Name name, Meaning listed);
    std::optional<Meaning> unlisted(const Path* module, Name name);

    const Symbols& symbols_;
    Frames& frames_;
    Library& library_;
};

} // namespace quote::script
