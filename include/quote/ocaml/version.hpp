#pragma once

#include <compare>

namespace quote::ocaml {

/// The release whose keywords, literals and syntax hold.
struct Version {
    int major = 5;
    int minor = 3;

    constexpr auto operator<=>(const Version&) const = default;
};

} // namespace quote::ocaml
