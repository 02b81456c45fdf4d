#include "gen/dtl/folders.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "gen/dtl/syntax/loader.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

namespace fs = std::filesystem;

/// With links followed. Empty when there is no such file.
fs::path real_path_of(const fs::path& path) {
    std::error_code ignored;
    return fs::canonical(path.empty() ? "." : path, ignored);
}

/// The name of a file within the first folder that holds it, or nothing.
std::string name_within(const std::vector<std::string>& folders, const fs::path& real_path) {
    for (const std::string& folder : folders) {
        const fs::path relative = real_path.lexically_relative(real_path_of(folder));
        if (!relative.empty() && *relative.begin() != "..") return relative.generic_string();
    }
    return "";
}

/// Relative names, the nearest first. The folder may be a home directory, so the search is cut off.
std::vector<fs::path> some_files_in(const fs::path& folder) {
    constexpr std::size_t most_entries = 10'000;
    std::vector<fs::path> files;
    std::vector<fs::path> subfolders{""};
    for (std::size_t i = 0; i < subfolders.size(); ++i) {
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(folder / subfolders[i], ignored)) {
            if (files.size() + subfolders.size() > most_entries) return files;
            const fs::path name = subfolders[i] / entry.path().filename();
            if (entry.is_regular_file(ignored)) {
                files.push_back(name);
            } else if (entry.is_directory(ignored) && !entry.is_symlink(ignored)) {
                subfolders.push_back(name);
            }
        }
    }
    return files;
}

bool is_template(const std::string& name, const std::vector<std::string>& extensions) {
    static const std::vector<std::string> others{".erl", ".hrl", ".beam", "~"};
    const auto ends_name = [&](const std::string& ending) { return name.ends_with(ending); };
    return extensions.empty() ? std::ranges::none_of(others, ends_name)
                              : std::ranges::any_of(extensions, ends_name);
}

} // namespace

Listing list_templates(const std::string& folder, const std::vector<std::string>& extensions) {
    Listing found{{}, {folder}};
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_directory()) {
            found.folders.push_back(entry->path());
        } else if (entry->is_regular_file() && is_template(name, extensions)) {
            found.templates.push_back(entry->path().lexically_relative(folder).generic_string());
        }
    }
    std::ranges::sort(found.templates);
    std::ranges::sort(found.folders);
    return found;
}

Folders::Folders(const Source& root, std::vector<std::string> folders)
    : folders_(std::move(folders)) {
    for (const std::string& folder : folders_) {
        if (!fs::is_directory(real_path_of(folder))) {
            throw Error(formatted("there is no template folder {}", quote::quoted(folder)));
        }
    }
    const fs::path path(root.name());
    root_name_ = name_within(folders_, real_path_of(path));
    if (root_name_.empty()) {
        // Standard input has no folder, so the current one is only a last resort.
        if (folders_.empty() || fs::exists(real_path_of(path)))
            folders_.push_back(path.parent_path());
        root_name_ = path.filename();
    }
    by_real_path_[real_path_of(path)] = root;
}

Source Folders::find(const Reference& file, std::size_t skip) {
    std::size_t found = 0;
    for (const std::string& folder : folders_) {
        const fs::path path = fs::path(folder) / file.name;
        const fs::path real_path = real_path_of(path);
        if (!fs::is_regular_file(real_path) || found++ < skip) continue;
        if (name_within(folders_, real_path).empty()) refuse_outside(file);
        Source& source = by_real_path_[real_path];
        if (!source) source = Source::read(paths_read_.emplace_back(path == "-" ? "./-" : path));
        return source;
    }
    if (found == 0) not_found(file);
    return {};
}

void Folders::not_found(const Reference& file) const {
    const fs::path wanted(file.name);
    Suggestion suggestion(file.name);
    std::string elsewhere;
    std::string searched;
    for (const std::string& folder : folders_) {
        searched += formatted("{}{}", searched.empty() ? "" : " or ",
                              quote::quoted(folder.empty() ? "." : folder));
        for (const fs::path& name : some_files_in(real_path_of(folder))) {
            suggestion.consider(name.generic_string());
            if (elsewhere.empty() && name.filename() == wanted.filename()) elsewhere = name;
        }
    }
    const std::string hint = elsewhere.empty()
                                 ? suggestion.text()
                                 : formatted("; did you mean {}?", quote::quoted(elsewhere));
    throw Error(file.location,
                formatted("there is no file {} in {}{}", quote::quoted(file.name), searched, hint));
}

} // namespace quote::dtl
