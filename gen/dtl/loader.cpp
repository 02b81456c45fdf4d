#include "gen/dtl/loader.hpp"

#include <algorithm>

#include "gen/dtl/syntax/scanner.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

[[noreturn]] void refuse_cycle(const Reference& reference,
                               const std::vector<const TemplateFile*>& children) {
    std::string chain;
    for (const TemplateFile* child : children)
        chain += cat(quote::quoted(child->name), " extends ");
    throw Error(reference.location,
                cat("the templates form a cycle: ", chain, quote::quoted(reference.name)));
}

void summarize(Page& page) {
    std::set<const Page*> seen;
    for (std::vector<const Page*> pending{&page}; !pending.empty();) {
        const Page& next = *pending.back();
        pending.pop_back();
        for (const TemplateFile* file : next.files) {
            page.names.insert(file->parsed.names.begin(), file->parsed.names.end());
            page.has_ifchanged = page.has_ifchanged || file->parsed.has_ifchanged;
            for (const auto& [name, included] : next.includes.at(file)) {
                if (seen.insert(included).second) pending.push_back(included);
            }
        }
    }
    page.includes_itself = seen.contains(&page);
}

} // namespace

void refuse_outside(const Reference& file) {
    throw Error(file.location, cat(quote::quoted(file.name), " is outside the template folders; ",
                                   "add its folder with -I and name it from there"));
}

Reference normalized(const Reference& file, std::string_view user) {
    if (file.name.starts_with('/')) refuse_outside(file);
    std::vector<std::string> parts;
    if (file.name.starts_with("./") || file.name.starts_with("../")) {
        parts = split(user, '/');
        parts.pop_back();
    }
    for (std::string& part : split(file.name, '/')) {
        if (part == "..") {
            if (parts.empty()) refuse_outside(file);
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(std::move(part));
        }
    }
    std::string name;
    for (const std::string& part : parts) name += cat(name.empty() ? "" : "/", part);
    if (name.empty() || name.find('\0') != std::string::npos) {
        throw Error(file.location, "this is not the name of a file");
    }
    return {file.location, std::move(name)};
}

Loader::Loader(const Source& root, std::string name, Finder finder, Libraries libraries)
    : finder_(std::move(finder)), libraries_(std::move(libraries)) {
    page_of(file_of(root, std::move(name)));
    for (std::size_t i = 0; i < pages_.size(); ++i) {
        Page& page = pages_[i];
        for (const TemplateFile* file : page.files) {
            auto& included = page.includes[file];
            for (const Reference& reference : file->parsed.includes) {
                if (included.contains(reference.name)) continue;
                included[reference.name] = &page_of(find(reference, *file, {}));
            }
        }
    }
    for (Page& page : pages_) summarize(page);
}

const TemplateFile& Loader::file_of(const Source& source, std::string name) {
    const TemplateFile*& file = files_by_source_[source.data()];
    if (file == nullptr) {
        files_.push_back({std::move(name), parse_template(source, libraries_)});
        file = &files_.back();
    }
    return *file;
}

// Passing over its children lets a template extend one of the same name in a later folder.
const TemplateFile& Loader::find(const Reference& reference, const TemplateFile& from,
                                 const std::vector<const TemplateFile*>& children) {
    const Reference wanted = normalized(reference, from.name);
    for (std::size_t skip = 0; const Source source = finder_(wanted, skip); ++skip) {
        const TemplateFile& file = file_of(source, wanted.name);
        if (std::ranges::find(children, &file) == children.end()) return file;
    }
    refuse_cycle(reference, children);
}

const Page& Loader::page_of(const TemplateFile& file) {
    if (const auto known = pages_by_file_.find(&file); known != pages_by_file_.end()) {
        return *known->second;
    }
    Page& page = pages_.emplace_back();
    pages_by_file_[&file] = &page;
    for (const TemplateFile* next = &file; next != nullptr;) {
        page.files.push_back(next);
        const std::optional<Reference>& parent = next->parsed.parent;
        next = parent ? &find(*parent, *next, page.files) : nullptr;
    }
    return page;
}

} // namespace quote::dtl
