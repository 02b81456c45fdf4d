// Finds and parses a template, its parents and all that they include.
#pragma once

#include <deque>
#include <span>

#include "gen/dtl/syntax/parse.hpp"

namespace quote::dtl {

/// Gives a file by its relative name, which has no "." or ".." in it. Where several folders hold
/// that name it passes over the first `skip`, and gives an empty Source after the last. One file
/// is always the same Source. It throws Error if there is no such file at all.
using Finder = std::function<Source(const Reference& file, std::size_t skip)>;

[[noreturn]] void refuse_outside(const Reference& file);

/// The name that a Finder takes. Only one that starts with "./" or "../" is relative to `user`.
Reference normalized(const Reference& file, std::string_view user);

struct TemplateFile {
    /// As another template would name it.
    std::string name;
    Template parsed;
    /// For a partial, the file that defines it.
    const TemplateFile* whole = nullptr;
};

using Files = std::vector<const TemplateFile*>;

struct Page;
using PagesByName = std::map<std::string, const Page*>;

/// A template and its ancestors, which render as one.
struct Page {
    /// The child first.
    Files files;
    /// By each name that an `include` of those files may give.
    std::map<const TemplateFile*, PagesByName> includes;
    /// The names that a variable may give.
    std::span<const std::string> choices;
    /// Where a variable names the last file's parent: the whole page for each of its values.
    PagesByName variants;

    // These cover the included pages too.
    std::set<std::string> names;
    bool has_ifchanged = false;
    bool includes_itself = false;
};

/// How templates are found and read.
struct Sources {
    /// Gives parents and includes.
    Finder find = {};
    Libraries libraries = {};
    /// The templates that a variable in `include` or `extends` may name.
    std::vector<std::string> choices = {};
};

class Loader {
public:
    /// `others` names further templates to load, as the root would.
    Loader(const Source& root, std::string name, const Sources& sources, const Dialect& dialect,
           const std::vector<std::string>& others);

    const Page& root() const { return pages_.front(); }
    const Page& other(const std::string& name) const { return *others_.at(name); }
    /// The root first.
    const std::deque<TemplateFile>& files() const { return files_; }

private:
    const TemplateFile& file_of(const Source& source, std::string name);
    const TemplateFile& partial_of(const TemplateFile& file, const Reference& name);
    /// Null if there are only `children` of that name.
    const TemplateFile* find(const Reference& reference, const TemplateFile& from,
                             const Files& children);
    std::vector<Reference> candidates(const Expression& name) const;
    const Page& page_of(const TemplateFile& file);
    /// Adds the ancestors that literals name.
    Files with_ancestors(Files files);
    void load_includes(Page& page);
    void load_variants(Page& page);

    const Sources& sources_;
    const Dialect& dialect_;
    std::deque<TemplateFile> files_;
    std::map<const Template*, TemplateFile> partials_;
    PagesByName others_;
    std::deque<Page> pages_;
    std::map<const void*, const TemplateFile*> files_by_source_;
    std::map<const TemplateFile*, const Page*> pages_by_file_;
};

} // namespace quote::dtl
