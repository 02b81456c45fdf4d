#include "macro/erlang/release.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace quote::macro {
namespace {

/// With its links followed, or empty.
std::filesystem::path erl_on_path() {
    const char* path = std::getenv("PATH"); // NOLINT(concurrency-mt-unsafe): nothing sets it
    std::istringstream folders(path != nullptr ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        std::error_code missing;
        auto file = std::filesystem::canonical(std::filesystem::path(folder) / "erl", missing);
        if (is_regular_file(file, missing) && access(file.c_str(), X_OK) == 0) return file;
    }
    return {};
}

} // namespace

std::optional<int> release_on_path() {
    const std::filesystem::path erl = erl_on_path();
    if (erl.empty()) return std::nullopt;
    // It is ROOT/bin/erl or ROOT/erts-N/bin/erl; or PREFIX/bin/erl, a wrapper of the first.
    for (const char* root : {"..", "../..", "../lib/erlang"}) {
        std::ifstream file(erl.parent_path() / root / "releases/start_erl.data");
        std::string runtime_version;
        int release = 0;
        if (file >> runtime_version >> release) return release;
    }
    return std::nullopt;
}

} // namespace quote::macro
