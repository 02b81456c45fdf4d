// What a script sees of the outside: its arguments, standard output and files.
#pragma once

#include <sys/types.h>

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "script/grammar/grammar.hpp"
#include "script/script.hpp"

namespace quote::script {

/// A file that a script has opened for writing. Its text is held here until it is closed.
struct OpenFile {
    /// Empty once the file has been removed or replaced.
    std::string path;
    std::string text;
    bool is_closed = false;
    /// Its name, if that has since been opened for writing again.
    std::string reopened = {};
};

/// The script sees its own changes, but they reach the disk only when `files` is committed. What
/// would fail in OCaml raises Sys_error.
struct World {
    World(Files& record, Settings given) : files(record), settings(std::move(given)) {}
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() { remove_scratch(); }

    void write_output(std::string_view text);
    void flush_output();

    std::shared_ptr<OpenFile> create_file(const std::string& path);
    void close_file(OpenFile& file);
    /// Call when the script has ended well.
    void close_files();
    /// Where to read what `path` holds now; nothing if the script removed it.
    std::optional<std::string> locate(const std::string& path);
    /// The same, but it also lists the file as an input, unless the script wrote it.
    std::string will_read(const std::string& path);
    /// The type of the file, as `stat` gives it; nothing, with `errno` set, if there is none.
    std::optional<mode_t> mode_of(const std::string& path);

    void remove(const std::string& path);
    void rename(const std::string& from, const std::string& to);
    void make_folder(const std::string& path, unsigned permissions);
    void remove_folder(const std::string& path);
    /// Sorted, so that what is generated does not depend on the file system.
    std::vector<std::string> list(const std::string& folder);
    /// A file that the script made for itself. It is neither an input nor an output, and changes at
    /// once.
    void note_scratch(const std::string& path);
    /// Unless the script has ended well and its files are to be written.
    void remove_scratch();

    Files& files;
    Settings settings;
    std::string script_name;
    gram::Grammar grammar;
    /// The name and the tag of each expander that the script has added.
    std::set<std::pair<std::string, std::string>> quotations;

private:
    void save(const OpenFile& file);
    /// Gives the file that was open under this name, if any. It no longer has a name.
    std::shared_ptr<OpenFile> detach(const std::string& path);
    void require_parent(const std::string& path);
    void require_folder(const std::string& path);
    void rename_folder(const std::string& from, const std::string& to);
    bool is_scratch(const std::string& path) const;

    // These are by absolute path.
    std::map<std::string, std::shared_ptr<OpenFile>> open_;
    std::set<std::string> written_;
    std::set<std::string> scratch_;
    bool has_ended_well_ = false;
};

/// Raises Sys_error for `errno`.
[[noreturn]] void system_error(std::string_view path);
[[noreturn]] void system_error(std::string_view path, int code);

} // namespace quote::script
