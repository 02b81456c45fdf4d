// The input of the variant generator.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quote/core/source.hpp"

namespace quote::gen::variant {

struct Name {
    std::string constructor;
    /// A view into the source that it was read from.
    std::string_view text;
};

using ToConstructor = std::string (*)(std::string_view text);

/// Reads `text` or `Name = text` from each line. There is at least one, and no two share a text
/// or a constructor; otherwise it throws an Error that names the lines.
std::vector<Name> read_names(const Source& source, ToConstructor to_constructor);

} // namespace quote::gen::variant
