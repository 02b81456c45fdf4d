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

/// How a labelled pattern takes its tuple apart.
struct ChosenComponents {
    /// As `labels_of` gives them, or empty if the tuple has none.
    Symbol labels;
    /// For each element of the tuple, its pattern, or null if `..` stands for it.
    std::vector<const Ref*> patterns;
};

struct Decisions {
    /// By the `function` of a script's Apply that involves labels. They are in the order of the
    /// function's type, which is the one that OCaml computes them by, and have any label left out.
    Notes<std::vector<ChosenArgument>> arguments;
    /// By the `path` of a Construct or a ConstructPatt.
    Notes<ChosenConstructor> constructors;
    /// By the `field` of a FieldValue, a FieldPatt or a FieldAccess.
    Notes<ChosenField> fields;
    /// By the `elements` of a LabelledTuplePatt.
    Notes<ChosenComponents> components;
};

} // namespace quote::script
