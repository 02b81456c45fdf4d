// Where OCaml's nodes bind and use names.
#pragma once

#include <cstdint>
#include <optional>

#include "macro/marks.hpp"
#include "quote/core/function_ref.hpp"

namespace quote::macro {

enum class Space : std::uint8_t {
    value,
    constructor,
    type,
    module,
    module_type,
    /// Fields and classes, whose own names hygiene leaves alone.
    other,
};

struct Binder {
    Space space;
    /// A field of the node, which holds a run of names.
    const Ref* names;
};

std::optional<Binder> binder_in(const Ref& node);
bool is_path_field(FieldInfo info);
/// The space of the last name of the path that `field` holds, if it holds one that is looked up
/// where `node` stands.
std::optional<Space> path_space(const Ref& node, const Ref& field, FieldInfo info);

/// Gives what stands for a name that is looked up in scope: the name itself, another, or a path.
using Lookup = FunctionRef<Ref(Space space, const Ref& name)>;
/// `path`, with `lookup` applied to its first name and to those of its functors' arguments.
Ref with_heads(const Ref& path, Space space, Lookup lookup);

extern const Names ocaml_names;

} // namespace quote::macro
