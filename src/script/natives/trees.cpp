// Tree: what can be done with a tree of any language and sort.
#include <sys/stat.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "quote/core/comments.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/erlang/module.hpp"
#include "quote/erlang/preprocess.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/print.hpp"
#include "script/natives/macros.hpp"
#include "script/natives/native.hpp"
#include "script/natives/slots.hpp"
#include "script/natives/world.hpp"
#include "script/trees/fields.hpp"
#include "script/trees/joiners.hpp"
#include "script/trees/languages.hpp"
#include "script/trees/parts.hpp"

namespace quote::script {
namespace {

using Text = std::string_view;

Value list_of_parts(Heap& heap, const Parts& parts) {
    Value list = nil;
    for (std::size_t i = parts.size(); i-- > 0;) {
        list = heap.block(Key::Cons, {to_value(heap, *parts[i]), list});
    }
    return list;
}

/// A path of one name is a string.
Ref tree_or_name(Value value) {
    return value.is_block(Key::String) ? Ref::of_text(value->text()) : from<Ref>(value);
}

Ref with_parts(const Ref& tree, const Role* role, bool with_root,
               const std::vector<Ref>& replacements) {
    const Parts parts = outermost_parts(tree, role, with_root);
    if (replacements.size() != parts.size()) invalid_argument("Tree.with_children");
    return replace_parts(tree, role, parts, replacements);
}

struct Tagged final : Foreign {
    static constexpr Text kind = "a quotation tag";

    explicit Tagged(Text tag) : role(language_of_tag(tag), find_tag(tag).root.sort) {}
    Text description() const override { return kind; }

