// What a script sees of the outside: its arguments, standard output and files.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "script/script.hpp"

namespace quote::script {

/// A file that a script is writing. The disk sees it whole, when it is closed or the script ends.
struct PendingFile {
    std::string path;
    std::string text;
    bool closed = false;
};

struct World {
    World(support::Files& record, Settings given) : files(record), settings(std::move(given)) {}

    void write_output(std::string_view text);
    void flush_output();

    std::shared_ptr<PendingFile> create_file(const std::string& path);
    void close_file(PendingFile& file);
    /// Writes the files that were left open.
    void close_files();
    /// Call before reading a file: lists it as an input, unless this script wrote it.
    void will_read(const std::string& path);
    /// A file that the script made for itself, which is neither an input nor an output.
    void note_scratch(const std::string& path) { scratch_.insert(path); }

    support::Files& files;
    Settings settings;
    std::string script_name;
    TemplateHook on_fill;

private:
    void write_file(const PendingFile& file);

    std::map<std::string, std::shared_ptr<PendingFile>> written_;
    std::set<std::string> scratch_;
};

/// Raises Sys_error for `errno`.
[[noreturn]] void system_error(std::string_view path);

} // namespace quote::script
