// Usage: random_edits_tool RELEASE SEED COUNT FOLDER FILE...
//
// Makes COUNT random edits, each to one of the files as it was read: a node is replaced by a random
// tree or by another of the file's, or a list loses, gains or swaps an element. Each result is
// written to FOLDER twice, laid out afresh and with the file's own text, for the language's parser
// to compare. A line then names the two, and says whether the text around the edit is as it was.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>

#include "erlang/random_trees.hpp"
#include "ocaml/random_trees.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/detail/tree/comments.hpp"

namespace {

using namespace quote;

/// An element of a field. The file's items have no parent.
struct Site {
    const Ref* parent;
    std::size_t field;
    std::size_t index;
    FieldInfo info;
};

struct File {
    Source source;
    Ref items;
    std::vector<Site> sites{};

    const Ref& run_at(const Site& site) const {
        return site.parent != nullptr ? site.parent->fields()[site.field] : items;
    }
};

void find_sites(File& file, FieldInfo root) {
    const auto add = [&](Site site) {
        for (const Ref& each : file.run_at(site).elements()) {
            if (each.kind() > kinds::comment) file.sites.push_back(site);
            ++site.index;
        }
    };
    add({nullptr, 0, 0, root});
    visit(file.items, [&](const Ref& node) {
        const auto infos = info_of(node).fields;
        for (std::size_t i = 0; i < infos.size(); ++i) add({&node, i, 0, infos[i]});
        return true;
    });
}

struct Edited {
    Ref items;
    /// All the text that the edit has reason to touch.
    std::size_t begin;
    std::size_t end;
};

class Editor {
public:
    Editor(const Language& language, int release, unsigned seed)
        : language_(language),
          ocaml_(ocaml::Version::of_number(release), seed),
          erlang_(release, seed) {}

    std::size_t below(std::size_t bound) { return ocaml_.below(bound); }

    /// It throws if the language has no such tree.
    Edited edit(const File& file) {
        const Site site = file.sites[below(file.sites.size())];
        const auto old = file.run_at(site).elements();
        std::vector<Ref> now(old.begin(), old.end());
        const auto at = now.begin() + static_cast<std::ptrdiff_t>(site.index);
        const std::size_t choice = site.info.shape == FieldInfo::list ? below(6) : 0;
        const bool is_last = site.index + 1 == old.size();
        Span touched = at->span();
        if (choice < 2) {
            *at = any_tree(file, site.info.sort);
        } else if (choice == 2) {
            now.erase(at);
        } else if (choice == 3 && !is_last) {
            std::iter_swap(at, at + 1);
        } else {
            now.insert(at + static_cast<std::ptrdiff_t>(below(2)), any_tree(file, site.info.sort));
        }
        // Separators and comments lie between an element and its neighbours.
        if (choice >= 2 || !old[site.index].comments().empty()) {
            const Span around =
                site.parent != nullptr ? site.parent->span() : Location(file.source);
            touched.begin = site.index > 0 ? old[site.index - 1].span().end : around.begin;
            const std::size_t next = site.index + (choice == 3 ? 2 : 1);
            touched.end = next < old.size() ? old[next].span().begin : around.end;
        }
        return {with_run(file, site, Ref::of_runs(now)), touched.begin, touched.end};
    }

private:
    Ref with_run(const File& file, const Site& site, Ref run) const {
        if (site.parent == nullptr) return admit(language_, site.info, std::move(run));
        std::vector<Ref> fields(site.parent->fields().begin(), site.parent->fields().end());
        fields[site.field] = std::move(run);
        const Ref parent =
            checked_node(language_, site.parent->kind(), fields, site.parent->span());
        return rewrite(file.items, [&](const Ref& node) {
            return node.identical(*site.parent) ? parent : node;
        });
    }

    Ref any_tree(const File& file, SortId sort) {
        Ref made = below(2) == 0 ? random_tree(sort) : Ref();
        if (made) return made;
        std::vector<Site> alike;
        std::ranges::copy_if(file.sites, std::back_inserter(alike),
                             [&](const Site& it) { return it.info.sort == sort; });
        const Site& other = alike[below(alike.size())];
        return file.run_at(other).elements()[other.index];
    }

    /// Its lines are indented to where it stands, so two layouts give the compiler two texts.
    static bool has_tall_doc(const Ref& tree) {
        std::vector<const Ref*> comments;
        detail::search_comments(tree, comments, [](const Ref&) { return detail::Search::all; });
        return std::ranges::any_of(comments, [](const Ref* each) {
            const detail::Comment comment(*each);
            return comment.is_doc() && comment.text().find('\n') != std::string_view::npos;
        });
    }

    Ref random_tree(SortId sort) {
        const int size = static_cast<int>(below(3));
        if (&language_ == &ocaml::language()) {
            Ref tree = ocaml_.tree(static_cast<ocaml::Sort>(sort), size);
            return has_tall_doc(tree) ? Ref() : tree;
        }
        const auto wanted = static_cast<erlang::Sort>(sort);
        if (in(erlang::Sort::expr).has(wanted)) return erlang_.tree("e", size);
        if (wanted == erlang::Sort::type) return erlang_.tree("t", size);
        return wanted == erlang::Sort::form ? erlang_.tree("form", size + 1) : Ref();
    }

    const Language& language_;
    random_trees::Generator ocaml_;
    random_erlang::Generator erlang_;
};

/// Whether the lines before and after the edit are as they were.
bool is_local(std::string_view old, std::string_view now, const Edited& edit) {
    const std::size_t line_start = old.substr(0, edit.begin).rfind('\n') + 1;
    const std::size_t line_end = std::min(old.find('\n', edit.end), old.size());
    return now.starts_with(old.substr(0, line_start)) && now.ends_with(old.substr(line_end));
}

} // namespace

int main(int count, char** arguments) {
    if (count < 6) return 2;
    const int release = std::stoi(arguments[1]);
    const Language& language = language_of_file(arguments[5]);
    std::vector<File> files;
    files.reserve(static_cast<std::size_t>(count));
    for (const char* path : std::span(arguments + 5, arguments + count)) {
        const QuotationTag& tag = tag_of_file(language, path);
        const Source source = Source::read(path);
        files.push_back({source, language.grammar.parse(Location(source), tag, release)});
        find_sites(files.back(), tag.root);
        if (files.back().sites.empty()) files.pop_back();
    }

    Editor editor(language, release, static_cast<unsigned>(std::stoul(arguments[2])));
    for (int left = std::stoi(arguments[3]); left > 0;) {
        const File& file = files[editor.below(files.size())];
        const auto print = [&](const Ref& items, bool reformat) {
            return collect([&](Sink sink) {
                language.print(items, sink, {.release = release, .reformat = reformat});
            });
        };
        std::optional<Edited> edit;
        std::string afresh;
        try {
            edit = editor.edit(file);
            afresh = print(edit->items, true);
        } catch (const Error&) { // The language, or this release, has no such tree.
            continue;
        }
        const std::string kept = print(edit->items, false);
        const auto save = [&](std::string_view kind, const std::string& text) {
            const std::string name = std::filesystem::path(file.source.name()).filename();
            std::string path = formatted("{}/{}-{}-{}", arguments[4], left, kind, name);
            std::ofstream(path, std::ios::binary) << text;
            return path;
        };
        std::cout << save("afresh", afresh) << '\t' << save("kept", kept) << '\t'
                  << (is_local(file.source.text(), kept, *edit) ? "local" : "wide") << '\n';
        --left;
    }
}
