// What a script sees of the outside: its arguments, standard output and files.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "script/script.hpp"

namespace quote::script {

/// A file that a script is writing. The disk sees it whole, once the script has ended well.
struct PendingFile {
    std::string path;
    std::string text;
    bool closed = false;
    /// It is closed, and on the disk.
    bool saved = false;
};

struct World {
    World(support::Files& record, Settings given) : files(record), settings(std::move(given)) {}

    void write_output(std::string_view text);
    void flush_output();

    std::shared_ptr<PendingFile> create_file(const std::string& path);
    void close_file(PendingFile& file);
    /// Writes all the files.
    void close_files();
    /// Call before the script, or a program that it starts, could miss a file that it wrote.
    void save(const std::string& path);
    void save_closed();
    bool is_pending(const std::string& path) const;
    /// Call before reading a file: lists it as an input, unless this script wrote it.
    void will_read(const std::string& path);
    /// A file that the script made for itself, which is neither an input nor an output.
    void note_scratch(const std::string& path) { scratch_.insert(path); }

    support::Files& files;
    Settings settings;
    std::string script_name;
    TemplateHook on_fill;

private:
    void write_file(PendingFile& file);
    PendingFile* pending(const std::string& path) const;

    /// By absolute path.
    std::map<std::string, std::shared_ptr<PendingFile>> written_;
    std::set<std::string> scratch_;
};

/// Raises Sys_error for `errno`.
[[noreturn]] void system_error(std::string_view path);

} // namespace quote::script
