#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <system_error>
#include <utility>
#include <vector>

#include "quote/detail/outputs/depfile.hpp"
#include "quote/detail/outputs/output.ipp"

namespace quote {
namespace detail {

/// The same for every name of one file. Empty for a pipe or device, which nothing can overwrite.
inline std::string identity_of(const std::string& path) {
    struct stat status {};
    const int result = path == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(path.c_str(), &status);
    if (result == 0) {
        const bool is_kept = S_ISREG(status.st_mode) || S_ISDIR(status.st_mode);
        return is_kept ? formatted("{}:{}", status.st_dev, status.st_ino) : "";
    }
    std::error_code unreachable;
    const auto absolute = std::filesystem::absolute(path, unreachable);
    return std::filesystem::weakly_canonical(absolute, unreachable);
}

/// One name for each entry of a folder. The entry itself may be a link.
inline std::filesystem::path entry_of(const std::filesystem::path& path) {
    std::error_code unreachable;
    const auto absolute = std::filesystem::absolute(path, unreachable);
    const auto name = absolute.filename();
    if (name.empty() || name == "." || name == "..") {
        // These name a folder, which may not exist yet.
        const auto whole = std::filesystem::weakly_canonical(absolute, unreachable);
        return whole.has_filename() ? whole : whole.parent_path();
    }
    const auto folder = std::filesystem::weakly_canonical(absolute.parent_path(), unreachable);
    return unreachable ? absolute : folder / name;
}

inline bool is_on_disk(const std::string& path) {
    struct stat status {};
    return ::lstat(path.c_str(), &status) == 0;
}

/// The files that have one role, each by the name that it was first given.
struct NotedFiles {
    std::vector<std::string> names;
    std::map<std::string, std::string> name_by_identity;

    void note(const std::string& path, const NotedFiles& other_role) {
        const std::string file = identity_of(path);
        if (file.empty()) return;
        if (const auto other = other_role.name_by_identity.find(file);
            other != other_role.name_by_identity.end()) {
            throw UsageError(
                formatted("{} is both an input and an output", path == "-" ? other->second : path));
        }
        if (name_by_identity.emplace(file, path).second && path != "-") names.push_back(path);
    }
};

} // namespace detail

struct Files::State {
    struct Change {
        std::string name;
        /// Null for a removal.
        detail::Replacement* contents;
    };

    Mode mode;
    detail::NotedFiles inputs{};
    detail::NotedFiles outputs{};
    std::vector<std::unique_ptr<Output>> opened{};
    /// By `entry_of` their file; those that are not yet in place.
    std::map<std::string, Change> changes{};
    std::deque<detail::Undo> journal{};
    /// By `entry_of`, so that a folder comes before those in it. A folder is made at once, to hold
    /// drafts, unless verifying; and removed last, when it holds no backup.
    std::set<std::string> made_folders{};
    std::set<std::string> removed_folders{};

    static void remove_all(const std::set<std::string>& folders) {
        for (auto next = folders.rbegin(); next != folders.rend(); ++next) ::rmdir(next->c_str());
    }

    /// The entry that a chain of links ends at, whether or not it exists yet.
    std::filesystem::path target_of(const std::string& name) const {
        constexpr int most_links = 40;
        std::filesystem::path entry = detail::entry_of(name);
        for (int i = 0; i < most_links; ++i) {
            std::error_code not_a_link;
            const auto next = std::filesystem::read_symlink(entry, not_a_link);
            if (not_a_link || changes.contains(entry)) return entry;
            entry = detail::entry_of(entry.parent_path() / next);
        }
        errno = ELOOP;
        detail::refuse_writing(name);
    }

    Output& stream(int number, const std::string& name) {
        return *opened.emplace_back(std::make_unique<detail::Stream>(number, name));
    }

    Output& replace(const std::string& name, const std::string& model) {
        const std::filesystem::path target = target_of(name);
        const auto folder =
            mode == Mode::verify ? std::filesystem::temp_directory_path() : target.parent_path();
        auto contents = std::make_unique<detail::Replacement>(name, target, folder, model);
        changes.insert_or_assign(target, Change{name, contents.get()});
        return *opened.emplace_back(std::move(contents));
    }

