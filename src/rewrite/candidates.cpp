#include "rewrite/candidates.hpp"

#include <algorithm>
#include <string>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "rewrite/rule.hpp"
#include "rewrite/words.hpp"

namespace quote::rewriting {
namespace {

constexpr std::size_t most_required = 3;

/// A match may spell a number otherwise, and may lack an operator such as `mod`, whose `$list:` is
/// empty.
bool is_plain_name(const Language& language, const std::string& text) try {
    if (text.empty() || !is_word(text[0]) || is_digit(text[0])) return false;
    return language.grammar
        .parse(Location(Source("", text)), *tag_named(language, "expr"),
               language.releases.back().number)
        .is_node();
} catch (const Error&) {
    return false;
}

bool is_same_text(const Ref& a, const Ref& b) {
    return detail::Cells::has_cell(a) ? a.chars() == b.chars() : a.identical(b);
}

} // namespace

std::vector<Ref> required_names(const Template& pattern) {
    std::vector<std::string> names;
    for (const auto& [name, place] : places_of_names(pattern.tree())) {
        const std::string text(name->chars());
        if (place.text() == text && is_plain_name(pattern.language(), text)) names.push_back(text);
    }
    // A longer name is mostly a rarer one.
    std::ranges::sort(names, std::greater(),
                      [](const std::string& name) { return std::pair(name.size(), name); });
    names.erase(std::unique(names.begin(), names.end()), names.end());
    names.resize(std::min(names.size(), most_required));
    std::vector<Ref> texts;
    for (const std::string& name : names) texts.push_back(Ref::of_text(name));
    return texts;
}

Candidates::Candidates(const Ref& tree, std::span<const Ref> required)
    : takes_all_(required.empty()) {
    if (takes_all_) return;
    struct Parent {
        const Ref* value;
        std::span<const Ref> rest;
        /// A bit for each required name that is in it.
        unsigned found;
    };
    const unsigned all = (1U << required.size()) - 1;
    std::vector<Parent> open;
    for (Parent now{&tree, {&tree, 1}, 0}; !now.rest.empty() || !open.empty();) {
        if (now.rest.empty()) {
            if (now.found == all) holders_.insert(now.value->address());
            open.back().found |= now.found;
            now = open.back();
            open.pop_back();
            continue;
        }
        const Ref& part = now.rest.front();
        now.rest = now.rest.subspan(1);
        if (!part) continue;
        if (part.is_text()) {
            for (std::size_t i = 0; i < required.size(); ++i) {
                if (is_same_text(part, required[i])) now.found |= 1U << i;
            }
        } else {
            open.push_back(now);
            now = {&part, part.is_node() ? part.fields() : part.elements(), 0};
        }
    }
}

} // namespace quote::rewriting
