// The printer that keeps a file's text, on files of either language and on edits of them.
#include <functional>
#include <random>
#include <set>
#include <stdexcept>
#include <vector>

#include "fuzz/fuzz.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/detail/tree/comments.hpp"
#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"

namespace quote::fuzz {
namespace {

/// One that was copied counts once.
std::size_t count_comments(const Ref& tree) {
    std::vector<const Ref*> found;
    detail::search_comments(tree, found, [](const Ref&) { return detail::Search::all; });
    std::set<std::uint32_t> places;
    for (const Ref* comment : found) places.insert(comment->span().begin);
    return places.size();
}

/// It throws if the language has no such tree.
Ref edited_at_random(const Ref& tree, std::minstd_rand& random) {
    std::vector<Ref> nodes;
    visit(tree, [&](const Ref& node) { return nodes.push_back(node), true; });
    if (nodes.empty()) return tree;
    const Ref one = nodes[random() % nodes.size()];
    std::erase_if(nodes,
                  [&](const Ref& it) { return (info_of(it).sorts & info_of(one).sorts) == 0; });
    const Ref other = nodes.empty() ? one : nodes[random() % nodes.size()];
    const Ref as_new = detail::with_span(other, {});
    const Ref choices[] = {other, as_new, run_of(one, other), run_of(as_new, one), Ref()};
    const Ref& replacement = choices[random() % std::size(choices)];
    const bool swaps = random() % 4 == 0;
    return rewrite(tree, [&](const Ref& node) {
        if (node.identical(one)) return replacement;
        return swaps && node.identical(other) ? one : node;
    });
}

void try_edits(const Source& input, const Language& language, const QuotationTag& tag) {
    const int release = language.releases[input.text().size() % language.releases.size()].number;
    const auto parse = [&](const Source& source) {
        return language.grammar.parse(Location(source), tag, release);
    };
    const auto print = [&](const Ref& tree, bool reformat) {
        return collect([&](Sink sink) {
            language.print(tree, sink, {release, width_for(input), false, reformat});
        });
    };
    const auto tree = unless_refused([&] { return parse(input); });
    if (!tree) return;
    if (*tree && print(*tree, false) != input.text()) throw std::logic_error("the text changed");

    std::minstd_rand random(std::hash<std::string_view>()(input.text()) % 1'000'003);
    for (int round = 0; round < 4; ++round) {
        const auto edited = unless_refused([&] {
            Ref result = admit(language, tag.root, edited_at_random(*tree, random));
            print(result, true);
            return result;
        });
        if (!edited) continue;
        require_round_trip(
            *edited, [&](const Ref& same) { return print(same, false); },
            [&](const Source& printed) {
                Ref again = parse(printed);
                if (count_comments(again) >= count_comments(*edited)) return again;
                throw std::logic_error(formatted("a comment is lost\n{}", printed.text()));
            });
    }
}

} // namespace

void fuzz(const Source& input) {
    for (const Language* language : {&ocaml::language(), &erlang::language()}) {
        for (const FileType& type : language->file_types) {
            // A source remembers the first way in which it was read.
            try_edits(Source("<input>", std::string(input.text())), *language,
                      find_tag(*language, type.tag));
        }
    }
}

} // namespace quote::fuzz
