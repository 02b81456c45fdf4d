// What OCaml decides by types. Lowering reads these, and does not ask how they were reached.
#pragma once

#include "script/resolve/notes.hpp"
#include "script/resolve/scope.hpp"

namespace quote::script {

struct ChosenConstructor {
    const Constructor* constructor;
    /// Gives the identity of an exception.
    const Path* identity = nullptr;
};

struct ChosenField {
    Key record;
    std::size_t index;
};

struct Decisions {
    /// By the `path` of a Construct or a ConstructPatt.
    Notes<ChosenConstructor> constructors;
    /// By the `field` of a FieldValue, a FieldPatt or a FieldAccess.
    Notes<ChosenField> fields;
};

} // namespace quote::script
