// The names that every OCaml file starts with.
#pragma once

#include "macro/ocaml/names.hpp"

namespace quote::macro {

struct StandardName {
    /// Through `Stdlib`.
    Ref path;
    /// The compiler defines it, or only some releases do. Such a name is left as it is written
    /// unless the file hides it.
    bool is_optional = false;
    /// The first release that has it.
    int since = 0;
};

/// Null if there is none.
const StandardName* find_standard(Space space, const Ref& name);

} // namespace quote::macro