    Role role;
};

Value find_all(Heap& heap, Text tag, Value given) {
    const Ref tree = tree_or_name(given);
    Parts parts;
    visit(tree, Tagged(tag).role, [&](const Ref& node) {
        parts.push_back(&node);
        return true;
    });
    return list_of_parts(heap, parts);
}

bool has_tag(Text tag, const Ref& tree) {
    const SortId sort = find_tag(tag).root.sort;
    const auto fits = [&](const Ref& node) { return has_sort(node, language_of_tag(tag), sort); };
    return std::ranges::all_of(tree.elements(), fits);
}

/// `Ok tree`, or `Error (location, message)`.
Value outcome(Heap& heap, const Source& source, FunctionRef<Ref()> parse) {
    constexpr std::size_t bytes_kept_per_byte = 4;
    heap.charge(bytes_kept_per_byte * source.text().size());
    try {
        source.refuse_wide_text();
        return success(heap, to_value(heap, parse()));
    } catch (const Error& error) {
        return failure(heap, error.location(), error.message());
    }
}

Value preprocess(Machine& machine, std::vector<std::string> folders,
                 std::vector<std::string> definitions, const std::string& file, std::string text) {
    World& world = machine.world();
    const Source source(file, std::move(text));
    const auto read = [&](const std::string& path) {
        const auto mode = world.mode_of(path);
        if (!mode || S_ISDIR(*mode)) return Source();
        const std::string place = world.will_read(path);
        const Source included = erlang::read_if_file(place);
        return included && place != path ? Source(path, std::string(included.text())) : included;
    };
    return outcome(machine.heap(), source, [&] {
        return erlang::parse_module(source, {{world.settings.releases.of(erlang::language())},
                                             std::move(folders),
                                             std::move(definitions),
                                             read});
    });
}

/// For Camlp4's TyDcl: `Some (name, parameters, body, constraints)`.
std::optional<Value> type_declaration(Heap& heap, const Ref& tree) {
    const auto* type = node_cast<ocaml::TypeDeclaration>(tree);
    if (type == nullptr) return std::nullopt;
    std::vector<std::pair<Ref, Ref>> constraints;
    for (const Ref& one : type->constraints) {
        const auto& constraint = fields_of<ocaml::TypeConstraint>(one);
        constraints.emplace_back(constraint.left, constraint.right);
    }
    const std::vector<Ref> parameters(type->parameters.begin(), type->parameters.end());
    return heap.tuple({heap.string(type->name.chars()), to_value(heap, parameters),
                       to_value(heap, Ref(type->body)), to_value(heap, constraints)});
}

/// `mark` is the joiner as it is written.
Value join_with(Heap& heap, char mark, Text tag, Value trees) {
    Joiner joiner = mark == ',' ? Joiner::Comma : Joiner::Semicolon;
    if (mark == '*') joiner = Joiner::Star;
    std::vector<Ref> runs;
    for (const Value tree : list_elements(trees)) {
        runs.push_back(as_element(expect_block(tree, Key::Tree, "a tree"), joiner));
    }
    return joined(heap, join(ocaml::language(), find_tag(tag).root.sort, runs), joiner);
}

Ref printable(Value tree) {
    return tree.is_block(Key::Tree) ? as_element(tree, Joiner::None) : from<Ref>(tree);
}

bool starts_with_item(const Ref& run) {
    if (!run || run.is_text()) return false;
    const Ref& first = run.elements().front();
    if (!is_code(first)) return true;
    const auto narrowest = static_cast<std::size_t>(std::countr_zero(info_of(first).sorts));
    return language_of(first).sorts[narrowest].form == SortInfo::items;
}

void output(Machine& machine, Value channel, Value tree) {
    const Ref run = printable(tree);
    // The printer cannot know what came before it, and the channel does.
    const Text separator = ocaml::separator_before(run);
    const bool are_items = starts_with_item(run);
    if (const std::optional<char> before = end_of_items(channel); before && are_items) {
        if (*before != '\n') write_to_channel(channel, "\n");
        write_to_channel(channel, separator);
    }
    bool is_first = true;
    char last = '\n';
    const auto write = [&](Text text) {
        if (std::exchange(is_first, false) && text == separator) return;
        write_to_channel(channel, text);
        if (!text.empty()) last = text.back();
    };
    print_tree(run, write, machine.world().settings);
    // Items end their own line, unless they are a file that was saved without that.
    if (are_items) end_of_items(channel) = last;
    if (last != '\n' && !are_items) write("\n");
}

std::vector<std::string> comment_texts(const Ref& tree, bool only_docs) {
    std::vector<std::string> texts;
    for (CommentText& each : comments_of(tree)) {
        if (each.is_doc || !only_docs) texts.push_back(std::move(each.text));
    }
    return texts;
}

} // namespace

Ref From<Ref>::convert(Value value) {
    if (value.is_block(Key::Tree)) return tree_in(value);
    if (!value.is_block(Key::Cons) && !value.is_constant(Key::Nil)) wrong_kind("a tree", value);
    std::vector<Ref> runs;
    const Language* language = nullptr;
    for (const Value element : list_elements(value)) {
        const Ref& run = runs.emplace_back(tree_in(expect_block(element, Key::Tree, "a tree")));
        if (!run || !is_code(run.elements()[0])) continue;
        const Language* own = &language_of(run.elements()[0]);
        if (language != nullptr && own != language) throw Error("this list mixes OCaml and Erlang");
        language = own;
    }
    return Ref::of_runs(runs);
}

void add_tree(Natives& module) {
    module.add("concat", [](const Ref& run) { return run; });
    module.add("to_list", [](const Ref& run) {
        std::vector<Ref> nodes;
        std::ranges::copy_if(run.elements(), std::back_inserter(nodes), is_code);
        return nodes;
    });
    module.add("is", has_tag);
    module.add("kind", [](const Ref& tree) { return is_code(tree) ? info_of(tree).name : "Run"; });
    module.add("loc", [](const Ref& tree) { return place_of(tree); });
    module.add("with_loc", [](const Location& place, const Ref& tree) {
        return detail::with_span(tree, place);
    });
    module.add("comments", [](const Ref& tree) { return comment_texts(tree, false); });
    module.add("docs", [](const Ref& tree) { return comment_texts(tree, true); });
    module.add("find_all", find_all);
    module.add("children", [](Heap& heap, const Ref& tree) {
        return list_of_parts(heap, outermost_parts(tree, nullptr, false));
    });
    module.add("with_children", [](const Ref& tree, const std::vector<Ref>& children) {
        return with_parts(tree, nullptr, false, children);
    });
    module.add("dump", [](Machine& machine, const Ref& tree) {
        return dump(tree, static_cast<std::size_t>(machine.world().settings.width));
    });
    module.add("output", output);
    module.add("to_string", [](Machine& machine, Value tree) {
        // This text may end up anywhere, such as in a message, where a directive has no meaning.
        Settings settings = machine.world().settings;
        settings.line_directives = false;
        return collect([&](Sink sink) { print_tree(printable(tree), sink, settings); });
    });
}

void add_runtime_trees(Natives& module) {
    add_runtime_macros(module);
    module.add("tagged", [](Text tag) { return std::make_unique<Tagged>(tag); });
    module.add("parts", [](Heap& heap, Tagged& tagged, bool with_root, Value given) {
        const Ref tree = tree_or_name(given);
        return list_of_parts(heap, outermost_parts(tree, &tagged.role, with_root));
    });
    module.add("with_parts", [](Tagged& tagged, bool with_root, Value tree, Value parts) {
        std::vector<Ref> replacements;
        for (const Value part : list_elements(parts)) replacements.push_back(tree_or_name(part));
        return with_parts(tree_or_name(tree), &tagged.role, with_root, replacements);
    });
    module.add("type_declaration", type_declaration);
    module.add("join", [](Text tag, std::vector<Ref> runs) {
        if (tag == "field") std::ranges::transform(runs, runs.begin(), as_fields);
        return join(language_of_tag(tag), find_tag(tag).root.sort, runs);
    });
    module.add("join_with", join_with);
    module.add("halves", [](const Ref& run) {
        if (run.elements().size() < 2) return std::optional<std::pair<Ref, Ref>>();
        const auto [front, back] = halves(run.elements());
        return std::optional(std::pair(front, back));
    });
    module.add("parse", [](Machine& machine, Text tag, const std::string& file, std::string text) {
        find_tag(tag);
        const Source source(file, std::move(text));
        return outcome(machine.heap(), source,
                       [&] { return parse_text(tag, source, machine.world().settings); });
    });
    module.add("tag_of_file", tag_of_file);
    module.add("preprocess", preprocess);
    module.add("make_module", [](Text name, const Ref& exported, const Ref& local) -> Ref {
        return erlang::make_module(name, checked<erlang::Form>(exported),
                                   checked<erlang::Form>(local));
    });
    module.add("exports_of", [](const Ref& forms) -> Ref {
        return erlang::exports_of(checked<erlang::Form>(forms));
    });
}

} // namespace quote::script