    bool is_imagined(const std::string& folder) const {
        return mode == Mode::verify && made_folders.contains(folder);
    }

    std::set<std::string> names_in(const std::string& folder) const {
        const std::filesystem::path whole = target_of(folder);
        std::error_code fault;
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder, fault)) {
            std::string name = entry.path().filename();
            if (!name.starts_with(detail::temporary_prefix)) names.insert(std::move(name));
        }
        if (fault && !is_imagined(whole)) {
            throw Error(formatted("cannot read {}: {}", folder, fault.message()));
        }
        const auto change = [&](const std::filesystem::path& path, bool exists) {
            if (path.parent_path() != whole) return;
            if (exists) names.insert(path.filename());
            if (!exists) names.erase(path.filename());
        };
        for (const auto& [entry, staged] : changes) change(entry, staged.contents != nullptr);
        for (const std::string& entry : made_folders) change(entry, true);
        for (const std::string& entry : removed_folders) change(entry, false);
        return names;
    }

    void apply(const std::string& entry, const Change& change) {
        const std::string* draft = change.contents != nullptr ? change.contents->draft() : nullptr;
        if (change.contents != nullptr && draft == nullptr) return;
        const detail::SignalsHeld held;
        if (detail::is_on_disk(entry)) {
            const auto old = detail::temporary_name(std::filesystem::path(entry).parent_path());
            // With a second link, the name is never missing. Not every file system has links.
            const bool is_linked = draft != nullptr &&
                                   ::linkat(AT_FDCWD, entry.c_str(), AT_FDCWD, old.c_str(), 0) == 0;
            if (!is_linked && std::rename(entry.c_str(), old.c_str()) != 0) {
                detail::refuse_writing(change.name);
            }
            journal.emplace_back(old, entry);
        } else {
            journal.emplace_back(entry);
        }
        if (draft != nullptr && std::rename(draft->c_str(), entry.c_str()) != 0) {
            detail::refuse_writing(change.name);
        }
    }

    [[noreturn]] static void refuse_leftover(const std::string& name) {
        throw Error(formatted("{} is left over; run without --verify to remove it", name));
    }

    void require_no_change() const {
        for (const std::string& folder : made_folders) {
            if (removed_folders.contains(folder)) continue;
            throw Error(formatted("{} is missing; run without --verify to make it", folder));
        }
        for (const std::string& folder : removed_folders) {
            if (!made_folders.contains(folder)) refuse_leftover(folder);
        }
        for (const auto& [entry, change] : changes) {
            const bool exists = detail::is_on_disk(entry);
            if (change.contents == nullptr && exists) refuse_leftover(change.name);
            if (change.contents != nullptr && change.contents->draft() != nullptr) {
                throw Error(formatted("{} is {}; run without --verify to write it", change.name,
                                      exists ? "out of date" : "missing"));
            }
        }
    }
};

QUOTE_API Files::Files(Mode mode) : state_(new State{mode}) {}

QUOTE_API Files::~Files() {
    while (!state_->journal.empty()) state_->journal.pop_back();
    state_->opened.clear();
    if (!verifying()) State::remove_all(state_->made_folders);
}

QUOTE_API bool Files::verifying() const { return state_->mode == Mode::verify; }

QUOTE_API void Files::note_input(const std::string& path) {
    state_->inputs.note(path, state_->outputs);
}

QUOTE_API const std::vector<std::string>& Files::inputs() const { return state_->inputs.names; }

QUOTE_API void Files::note_output(const std::string& path) {
    if (path != "-") state_->outputs.note(path, state_->inputs);
}

QUOTE_API Source Files::read(const std::string& path) {
    note_input(path);
    return Source::read(path);
}

QUOTE_API Output& Files::open(const std::string& path) {
    note_output(path);
    if (path == "-" || path == "/dev/stdout") {
        return state_->stream(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1),
                              "standard output");
    }
    if (struct stat status{};
        !verifying() && ::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
        return state_->stream(::open(path.c_str(), O_WRONLY | O_CLOEXEC), path);
    }
    return state_->replace(path, path);
}

