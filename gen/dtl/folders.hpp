// The folders that hold templates. Nothing outside them can be reached from a template.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "gen/dtl/syntax/tree.hpp"

namespace quote::dtl {

struct Listing {
    /// By their names within the folder, in order.
    std::vector<std::string> templates;
    /// The paths of the folder and of those below it, which change when a template is added.
    std::vector<std::string> folders;
};

/// With no `extensions`, a template is any file that is not hidden, a backup, or Erlang's own.
Listing list_templates(const std::string& folder, const std::vector<std::string>& extensions);

class Folders {
public:
    /// Files are sought in `folders`, then beside `root` unless it lies in one of them.
    Folders(const Source& root, std::vector<std::string> folders);

    /// How another template would name the root.
    const std::string& root_name() const { return root_name_; }
    /// A Finder; see loader.hpp.
    Source find(const Reference& file, std::size_t skip);
    /// The paths of the files that `find` has read.
    const std::vector<std::string>& paths_read() const { return paths_read_; }

private:
    [[noreturn]] void not_found(const Reference& file) const;

    std::vector<std::string> folders_;
    std::string root_name_;
    std::map<std::string, Source> by_real_path_;
    std::vector<std::string> paths_read_;
};

} // namespace quote::dtl
