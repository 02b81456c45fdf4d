// The promise comes first: an edited text is read back, and a node that is at fault is laid out
// afresh in the next draft.
#pragma once

#include <algorithm>
#include <optional>

#include "quote/detail/syntax/reuse/abridged.hpp"
#include "quote/detail/syntax/reuse/original.ipp"
#include "quote/detail/syntax/reuse/proof.hpp"
#include "quote/detail/syntax/reuse/writer.hpp"

namespace quote::detail::reuse {

/// The file of the first node that was read from one.
inline const Original* first_file_in(const Ref& tree, const Spelling& spelling) {
    const Original* found = nullptr;
    const SourceData* last = nullptr;
    visit(tree, [&](const Ref& node) {
        if (found == nullptr && std::exchange(last, node.span().source) != node.span().source) {
            found = Original::of(last, spelling);
        }
        return found == nullptr;
    });
    return found;
}

/// Whether `item` is one of the file's own, or is new and was placed where one of those began.
inline bool stands_among(const Original& file, const Ref& item) {
    const auto old = file.items().elements();
    if (range_of(item)) return index_among(file, old, item).has_value();
    const auto begin_of = [](const Ref& it) { return it.span().begin; };
    return std::ranges::binary_search(old, item.span().begin, {}, begin_of);
}

/// The file that `tree` is an edition of. One item out of many is only a part.
inline const Original* file_edited_by(const Ref& tree, const Spelling& spelling) {
    for (const Ref& item : tree.elements()) {
        const Original* file = Original::of(item.span().source, spelling);
        if (file == nullptr || !stands_among(*file, item)) continue;
        const auto fits = [&](const Ref& it) {
            return !is_code(it) || has_sort(it, spelling.language, file->tag().root.sort);
        };
        const bool is_part = tree.elements().size() == 1 && file->items().elements().size() > 2;
        return !is_part && all_are(tree, fits) ? file : nullptr;
    }
    return nullptr;
}

/// Null if no quotation reads such a tree.
inline const QuotationTag* tag_for(const Ref& tree, const Language& language) {
    const auto found = std::ranges::find_if(language.tags, [&](const QuotationTag& tag) {
        return (tag.root.shape == FieldInfo::list || tree.elements().size() == 1) &&
               all_are(tree, [&](const Ref& it) { return has_sort(it, language, tag.root.sort); });
    });
    return found != language.tags.end() ? &*found : nullptr;
}

/// The innermost region around a fault; or else the last before it, since parsers notice late.
inline const Region* region_at(const std::vector<Region>& regions, Range fault) {
    const auto after = std::ranges::upper_bound(regions, fault.begin, {}, &Region::begin);
    if (after == regions.begin()) return nullptr;
    const Region* region = &after[-1];
    while (region->end < fault.end && region->parent != 0) region = &regions[region->parent - 1];
    return region;
}

/// Whether there was any more to distrust.
inline bool distrust(Knowledge& known, const Draft& draft, const std::vector<Range>& faults) {
    const std::size_t before = known.distrusted.size();
    for (const Range fault : faults) {
        const Region* region = region_at(draft.regions, fault);
        if (region != nullptr) known.distrusted.insert(region->written);
    }
    return known.distrusted.size() > before;
}

/// Nothing if no draft was right. A bound on the drafts keeps the time linear.
inline std::optional<Reprinted> write_and_prove(const Ref& tree, const Spelling& spelling,
                                                const Original* file, const QuotationTag& tag,
                                                std::string_view line_end) {
    constexpr int most_drafts = 12;
    Knowledge known{spelling};
    Proof proof(spelling, tree, tag);
    for (int count = 1;; ++count) {
        const auto plan = file != nullptr ? Planner::for_file(known, *file, tree) : std::nullopt;
        Writer writer(known, line_end);
        Draft draft = plan ? writer.file(*file, *plan) : writer.part(tree);
        const bool is_proved =
            plan && file->release() == spelling.settings.release &&
            (plan->edits.empty() || Abridged(spelling, *file, tree, draft).is_right(proof));
        if (file != nullptr) file->note_proof(is_proved);
        const std::vector<Range> faults =
            is_proved ? std::vector<Range>() : proof.faults_in(draft.text);
        if (faults.empty()) return Reprinted{std::move(draft.text), plan.has_value()};
        if (!known.trusts_parts) return std::nullopt;
        known.trusts_parts = distrust(known, draft, faults) && count < most_drafts;
    }
}

inline bool is_blank_file(const Ref& tree) {
    return tree.kind() == kinds::comment && Comment(tree).style() == Comment::Style::source &&
           Comment(tree).text().empty();
}

QUOTE_API std::optional<Reprinted> reprint(const Ref& tree, const Spelling& spelling) {
    if (is_blank_file(tree)) {
        if (spelling.settings.reformat) return Reprinted();
        return Reprinted{std::string(tree.location().source.text())};
    }
    if (spelling.settings.reformat || Reading::alive == 0 || tree.has_holes()) return std::nullopt;
    if (const Original* file = file_edited_by(tree, spelling)) {
        return write_and_prove(tree, spelling, file, file->tag(), file->line_end());
    }
    const Original* quoted = first_file_in(tree, spelling);
    const QuotationTag* tag = quoted != nullptr ? tag_for(tree, spelling.language) : nullptr;
    if (tag == nullptr) return std::nullopt;
    return write_and_prove(tree, spelling, nullptr, *tag, "\n");
}

} // namespace quote::detail::reuse
