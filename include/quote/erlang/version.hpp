#pragma once

#include <compare>

namespace quote::erlang {

/// The release whose keywords, literals and syntax hold.
struct Version {
    int otp = 29;

    constexpr auto operator<=>(const Version&) const = default;
};

} // namespace quote::erlang
