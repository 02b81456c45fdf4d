// Sys, and what Filename and `exit` need.
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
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

mode_t mode_of(Machine& machine, Path path) {
    const auto mode = machine.world().mode_of(path);
    if (!mode) system_error(path);
    return *mode;
}

/// The child sees the files that the script has closed, and what it prints is the script's output.
Int run_command(Machine& machine, const std::string& command) {
    World& world = machine.world();
    world.flush_output();
    world.files.publish();
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> child(::popen(command.c_str(), "r"), ::pclose);
    if (!child) system_error(command);
    std::array<char, 1 << 14> block{};
    while (const ssize_t count = ::read(::fileno(child.get()), block.data(), block.size())) {
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) system_error(command);
        world.write_output({block.data(), static_cast<std::size_t>(count)});
        world.flush_output();
    }
    const int status = ::pclose(child.release());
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
        return machine.world().mode_of(path).has_value();
    });
    module.add("is_directory",
               [](Machine& machine, Path path) { return S_ISDIR(mode_of(machine, path)); });
    module.add("is_regular_file",
               [](Machine& machine, Path path) { return S_ISREG(mode_of(machine, path)); });
    module.add("remove", [](Machine& machine, Path path) { machine.world().remove(path); });
    module.add("rename",
               [](Machine& machine, Path from, Path to) { machine.world().rename(from, to); });
    module.add("mkdir", [](Machine& machine, Path path, Int permissions) {
        machine.world().make_folder(path, static_cast<unsigned>(permissions));
    });
    module.add("rmdir", [](Machine& machine, Path path) { machine.world().remove_folder(path); });
    module.add("readdir", [](Machine& machine, Path path) {
        Heap& heap = machine.heap();
        return heap.block(Key::Array, list_elements(to_value(heap, machine.world().list(path))));
    });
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
