#pragma once

#include <compare>

namespace quote::ocaml {

/// The release whose keywords, literals and syntax hold.
struct Version {
    int major = 5;
    int minor = 5;

    constexpr auto operator<=>(const Version&) const = default;

    /// 413 for 4.13.
    constexpr int number() const { return major * 100 + minor; }
    static constexpr Version of_number(int number) { return {number / 100, number % 100}; }
};

} // namespace quote::ocaml