QUOTE_API void Files::write(const std::string& path, std::string_view text) {
    Output& output = open(path);
    output.write(text);
    output.close();
}

QUOTE_API void Files::remove(const std::string& path) {
    std::error_code missing;
    if (std::filesystem::is_directory(std::filesystem::symlink_status(path, missing))) {
        throw Error(formatted("cannot remove {}: {}", path, std::strerror(EISDIR)));
    }
    state_->changes.insert_or_assign(detail::entry_of(path), State::Change{path, nullptr});
}

QUOTE_API void Files::rename(const std::string& from, const std::string& to) {
    const std::optional<std::string> place = locate(from);
    if (!place) throw Error(formatted("cannot rename {}: {}", from, std::strerror(ENOENT)));
    if (state_->target_of(from) == state_->target_of(to)) return;
    const Source contents = Source::read_bytes(*place);
    note_output(to);
    Output& output = state_->replace(to, *place);
    output.write(contents.text());
    output.close();
    remove(from);
}

QUOTE_API void Files::make_folder(const std::string& path, unsigned permissions) {
    const std::string entry = detail::entry_of(path);
    if (state_->removed_folders.erase(entry) != 0) return;
    if (!verifying() && ::mkdir(path.c_str(), permissions) != 0) detail::refuse_writing(path);
    state_->made_folders.insert(entry);
}

QUOTE_API void Files::remove_folder(const std::string& path) {
    if (!state_->names_in(path).empty()) {
        throw Error(formatted("cannot remove {}: {}", path, std::strerror(ENOTEMPTY)));
    }
    state_->removed_folders.insert(detail::entry_of(path));
}

QUOTE_API std::optional<std::string> Files::locate(const std::string& path) {
    const std::string target = state_->target_of(path);
    if (state_->removed_folders.contains(target)) return std::nullopt;
    if (state_->is_imagined(target)) return std::filesystem::temp_directory_path();
    const auto found = state_->changes.find(target);
    if (found == state_->changes.end()) return path;
    detail::Replacement* contents = found->second.contents;
    if (contents == nullptr) return std::nullopt;
    contents->close();
    return contents->draft() != nullptr ? *contents->draft() : found->first;
}

QUOTE_API std::vector<std::string> Files::list(const std::string& folder) {
    const std::set<std::string> names = state_->names_in(folder);
    note_input(folder);
    return {names.begin(), names.end()};
}

QUOTE_API void Files::write_depfile(const std::string& path, bool absolute_inputs) {
    std::vector<std::string> outputs = state_->outputs.names;
    std::erase_if(outputs, [&](const std::string& name) {
        const auto found = state_->changes.find(detail::entry_of(name));
        return found != state_->changes.end() && found->second.contents == nullptr;
    });
    if (outputs.empty()) throw UsageError("--depfile needs an output file: add -o FILE");
    if (state_->outputs.name_by_identity.contains(detail::identity_of(path))) {
        throw UsageError(formatted("{} is both the depfile and an output", path));
    }
    std::vector<std::string> inputs = state_->inputs.names;
    if (absolute_inputs) {
        for (std::string& name : inputs) name = std::filesystem::absolute(name);
    }
    const std::string text = detail::depfile_text(outputs, inputs);
    if (!verifying()) write(path, text);
}

QUOTE_API void Files::publish() {
    if (verifying()) return;
    auto& changes = state_->changes;
    for (auto next = changes.begin(); next != changes.end();) {
        const auto& [entry, change] = *next;
        const bool is_ready = change.contents == nullptr || change.contents->is_finished();
        if (is_ready) state_->apply(entry, change);
        next = is_ready ? changes.erase(next) : std::next(next);
    }
}

QUOTE_API void Files::commit() {
    for (const auto& output : state_->opened) output->close();
    if (verifying()) return state_->require_no_change();
    publish();
    const detail::SignalsHeld held;
    for (detail::Undo& undo : state_->journal) undo.keep_change();
    state_->journal.clear();
    state_->made_folders.clear();
    State::remove_all(std::exchange(state_->removed_folders, {}));
}

} // namespace quote
