// Sys, and what Filename and `exit` need.
#include <dirent.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "quote/core/text.hpp"
#include "quote/ocaml/ast.hpp"
#include "script/natives/native.hpp"
#include "script/natives/world.hpp"

namespace quote::script {
namespace {

using Path = const std::string&;

void check(int result, std::string_view path) {
    if (result != 0) system_error(path);
}

mode_t mode_of(Machine& machine, Path path) {
    if (machine.world().is_pending(path)) return S_IFREG;
    struct stat status {};
    check(::stat(path.c_str(), &status), path);
    return status.st_mode;
}

/// Sorted, so that what is generated does not depend on the file system.
Value read_folder(Machine& machine, Path path) {
    machine.world().save_closed();
    DIR* folder = ::opendir(path.c_str());
    if (folder == nullptr) system_error(path);
    std::vector<std::string> names;
    while (const dirent* entry = ::readdir(folder)) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != "..") names.emplace_back(name);
    }
    ::closedir(folder);
    machine.world().will_read(path);
    std::ranges::sort(names);
    Heap& heap = machine.heap();
    return heap.block(Key::Array, list_elements(to_value(heap, names)));
}

Int run_command(Machine& machine, const std::string& command) {
    machine.world().flush_output();
    machine.world().save_closed();
    const int status = std::system(command.c_str());
    if (status == -1) system_error(command);
    return WIFEXITED(status) ? WEXITSTATUS(status) : UINT8_MAX;
}

std::string make_temporary(Machine& machine, Path prefix, Path suffix) {
    std::string path = formatted("{}XXXXXX{}", prefix, suffix);
    const int file = ::mkstemps(path.data(), static_cast<int>(suffix.size()));
    if (file < 0) system_error(path);
    ::close(file);
    machine.world().note_scratch(path);
    return path;
}

} // namespace

void add_sys(Natives& module) {
    module.constant("max_string_length", Heap::max_string_length);
    module.constant("max_array_length", Heap::max_array_length);
    module.add("file_exists", [](Machine& machine, Path path) {
        return machine.world().is_pending(path) || ::access(path.c_str(), F_OK) == 0;
    });
    module.add("is_directory",
               [](Machine& machine, Path path) { return S_ISDIR(mode_of(machine, path)); });
    module.add("is_regular_file",
               [](Machine& machine, Path path) { return S_ISREG(mode_of(machine, path)); });
    module.add("remove", [](Machine& machine, Path path) {
        machine.world().save(path);
        check(::unlink(path.c_str()), path);
    });
    module.add("rename", [](Machine& machine, Path from, Path to) {
        machine.world().save(from);
        machine.world().save(to);
        check(std::rename(from.c_str(), to.c_str()), "");
    });
    module.add("mkdir", [](Path path, Int mode) {
        check(::mkdir(path.c_str(), static_cast<mode_t>(mode)), path);
    });
    module.add("rmdir", [](Path path) { check(::rmdir(path.c_str()), path); });
    module.add("readdir", read_folder);
    module.add("getcwd", [](Value) {
        const std::unique_ptr<char, void (*)(void*)> path(::getcwd(nullptr, 0), std::free);
        if (!path) system_error("");
        return std::string(path.get());
    });
    module.add("getenv_opt", [](const std::string& name) {
        const char* value = std::getenv(name.c_str());
        return value == nullptr ? std::nullopt : std::optional<std::string_view>(value);
    });
    module.add("command", run_command);
    module.add("time", [](Value) { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; });
}

void add_runtime_system(Natives& module) {
    module.add("arguments", [](Machine& machine, Value) {
        std::vector<std::string> all = machine.world().settings.arguments;
        all.insert(all.begin(), machine.world().script_name);
        return all;
    });
    module.add("ocaml_version", [](Machine& machine, Value) {
        return machine.world().settings.releases.of(ocaml::language());
    });
    module.add("stop", [](Int status) { throw Exited{static_cast<int>(status & UINT8_MAX)}; });
    module.add("make_temporary", make_temporary);
}

} // namespace quote::script
