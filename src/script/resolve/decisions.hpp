// What OCaml decides by types. Lowering reads these, and does not ask how they were reached.
#pragma once

#include <vector>

#include "script/program/labels.hpp"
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

struct ChosenArgument {
    const Ref* value;
    Label label;
};

struct Decisions {
    /// By the `function` of a script's Apply that involves labels. They are in the order of the
    /// function's type, which is the one that OCaml computes them by, and have any label left out.
    Notes<std::vector<ChosenArgument>> arguments;
    /// By the `path` of a Construct or a ConstructPatt.
    Notes<ChosenConstructor> constructors;
    /// By the `field` of a FieldValue, a FieldPatt or a FieldAccess.
    Notes<ChosenField> fields;
};

} // namespace quote::script
