#include "rewrite/words.hpp"

#include "quote/core/walk.hpp"

namespace quote::rewriting {
namespace {

/// The first lexical unit from `at` on that spells `name`, or all of `node` if there is none.
Location next_spelling(const Ref& node, std::size_t at, std::string_view name) {
    const Location whole = node.location();
    const std::string_view text = whole.source.text().substr(0, whole.end);
    for (std::size_t end = at; at < text.size(); at = end) {
        end = language_of(node).grammar.step(text, at).end;
        if (text.substr(at, end - at) == name) return {whole.source, at, end};
    }
    return node.location();
}

} // namespace

std::unordered_map<const Ref*, Location> places_of_names(const Ref& tree) {
    std::unordered_map<const Ref*, Location> places;
    visit(tree, [&](const Ref& node) {
        std::size_t at = node.span().begin;
        for (const Ref& field : node.fields()) {
            for (const Ref& part : field.elements()) {
                if (part.is_node()) at = part.span().end;
                if (!part.is_text()) continue;
                const Location& place = places[&part] = next_spelling(node, at, part.chars());
                if (place.end < node.span().end) at = place.end;
            }
        }
        return true;
    });
    return places;
}

} // namespace quote::rewriting
