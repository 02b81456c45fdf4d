#include "script/natives/world.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <utility>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/program/failure.hpp"

namespace quote::script {
namespace {

/// To OCaml, "-" is a file like any other.
std::string as_file_name(const std::string& path) { return path == "-" ? "./-" : path; }

std::string absolute(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).lexically_normal();
}

/// The system would read such a name only up to there, and so find another file.
bool has_nul(const std::string& path) { return path.find('\0') != std::string::npos; }

std::string without_last_slashes(const std::string& path) {
    return path.substr(0, path.find_last_not_of('/') + 1);
}

bool is_link(const std::string& path) {
    std::error_code missing;
    return std::filesystem::is_symlink(path, missing);
}

/// A clash between an input and an output is the script's doing here, not the caller's.
template <class Note>
void blame_script(Note note) try {
    note();
} catch (const UsageError& error) {
    throw Error(error.what());
}

} // namespace

void system_error(std::string_view path) {
    throw Raised{Builtin::SysError,
                 formatted("{}{}{}", path, path.empty() ? "" : ": ", std::strerror(errno))};
}

void system_error(std::string_view path, int code) {
    errno = code;
    system_error(path);
}

void World::remove_scratch() {
    if (has_ended_well_ && !files.verifying()) return;
    for (const std::string& path : scratch_) ::unlink(path.c_str());
}

void World::write_output(std::string_view text) {
    if (settings.output != nullptr) return settings.output->write(text);
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void World::flush_output() {
    if (settings.output != nullptr) settings.output->flush();
}

void World::note_scratch(const std::string& path) { scratch_.insert(absolute(path)); }

bool World::is_scratch(const std::string& path) const { return scratch_.contains(absolute(path)); }

void World::require_folder(const std::string& path) {
    const auto mode = mode_of(path);
    if (!mode) system_error(path);
    if (!S_ISDIR(*mode)) system_error(path, ENOTDIR);
}

void World::require_parent(const std::string& path) {
    const std::string whole = without_last_slashes(path);
    const auto folder = locate(whole.substr(0, whole.rfind('/') + 1) + '.');
    if (path.empty() || has_nul(path) || !folder) system_error(path, ENOENT);
    if (::access(folder->c_str(), files.verifying() ? F_OK : W_OK) != 0) system_error(path);
}

std::shared_ptr<OpenFile> World::create_file(const std::string& path) {
    const std::string name = as_file_name(path);
    const auto mode = mode_of(name);
    if (!mode) require_parent(name);
    if (mode ? S_ISDIR(*mode) : name.ends_with('/')) system_error(name, EISDIR);
    if (!is_scratch(name)) blame_script([&] { files.note_output(name); });
    if (const auto earlier = detach(name)) earlier->reopened = name;
    written_.insert(absolute(name));
    return open_[absolute(name)] = std::make_shared<OpenFile>(OpenFile{name, {}});
}

void World::save(const OpenFile& file) {
    flush_output();
    if (!is_scratch(file.path)) return files.write(file.path, file.text);
    Files at_once;
    at_once.write(file.path, file.text);
    at_once.commit();
}

std::shared_ptr<OpenFile> World::detach(const std::string& path) {
    const auto found = open_.extract(absolute(path));
    if (!found) return nullptr;
    found.mapped()->path.clear();
    return found.mapped();
}

void World::close_file(OpenFile& file) {
    if (std::exchange(file.is_closed, true) || file.path.empty()) return;
    save(file);
    file.text = std::string();
    detach(file.path);
}

void World::close_files() {
    while (!open_.empty()) close_file(*std::shared_ptr(open_.begin()->second));
    has_ended_well_ = true;
}

std::optional<std::string> World::locate(const std::string& path) {
    if (has_nul(path)) return std::nullopt;
    if (const auto found = open_.find(absolute(path)); found != open_.end()) save(*found->second);
    return files.locate(path);
}

std::optional<mode_t> World::mode_of(const std::string& path) {
    if (open_.contains(absolute(path))) return S_IFREG;
    const auto place = has_nul(path) ? std::nullopt : files.locate(path);
    errno = ENOENT;
    struct stat status {};
    if (!place || ::stat(place->c_str(), &status) != 0) return std::nullopt;
    return status.st_mode;
}

std::string World::will_read(const std::string& path) {
    const auto place = locate(path);
    if (!place) system_error(path, ENOENT);
    const bool is_own = *place != path || written_.contains(absolute(path)) || is_scratch(path);
    if (!is_own && ::access(path.c_str(), R_OK) == 0) {
        blame_script([&] { files.note_input(as_file_name(path)); });
    }
    return *place;
}

void World::remove(const std::string& path) {
    const auto mode = mode_of(path);
    const int fault = mode ? EISDIR : errno;
    if ((!mode || S_ISDIR(*mode)) && !is_link(path)) system_error(path, fault);
    require_parent(path);
    detach(path);
    if (scratch_.erase(absolute(path)) == 0) return files.remove(path);
    if (::unlink(path.c_str()) != 0) system_error(path);
}

void World::rename(const std::string& from, const std::string& to) {
    const auto mode = mode_of(from);
    if (!mode) system_error("");
    if (absolute(from) == absolute(to)) return;
    // A transaction cannot make a link, and following one would move what it leads to.
    if (is_link(without_last_slashes(from)))
        throw Error(formatted("a script cannot rename {}, which is a link", from));
    if (S_ISDIR(*mode)) return rename_folder(from, to);
    const std::string contents = locate(from).value();
    const std::shared_ptr<OpenFile> target = create_file(to);
    const std::shared_ptr<OpenFile> still_open = detach(from);
    if (is_scratch(from) || is_scratch(to)) {
        target->text = Source::read_bytes(contents).text();
        close_file(*target);
        remove(from);
    } else {
        detach(to);
        files.rename(from, as_file_name(to));
    }
    if (!still_open) return;
    still_open->path = as_file_name(to);
    open_[absolute(to)] = still_open;
}

void World::rename_folder(const std::string& from, const std::string& to) {
    if (absolute(to).starts_with(absolute(from + '/'))) system_error("", EINVAL);
    if (mode_of(to)) remove_folder(to);
    make_folder(to, *mode_of(from) & ALLPERMS);
    for (const std::string& name : list(from)) rename(from + '/' + name, to + '/' + name);
    remove_folder(from);
}

void World::make_folder(const std::string& path, unsigned permissions) {
    if (mode_of(path)) system_error(path, EEXIST);
    require_parent(path);
    // A file of this name that the script removed must be out of the way.
    if (std::error_code missing; std::filesystem::is_regular_file(path, missing)) files.publish();
    files.make_folder(path, permissions);
}

void World::remove_folder(const std::string& path) {
    if (is_link(without_last_slashes(path))) system_error(path, ENOTDIR);
    if (!list(path).empty()) system_error(path, ENOTEMPTY);
    require_parent(path);
    files.remove_folder(path);
}

std::vector<std::string> World::list(const std::string& folder) {
    require_folder(folder);
    if (::access(locate(folder).value().c_str(), R_OK) != 0) system_error(folder);
    for (const auto& [path, file] : open_) {
        if (!files.locate(path) || ::access(path.c_str(), F_OK) != 0) save(*file);
    }
    return files.list(folder);
}

} // namespace quote::script
