#include "script/natives/world.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/runtime/failure.hpp"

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

/// A clash between an input and an output is the script's doing here, not the caller's.
template <class Note>
void blame_script(Note note) try {
    note();
} catch (const support::UsageError& error) {
    throw Error(error.what());
}

} // namespace

void system_error(std::string_view path) {
    throw Raised{Builtin::SysError, cat(path, path.empty() ? "" : ": ", std::strerror(errno))};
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
    return written_[name] = std::make_shared<PendingFile>(PendingFile{name, {}});
}

void World::write_file(const PendingFile& file) {
    flush_output();
    if (scratch_.contains(file.path)) {
        support::Files().write(file.path, file.text);
    } else {
        files.write(file.path, file.text);
    }
}

void World::close_file(PendingFile& file) {
    if (std::exchange(file.closed, true)) return;
    write_file(file);
    file.text = std::string();
}

void World::close_files() {
    for (const auto& [path, file] : written_) close_file(*file);
}

void World::will_read(const std::string& path) {
    if (const auto found = written_.find(path); found != written_.end()) {
        if (!found->second->closed) write_file(*found->second);
    } else if (!scratch_.contains(path) && ::access(path.c_str(), R_OK) == 0) {
        blame_script([&] { files.note_input(path); });
    }
}

} // namespace quote::script
