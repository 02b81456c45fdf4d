#pragma once

#include <algorithm>
#include <numeric>

#include "quote/core/error.hpp"
#include "quote/core/template.hpp"
#include "quote/detail/tree/admit.ipp"
#include "quote/detail/tree/paste.hpp"

namespace quote {
namespace detail {

inline std::vector<HoleSite> named_holes(const Language& language, const Grammar& grammar,
                                         const Location& text) {
    std::vector<HoleSite> holes;
    const std::string_view all = text.source.text().substr(0, text.end);
    find_named_holes(all, text.begin, grammar.step, language.hole_tags, [&](const HoleSite& site) {
        if (site.end == std::string_view::npos) {
            throw Error({text.source, site.begin, site.body},
                        "this hole does not close after its name; a literal dollar is written $$");
        }
        holes.push_back(site);
    });
    return holes;
}

inline void check_hole_tag(const Language& language, const Source& source, const HoleSite& site) {
    if (site.tag != unknown_tag) return;
    const Location where(source, site.begin + (site.backquoted ? 2 : 1), site.body - 1);
    Suggestion suggestion(where.text());
    for (const HoleSpelling& known : language.hole_tags) suggestion.consider(known.name);
    throw Error(where, formatted("{} has no hole tag {}{}", language.name,
                                 quote::quoted(where.text()), suggestion.text()));
}

/// Flags each cell that is or holds a hole, so that splice and match can share all the others.
inline std::vector<const Ref*> mark_holes(const Ref& tree) {
    std::vector<const Ref*> branches;
    const auto add = [&](const Ref& value) {
        if (Cells::has_cell(value) && !value.is_text()) branches.push_back(&value);
    };
    const auto words = [](const Ref& value) {
        return std::span(Cells::branch(value)->words(), Cells::branch(value)->word_count());
    };
    add(tree);
    for (std::size_t i = 0; i < branches.size(); ++i) { // NOLINT(modernize-loop-convert): it grows
        for (const Ref& word : words(*branches[i])) add(word);
    }
    for (auto branch = branches.rbegin(); branch != branches.rend(); ++branch) {
        const auto inside = words(**branch);
        if ((*branch)->has_holes()) continue;
        if ((*branch)->is_hole() || std::any_of(inside.begin(), inside.end(),
                                                [](const Ref& word) { return word.has_holes(); })) {
            Cells::cell(*(*branch))->has_holes = true;
        }
    }
    return branches;
}

inline bool is_run_hole(const Ref& value) {
    return value.is_hole() && value_of(Hole(value).tag) == HoleValue::run;
}

} // namespace detail

QUOTE_API Template::Template(const Language& language, const Grammar& grammar, std::string_view tag,
                             const Location& text)
    : Template(language, grammar, tag, text, detail::named_holes(language, grammar, text)) {}

QUOTE_API Template::Template(const Language& language, const Grammar& grammar, std::string_view tag,
                             const Location& text, std::vector<HoleSite> holes)
    : language_(&language),
      tag_(&find_tag(language, tag, text)),
      text_(text),
      holes_(std::move(holes)),
      slots_(holes_.size()) {
    for (std::size_t slot = 0; slot < holes_.size(); ++slot) {
        detail::check_hole_tag(language, text.source, holes_[slot]);
        slots_[slot].name = holes_[slot].name(text.source.text());
        if (name(slot).empty()) throw Error(location(slot), "this hole is empty");
    }
    std::vector<std::size_t> by_name(holes_.size());
    std::iota(by_name.begin(), by_name.end(), 0);
    std::stable_sort(by_name.begin(), by_name.end(),
                     [&](std::size_t a, std::size_t b) { return name(a) < name(b); });
    for (std::size_t i = 0; i < by_name.size(); ++i) {
        const std::size_t slot = by_name[i];
        const bool repeats = i > 0 && name(slot) != "_" && name(slot) == name(by_name[i - 1]);
        slots_[slot].first = repeats ? slots_[by_name[i - 1]].first : slot;
    }
    std::vector<HoleSite> sites = holes_;
    pasted_ = detail::PasteFinder(language.names, grammar.step, text).widen(sites);
    tree_ = grammar.parse_template(text, *tag_, sites);
    analyse();
    try {
        if (language.require_buildable != nullptr) language.require_buildable(tree_);
    } catch (const Error&) {
        is_buildable_ = false;
    }
}

QUOTE_API std::size_t Template::slot_of(std::string_view name) const {
    std::size_t slot = 0;
    while (slot < slots_.size() && slots_[slot].name != name) ++slot;
    return slot;
}

QUOTE_API Template Template::with_tree(Ref tree) const {
    Template copy = *this;
    copy.tree_ = std::move(tree);
    copy.analyse();
    return copy;
}

QUOTE_API void Template::analyse() {
    place_holes(tree_, tag_->root);
    for (const Ref* branch : detail::mark_holes(tree_)) {
        if (!branch->has_holes()) continue;
        if (branch->kind() == kinds::comment) {
            slots_[Hole(detail::Comment(*branch).contents()).slot].placed = true;
        } else if (detail::belongs_to_language(*branch)) {
            const auto infos = info_of(*branch).fields;
            for (std::size_t i = 0; i < infos.size(); ++i)
                place_holes(branch->fields()[i], infos[i]);
        }
    }
    place_pasted_holes();
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot].placed) continue;
        const HoleId tag = holes_[slot].tag;
        throw Error(location(slot), value_of(tag) == HoleValue::comment
                                        ? "a comment needs more than a name to stand beside"
                                        : "a hole cannot stand here");
    }
}

