// Where included files are looked for. The spelling of a path counts, since ?FILE shows it.
#pragma once

#include <dirent.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/text.hpp"

namespace quote::erlang::detail {

inline std::vector<std::string_view> nonempty_parts(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        if (end > at) parts.push_back(text.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

inline std::string folder_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string_view::npos) return ".";
    const std::size_t last = path.find_last_not_of('/', slash);
    return last == std::string_view::npos ? "/" : std::string(path.substr(0, last + 1));
}

/// Without doubled slashes and inner dots, as `filename:join` gives it.
inline std::string joined_path(std::string_view folder, std::string_view name) {
    if (folder == "." || folder.empty() || name.starts_with('/')) return std::string(name);
    const std::string whole = formatted("{}/{}", folder, name);
    std::string path = whole.starts_with('/') ? "/" : "";
    for (const std::string_view part : nonempty_parts(whole, '/')) {
        if (part == "." && !path.empty()) continue;
        path += formatted("{}{}", path.empty() || path == "/" ? "" : "/", part);
    }
    return path;
}

inline std::string_view environment(const std::string& name) {
    const char* value = std::getenv(name.c_str()); // NOLINT(concurrency-mt-unsafe)
    return value != nullptr ? value : "";
}

/// `$ROOT/a.hrl` starts with the value of the variable ROOT, if it has one.
inline std::string with_variable(std::string_view name) {
    const std::size_t slash = name.find('/');
    if (!name.starts_with('$') || slash == std::string_view::npos) return std::string(name);
    const std::string_view value = environment(std::string(name.substr(1, slash - 1)));
    return value.empty() ? std::string(name) : joined_path(value, name.substr(slash + 1));
}

/// The folders of ERL_LIBS, and then the library of the `erl` on PATH.
inline std::vector<std::string> library_folders() {
    std::vector<std::string> folders;
    for (const std::string_view folder : nonempty_parts(environment("ERL_LIBS"), ':')) {
        folders.emplace_back(folder);
    }
    for (const std::string_view folder : nonempty_parts(environment("PATH"), ':')) {
        const std::string program = formatted("{}/erl", folder);
        if (::access(program.c_str(), X_OK) != 0) continue;
        const std::unique_ptr<char, void (*)(void*)> real(::realpath(program.c_str(), nullptr),
                                                          std::free);
        if (real == nullptr) continue;
        // It is ROOT/bin/erl, ROOT/erts-N/bin/erl, or PREFIX/bin/erl where ROOT is
        // PREFIX/lib/erlang.
        std::string root = folder_of(folder_of(real.get()));
        if (root.find("/erts-", root.rfind('/')) != std::string::npos) root = folder_of(root);
        folders.push_back(formatted("{}/lib/erlang/lib", root));
        folders.push_back(formatted("{}/lib", root));
        break;
    }
    return folders;
}

/// The folder `application` or `application-VERSION` in `library`, the newest; or nothing.
inline std::string application_folder(const std::string& library, std::string_view application) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(library.c_str()), ::closedir);
    std::string best;
    std::vector<long> best_version;
    while (const dirent* entry = listing != nullptr ? ::readdir(listing.get()) : nullptr) {
        const std::string_view name = entry->d_name;
        if (!name.starts_with(application)) continue;
        const std::string_view rest = name.substr(application.size());
        if (!rest.empty() && (rest[0] != '-' || !is_digit(byte_at(rest, 1)))) continue;
        std::vector<long> version;
        for (const std::string_view part : nonempty_parts(rest.substr(rest.empty() ? 0 : 1), '.')) {
            version.push_back(std::strtol(part.data(), nullptr, 10));
        }
        if (!best.empty() && version <= best_version) continue;
        best = joined_path(library, name);
        best_version = std::move(version);
    }
    return best;
}

/// Where `-include_lib("application/include/name.hrl")` finds its file; or nothing.
inline std::string library_path(std::string_view name) {
    const std::size_t slash = name.find('/');
    if (slash == 0 || slash == std::string_view::npos) return {};
    for (const std::string& library : library_folders()) {
        const std::string folder = application_folder(library, name.substr(0, slash));
        if (!folder.empty()) return joined_path(folder, name.substr(slash + 1));
    }
    return {};
}

} // namespace quote::erlang::detail
