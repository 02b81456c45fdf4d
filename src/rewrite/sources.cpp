#include "rewrite/sources.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>
#include <utility>

#include "quote/core/registry.hpp"
#include "quote/core/text.hpp"

namespace quote::rewriting {
namespace {

namespace fs = std::filesystem;

bool is_source_of(const Language& language, std::string_view name) {
    return std::ranges::any_of(
        language.file_types, [&](const FileType& type) { return name.ends_with(type.extension); });
}

class SourceFinder {
public:
    SourceFinder(const Language* only, FunctionRef<void(const Error&)> report)
        : only_(only), report_(report) {}

    void add(const fs::path& path) {
        std::error_code missing;
        const fs::path real = fs::weakly_canonical(path, missing);
        if (fs::is_directory(real, missing)) return walk(path, real);
        add_file(path, real.empty() ? path : real);
    }

    std::vector<SourceFile> files;

private:
    void add_file(const fs::path& path, const fs::path& real) {
        if (!seen_.insert(real).second) return;
        files.push_back({path, only_ != nullptr ? only_ : &language_of_file(path.native())});
    }

    void walk(const fs::path& folder, const fs::path& real) {
        std::error_code fault;
        std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, fault), {});
        if (fault)
            report_(Error(formatted("cannot read {}: {}", folder.native(), fault.message())));
        std::ranges::sort(
            entries, {}, [](const auto& entry) -> auto& { return entry.path().native(); });
        for (const fs::directory_entry& entry : entries) {
            const std::string name = entry.path().filename();
            if (name.starts_with('.') || name == "_build" || entry.is_symlink(fault)) continue;
            const fs::path path = folder == "." ? fs::path(name) : entry.path();
            if (entry.is_directory(fault)) {
                walk(path, real / name);
            } else if (entry.is_regular_file(fault) &&
                       is_source_of(only_ != nullptr ? *only_ : language_of_file(name), name)) {
                add_file(path, real / name);
            }
        }
    }

    const Language* only_;
    FunctionRef<void(const Error&)> report_;
    std::set<std::string> seen_;
};

} // namespace

std::vector<SourceFile> find_sources(const std::vector<std::string>& paths, const Language* only,
                                     FunctionRef<void(const Error&)> report) {
    SourceFinder finder(only, report);
    for (const std::string& path : paths) finder.add(path);
    return std::move(finder.files);
}

} // namespace quote::rewriting