QUOTE_API void Template::place_holes(const Ref& value, FieldInfo field) {
    bool seen_run = false;
    for (const Ref& element : value.elements()) {
        if (!element.is_hole()) continue;
        const Hole hole(element);
        slots_[hole.slot].position = field;
        slots_[hole.slot].tag = hole.tag;
        slots_[hole.slot].placed = true;
        const bool is_run = detail::is_run_hole(element);
        if (is_run && field.shape != FieldInfo::list) {
            throw Error(element.location(), formatted("a list cannot stand here, only {}",
                                                      language_->sorts[field.sort].name));
        }
        if (value_of(hole.tag) == HoleValue::term || (is_run && std::exchange(seen_run, true))) {
            unmatchable_ = std::min<std::size_t>(unmatchable_, hole.slot);
        }
    }
}

QUOTE_API void Template::place_pasted_holes() {
    const auto sorts = language_->sorts;
    const auto is_number = [](const SortInfo& sort) { return sort.form == SortInfo::number; };
    const auto integer =
        static_cast<SortId>(std::find_if(sorts.begin(), sorts.end(), is_number) - sorts.begin());
    for (const detail::PastedName& name : pasted_) {
        const Slot whole = slots_[name.first_slot];
        for (std::size_t slot = name.first_slot; slot < name.first_slot + name.hole_count();
             ++slot) {
            const bool is_digits = holes_[slot].tag == detail::pasted_number;
            slots_[slot].position = is_digits ? FieldInfo{FieldInfo::one, integer} : whole.position;
            slots_[slot].tag = whole.tag;
            slots_[slot].placed = whole.placed;
        }
    }
}

QUOTE_API void Template::require_fillable(std::size_t slot, SortId sort) const {
    const Slot& hole = slots_[slot];
    if (detail::may_admit(*language_, hole.tag, sort, hole.position.sort)) return;
    throw Error(location(slot),
                formatted("expected {}, but got {}", language_->sorts[hole.position.sort].name,
                          sort == bare_text ? "a string" : language_->sorts[sort].name));
}

QUOTE_API void Template::require_matchable() const {
    if (unmatchable_ == std::string_view::npos) return;
    throw Error(location(unmatchable_),
                value_of(holes_[unmatchable_].tag) == HoleValue::term
                    ? "$term: builds a value, and cannot match one"
                    : "in a match, a sequence may hold only one $list: hole");
}

} // namespace quote
