// The .ml and .erl files under src/ and gen/, which the build puts inside the program.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/source.hpp"

namespace quote::support {

struct EmbeddedFile {
    /// From the root of the repository, as in "gen/dtl/runtime/tags.erl".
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

/// The files whose paths start with `folder`, in order. They live until the program ends.
inline std::vector<Source> embedded_sources(std::string_view folder) {
    std::vector<Source> sources;
    for (const auto& [path, text] : embedded_files()) {
        if (!path.starts_with(folder)) continue;
        sources.push_back(Source::permanent(std::string(path), std::string(text)));
    }
    return sources;
}

} // namespace quote::support
