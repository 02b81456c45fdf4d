// The .ml and .erl files under src/ and gen/, which the build puts inside the program.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace quote::support {

struct EmbeddedFile {
    /// From the root of the repository, as in "gen/dtl/runtime.erl".
    std::string_view path;
    /// A NUL follows the last byte.
    std::string_view text;
};

/// Sorted by path.
std::span<const EmbeddedFile> embedded_files();

inline std::optional<std::string_view> embedded(std::string_view path) {
    const auto files = embedded_files();
    const auto found = std::ranges::lower_bound(files, path, {}, &EmbeddedFile::path);
    if (found == files.end() || found->path != path) return std::nullopt;
    return found->text;
}

} // namespace quote::support
