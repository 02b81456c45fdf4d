#include "gen/dtl/syntax/loader.hpp"

#include <algorithm>

#include "gen/dtl/syntax/scanner.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

[[noreturn]] void refuse_cycle(const Reference& reference, const Files& children) {
    std::string chain;
    for (const TemplateFile* child : children)
        chain += formatted("{} extends ", quote::quoted(child->name));
    throw Error(reference.location, formatted("the templates form a cycle: {}{}", chain,
                                              quote::quoted(reference.name)));
}

void refuse_if_no_name(const Reference& file) {
    if (file.name.empty() || file.name.find('\0') != std::string::npos) {
        throw Error(file.location, "this is not the name of a file");
    }
}

void summarize(Page& page) {
    std::set<const Page*> seen;
    for (std::vector<const Page*> pending{&page}; !pending.empty();) {
        const Page& next = *pending.back();
        pending.pop_back();
        const auto follow = [&](const PagesByName& pages) {
            for (const auto& [name, other] : pages) {
                if (seen.insert(other).second) pending.push_back(other);
            }
        };
        follow(next.variants);
        for (const TemplateFile* file : next.files) {
            page.names.insert(file->parsed.names.begin(), file->parsed.names.end());
            page.has_ifchanged = page.has_ifchanged || file->parsed.has_ifchanged;
            follow(next.includes.at(file));
        }
    }
    page.includes_itself = seen.contains(&page);
}

} // namespace

void refuse_outside(const Reference& file) {
    throw Error(
        file.location,
        formatted(
            "{} is outside the template folders; add its folder with -I and name it from there",
            quote::quoted(file.name)));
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
    for (const std::string& part : parts) name += formatted("{}{}", name.empty() ? "" : "/", part);
    Reference result{file.location, std::move(name)};
    refuse_if_no_name(result);
    return result;
}

Loader::Loader(const Source& root, std::string name, const Sources& sources, const Dialect& dialect,
               const std::vector<std::string>& others)
    : sources_(sources), dialect_(dialect) {
    const TemplateFile& file = file_of(root, std::move(name));
    page_of(file);
    for (const std::string& other : others) {
        others_[other] = &page_of(*find({Location(root), other}, file, {}));
    }
    // Loading adds further pages.
    for (std::size_t loaded = 0; loaded < pages_.size();) {
        Page& page = pages_[loaded++];
        load_includes(page);
        load_variants(page);
    }
    for (Page& page : pages_) summarize(page);
}

const TemplateFile& Loader::file_of(const Source& source, std::string name) {
    const TemplateFile*& file = files_by_source_[source.data()];
    if (file == nullptr) {
        files_.push_back({std::move(name), parse_template(source, sources_.libraries, dialect_)});
        file = &files_.back();
    }
    return *file;
}

const TemplateFile& Loader::partial_of(const TemplateFile& file, const Reference& name) {
    const auto& partials = file.parsed.partials;
    const auto found = partials.find(name.name);
    if (found == partials.end()) {
        throw Error(name.location,
                    formatted("{} has no partial {}{}", quote::quoted(file.name),
                              quote::quoted(name.name), nearest_key(name.name, partials)));
    }
    const auto [entry, is_new] = partials_.try_emplace(found->second.get());
    if (is_new) entry->second = {file.name, *found->second, &file};
    return entry->second;
}

// Passing over its children lets a template extend one of the same name in a later folder.
const TemplateFile* Loader::find(const Reference& reference, const TemplateFile& from,
                                 const Files& children) {
    const auto& [where, name] = reference;
    if (const std::size_t mark = name.find('#'); mark != std::string::npos) {
        const TemplateFile* own = from.whole != nullptr ? from.whole : &from;
        const TemplateFile* file = mark == 0 ? own : find({where, name.substr(0, mark)}, from, {});
        return &partial_of(*file, {where, name.substr(mark + 1)});
    }
    refuse_if_no_name(reference);
    const Reference wanted =
        dialect_.has_relative_names ? normalized(reference, from.name) : reference;
    for (std::size_t skip = 0; const Source source = sources_.find(wanted, skip); ++skip) {
        const TemplateFile& file = file_of(source, wanted.name);
        if (std::ranges::find(children, &file) == children.end()) return &file;
    }
    return nullptr;
}

std::vector<Reference> Loader::candidates(const Expression& name) const {
    const Location& where = name.operand.location;
    if (name.is_string()) return {{where, name.operand.text}};
    if (sources_.choices.empty()) {
        throw Error(where,
                    "templates are joined at compile time, so write a name in quotes, or give "
                    "each template that this may name with --template");
    }
    std::vector<Reference> references;
    for (const std::string& choice : sources_.choices) references.push_back({where, choice});
    return references;
}

const Page& Loader::page_of(const TemplateFile& file) {
    const Page*& known = pages_by_file_[&file];
    if (known == nullptr) {
        Page& page = pages_.emplace_back();
        page.files = with_ancestors({&file});
        known = &page;
    }
    return *known;
}

Files Loader::with_ancestors(Files files) {
    for (;;) {
        const std::optional<Expression>& name = files.back()->parsed.parent;
        if (!name || !name->is_string()) return files;
        const Reference reference = candidates(*name).front();
        const TemplateFile* parent = find(reference, *files.back(), files);
        if (parent == nullptr) refuse_cycle(reference, files);
        files.push_back(parent);
    }
}

void Loader::load_includes(Page& page) {
    page.choices = sources_.choices;
    for (const TemplateFile* file : page.files) {
        PagesByName& included = page.includes[file];
        for (const Expression& name : file->parsed.includes) {
            for (const Reference& reference : candidates(name)) {
                if (included.contains(reference.name)) continue;
                included[reference.name] = &page_of(*find(reference, *file, {}));
            }
        }
    }
}

// A choice that needs a variable for its own parent is left out, or the variants would multiply.
void Loader::load_variants(Page& page) {
    const TemplateFile& last = *page.files.back();
    if (!last.parsed.parent) return;
    for (const Reference& reference : candidates(*last.parsed.parent)) {
        const TemplateFile* parent = find(reference, last, page.files);
        if (parent == nullptr) continue;
        const Files ancestors = with_ancestors({parent});
        if (ancestors.back()->parsed.parent) continue;
        Page& variant = pages_.emplace_back();
        variant.files = page.files;
        variant.files.insert(variant.files.end(), ancestors.begin(), ancestors.end());
        page.variants[reference.name] = &variant;
    }
}

} // namespace quote::dtl
