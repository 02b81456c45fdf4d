#include "script/natives/world.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/program/failure.hpp"

namespace quote::script {
namespace {

/// Raises what opening the file for writing would.
void check_writable(const std::string& path) {
    if (struct stat status{}; ::stat(path.c_str(), &status) == 0) {
        errno = EISDIR;
        if (S_ISDIR(status.st_mode)) system_error(path);
        return;
    }
    const std::string folder = path.substr(0, path.rfind('/') + 1) + '.';
    if (path.empty() || ::access(folder.c_str(), W_OK) != 0) system_error(path);
}

std::string absolute(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).lexically_normal();
}

/// A clash between an input and an output is the script's doing here, not the caller's.
template <class Note>
void blame_script(Note note) try {
    note();
} catch (const support::UsageError& error) {
    throw Error(error.what());
}

} // namespace

void system_error(std::string_view path) {
    throw Raised{Builtin::SysError,
                 formatted("{}{}{}", path, path.empty() ? "" : ": ", std::strerror(errno))};
}

void World::write_output(std::string_view text) {
    if (settings.output != nullptr) return settings.output->write(text);
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void World::flush_output() {
    if (settings.output != nullptr) settings.output->flush();
}

std::shared_ptr<PendingFile> World::create_file(const std::string& path) {
    // To OCaml, "-" is a file like any other.
    const std::string name = path == "-" ? "./-" : path;
    check_writable(name);
    if (!scratch_.contains(name)) blame_script([&] { files.note_output(name); });
    return written_[absolute(name)] = std::make_shared<PendingFile>(PendingFile{name, {}});
}

void World::write_file(PendingFile& file) {
    if (file.saved) return;
    flush_output();
    if (scratch_.contains(file.path)) {
        Files scratch;
        scratch.write(file.path, file.text);
        scratch.commit();
    } else {
        files.write(file.path, file.text);
        files.publish();
    }
    file.saved = file.closed;
    if (file.saved) file.text = std::string();
}

void World::close_file(PendingFile& file) {
    file.closed = true;
    // A device or a pipe has nothing to lose, and its reader may be waiting.
    struct stat status {};
    if (::stat(file.path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) write_file(file);
}

void World::close_files() {
    for (const auto& [path, file] : written_) file->closed = true;
    save_closed();
}

PendingFile* World::pending(const std::string& path) const {
    const auto found = written_.empty() ? written_.end() : written_.find(absolute(path));
    return found == written_.end() ? nullptr : found->second.get();
}

bool World::is_pending(const std::string& path) const {
    const PendingFile* file = pending(path);
    return file != nullptr && !file->saved;
}

void World::save(const std::string& path) {
    if (PendingFile* file = pending(path)) write_file(*file);
}

void World::save_closed() {
    for (const auto& [path, file] : written_) {
        if (file->closed) write_file(*file);
    }
}

void World::will_read(const std::string& path) {
    if (pending(path) != nullptr) return save(path);
    if (!scratch_.contains(path) && ::access(path.c_str(), R_OK) == 0) {
        blame_script([&] { files.note_input(path); });
    }
}

} // namespace quote::script
