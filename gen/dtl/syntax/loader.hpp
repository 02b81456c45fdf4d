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

class Loader {
public:
    /// `choices` are the templates that a variable may name.
    Loader(const Source& root, std::string name, Finder finder, Libraries libraries,
           std::vector<std::string> choices);

    const Page& root() const { return pages_.front(); }
    /// The root first.
    const std::deque<TemplateFile>& files() const { return files_; }

private:
    const TemplateFile& file_of(const Source& source, std::string name);
    /// Null if there are only `children` of that name.
    const TemplateFile* find(const Reference& reference, const TemplateFile& from,
                             const Files& children);
    std::vector<Reference> candidates(const Expression& name) const;
    const Page& page_of(const TemplateFile& file);
    /// Adds the ancestors that literals name.
    Files with_ancestors(Files files);
    void load_includes(Page& page);
    void load_variants(Page& page);

    Finder finder_;
    Libraries libraries_;
    std::vector<std::string> choices_;
    std::deque<TemplateFile> files_;
    std::deque<Page> pages_;
    std::map<const void*, const TemplateFile*> files_by_source_;
    std::map<const TemplateFile*, const Page*> pages_by_file_;
};

} // namespace quote::dtl
