#pragma once

#include <optional>

namespace quote::macro {

/// The OTP release of the `erl` on PATH, by the files of its installation. Nothing if there is no
/// `erl`, or it is a wrapper that lies outside one.
std::optional<int> release_on_path();

} // namespace quote::macro
