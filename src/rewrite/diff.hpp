#pragma once

#include <string>
#include <string_view>

#include "rewrite/colour.hpp"

namespace quote::rewriting {

/// A unified diff that `git apply` and `patch -p1` take in the working folder.
std::string unified_diff(const std::string& path, std::string_view before, std::string_view after,
                         const Painter& paint);

} // namespace quote::rewriting
