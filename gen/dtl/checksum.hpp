#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace quote::dtl {

/// The digest of RFC 1321, by which Erlang's reloaders tell that a template has changed.
std::array<std::uint8_t, 16> md5(std::string_view bytes);

} // namespace quote::dtl
