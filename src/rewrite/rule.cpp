#include "rewrite/rule.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "rewrite/candidates.hpp"
#include "rewrite/words.hpp"

namespace quote::rewriting {
namespace {

Template read_template(const QuotationTag& tag, std::string name, const std::string& text) {
    return {tag.language(), tag.name, Location(Source(std::move(name), text))};
}

/// These are stored in a form of their own, which no other hole would read rightly.
bool is_coded(HoleValue value) { return value == HoleValue::character || value == HoleValue::flag; }

} // namespace

const QuotationTag* tag_named(const Language& language, std::string_view name) {
    const auto found = std::ranges::find_if(language.tags, [&](const QuotationTag& tag) {
        return tag.name == name || tag.name.substr(tag.name.find('.') + 1) == name;
    });
    return found != language.tags.end() ? &*found : nullptr;
}

Rule::Rule(const QuotationTag& tag, const std::string& pattern,
           const std::optional<std::string>& replacement)
    : pattern_(read_template(tag, "<pattern>", pattern)), role_(tag.language(), tag.root.sort) {
    pattern_.require_matchable();
    if (pattern_.tree().elements().size() != 1) {
        throw Error(pattern_.text(),
                    formatted("a pattern is just {}", tag.language().sorts[tag.root.sort].name));
    }
    required_names_ = required_names(pattern_);
    if (!replacement) return;
    replacement_ = read_template(tag, "<template>", *replacement);
    for (std::size_t hole = 0; hole < replacement_->holes().size(); ++hole) {
        fillers_.push_back(slot_that_fills(hole));
    }
}

std::size_t Rule::slot_that_fills(std::size_t hole) const {
    const std::string_view name = replacement_->name(hole);
    const std::size_t slot = pattern_.slot_of(name);
    if (slot == pattern_.holes().size() || name == "_") {
        Suggestion suggestion(name);
        for (std::size_t i = 0; i < pattern_.holes().size(); ++i)
            suggestion.consider(pattern_.name(i));
        throw Error(replacement_->location(hole),
                    formatted("the pattern binds no {}{}", quote::quoted(name), suggestion.text()));
    }
    const HoleValue bound = value_of(pattern_.holes()[slot].tag);
    const HoleValue wanted = value_of(replacement_->holes()[hole].tag);
    if (bound != wanted && (is_coded(bound) || is_coded(wanted))) {
        throw Error(replacement_->location(hole),
                    "this hole does not take what the pattern's binds")
            .note(pattern_.location(slot), "which is this one");
    }
    return slot;
}

void Rule::find(const Ref& tree,
                FunctionRef<void(const Location&, std::span<const Ref>)> found) const {
    std::vector<Ref> slots(pattern_.holes().size());
    std::unordered_map<const Ref*, Location> names;
    const Candidates candidates(tree, required_names_);
    visit(tree, role_, [&](const Ref& node) {
        if (!candidates.may_hold_match(node)) return false;
        if (!pattern_.match(node, slots)) return true;
        if (node.is_text() && names.empty()) names = places_of_names(tree);
        found(node.is_text() ? names.at(&node) : node.location(), slots);
        return true;
    });
}

Location Rule::place_of(const Ref& match, const Ref& tree) const {
    if (!match.is_text()) return match.location();
    std::optional<Location> first;
    find(tree, [&](const Location& place, std::span<const Ref> /*slots*/) {
        if (!first && place.text() == match.chars()) first = place;
    });
    return first.value_or(tree.location());
}

Ref Rule::apply(const Ref& tree, std::size_t& count) const {
    std::vector<Ref> bound(pattern_.holes().size());
    std::vector<Ref> given(fillers_.size());
    const Candidates candidates(tree, required_names_);
    const auto may_hold_match = [&](const Ref& part) { return candidates.may_hold_match(part); };
    return rewrite(tree, role_, may_hold_match, [&](const Ref& node) {
        if (!pattern_.match(node, bound)) return node;
        ++count;
        std::ranges::transform(fillers_, given.begin(),
                               [&](std::size_t slot) { return bound[slot]; });
        try {
            return replacement_->fill(given);
        } catch (const Error& error) {
            throw Error(place_of(node, tree), error.message())
                .note(error.location(), "in this hole");
        }
    });
}

} // namespace quote::rewriting
